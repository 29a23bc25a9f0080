import { checkBytes } from './limits.ts';

const CHUNK = 4096;

/** Gathers very many small pieces of text without keeping each as a string of its own. */
export class TextBuilder {
  private readonly chunks: string[] = [];
  private pieces: string[] = [];
  private length = 0;

  constructor(lines: readonly string[]) {
    for (const line of lines) this.add(`${line}\n`);
  }

  add(text: string): void {
    checkBytes((this.length += text.length), 'output-too-large');
    if (this.pieces.push(text) < CHUNK) return;
    this.chunks.push(this.pieces.join(''));
    this.pieces = [];
  }

  finish(): string {
    return this.chunks.join('') + this.pieces.join('');
  }
}
