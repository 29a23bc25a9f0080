/** Quick work shows no bar at all. */
const PATIENCE_MS = 400;

export interface Progress {
  update(done: number): void;
  /** Clears the bar. A later update brings it back. */
  clear(): void;
}

export const NO_PROGRESS: Progress = { update: () => undefined, clear: () => undefined };

/** A bar on standard error, if that is a terminal. */
export async function startProgress(unit: string, total: number): Promise<Progress> {
  if (!process.stderr.isTTY) return NO_PROGRESS;
  const { SingleBar, Presets } = await import('cli-progress');
  const format = `{bar} {value}/{total} ${unit}, {eta_formatted} left`;
  const bar = new SingleBar(
    { format, barsize: 24, clearOnComplete: true, linewrap: true },
    Presets.shades_classic,
  );
  let due = performance.now() + PATIENCE_MS;
  return {
    update(done) {
      if (performance.now() < due) return;
      due = performance.now() + 110;
      if (bar.isActive) bar.update(done);
      else bar.start(total, done);
    },
    clear: () => bar.stop(),
  };
}
