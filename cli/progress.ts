/** The bar appears only after this long, so that quick commands show none. */
const SHOW_AFTER_MS = 400;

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
  let nextDrawAt = performance.now() + SHOW_AFTER_MS;
  return {
    update(done) {
      if (performance.now() < nextDrawAt) return;
      nextDrawAt = performance.now() + 110;
      if (bar.isActive) bar.update(done);
      else bar.start(total, done);
    },
    clear: () => bar.stop(),
  };
}
