/** Two working clocks never drift this far apart between checks, so a larger gap is a jump. */
const JUMP_MS = 2000;

function wallClockOffset(): number {
  return Date.now() - performance.now();
}

/**
 * Estimates the server's time from its last reading and the monotonic clock, which the user cannot
 * set.
 */
export class ServerClock {
  private offset = wallClockOffset();
  private lastWallClockOffset = wallClockOffset();
  private hasReading = false;

  now(): number {
    return performance.now() + this.offset;
  }

  /** Latency makes every reading of the server's time too early, so the least delayed is kept. */
  addReading(serverTime: number): void {
    const offset = serverTime - performance.now();
    if (!this.hasReading || offset > this.offset) this.offset = offset;
    this.hasReading = true;
  }

  /** Lets the next reading replace all earlier ones, since it may come from another server. */
  restart(): void {
    this.hasReading = false;
  }

  /**
   * Whether the wall clock and the monotonic clock have diverged since the last call. Either the
   * time was set, or the monotonic clock stopped while the device slept. Only the server can tell
   * which.
   */
  hasJumped(): boolean {
    const before = this.lastWallClockOffset;
    this.lastWallClockOffset = wallClockOffset();
    return Math.abs(this.lastWallClockOffset - before) > JUMP_MS;
  }
}
