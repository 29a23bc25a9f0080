import type { Cancel } from '../system/clock.ts';

/** Counts the devices that are connected to this server. One may have several connections. */
export class Online {
  private readonly connections = new Map<string, number>();

  get count(): number {
    return this.connections.size;
  }

  add(tokenHash: string): Cancel {
    this.change(tokenHash, 1);
    return () => this.change(tokenHash, -1);
  }

  private change(tokenHash: string, by: number): void {
    const count = (this.connections.get(tokenHash) ?? 0) + by;
    if (count > 0) this.connections.set(tokenHash, count);
    else this.connections.delete(tokenHash);
  }
}
