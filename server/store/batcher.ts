import { setImmediate, setTimeout } from 'node:timers/promises';

/** Under load, a job waits this long so that more can join its batch. */
const GATHER_MS = 8;

interface Waiting<Job, Result> {
  readonly job: Job;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/** Runs the jobs that come together as one, since a transaction or a round trip costs far more than a row. */
export class Batcher<Job, Result> {
  private readonly waiting: Waiting<Job, Result>[] = [];
  private running: Promise<void> | null = null;
  private isUnderLoad = false;

  /** If `run` rejects, every job of the batch fails. Batches run one at a time. */
  constructor(
    private readonly run: (jobs: readonly Job[]) => Promise<Result[]>,
    private readonly mostJobs = Infinity,
  ) {}

  add(job: Job): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ job, resolve, reject });
      this.running ??= this.drain();
    });
  }

  async idle(): Promise<void> {
    await this.running;
  }

  private async drain(): Promise<void> {
    while (this.waiting.length > 0) {
      const gathers = this.isUnderLoad && this.waiting.length < this.mostJobs;
      await (gathers ? setTimeout(GATHER_MS) : setImmediate());
      const batch = this.waiting.splice(0, this.mostJobs);
      this.isUnderLoad = batch.length > 2;
      await this.run(batch.map(({ job }) => job)).then(
        (results) => results.forEach((result, at) => batch[at].resolve(result)),
        (error: unknown) => batch.forEach((waiting) => waiting.reject(error)),
      );
    }
    this.running = null;
  }
}
