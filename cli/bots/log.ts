import { MOST_LOG_CHARACTERS } from '../../shared/referee/match.ts';

/** This much of the log's end is kept, to find the cause of a crash in. */
const KEPT_CHARACTERS = 4000;

/** What a bot prints for people. It goes to our standard error, to keep `--json` clean. */
export class BotLog {
  tail = '';
  private label = '';
  private printed = 0;
  /** Lines are written whole, so that those of games which run at once do not mix. */
  private unfinishedLine = '';

  /** `label` starts each line from now on. */
  beginMove(label: string): void {
    this.label = label;
    this.printed = 0;
  }

  /** Returns false, and writes nothing, once the bot has printed too much in this move. */
  write(text: string): boolean {
    if ((this.printed += text.length) > MOST_LOG_CHARACTERS) return false;
    this.tail = (this.tail + text).slice(-KEPT_CHARACTERS);
    const lines = text.split('\n');
    lines[0] = this.unfinishedLine + lines[0];
    this.unfinishedLine = lines.pop() ?? '';
    process.stderr.write(lines.map((line) => `${this.label}${line}\n`).join(''));
    return true;
  }

  flush(): void {
    if (this.unfinishedLine) process.stderr.write(`${this.label}${this.unfinishedLine}\n`);
    this.unfinishedLine = '';
  }
}
