import { setImmediate, setTimeout } from 'node:timers/promises';

/** Under load, a commit waits this long so that more can join its group. */
const GATHER_MS = 8;

interface Waiting<Job, Result> {
  readonly job: Job;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/** Runs the jobs that come together as one, since a transaction costs far more than a row. */
export class GroupCommit<Job, Result> {
  private readonly waiting: Waiting<Job, Result>[] = [];
  private running: Promise<void> | null = null;
  private isUnderLoad = false;

  /** If `run` rejects, every job of the group fails. Groups run one at a time. */
  constructor(private readonly run: (jobs: readonly Job[]) => Promise<Result[]>) {}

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
      await (this.isUnderLoad ? setTimeout(GATHER_MS) : setImmediate());
      const group = this.waiting.splice(0);
      this.isUnderLoad = group.length > 2;
      await this.run(group.map(({ job }) => job)).then(
        (results) => results.forEach((result, at) => group[at].resolve(result)),
        (error: unknown) => group.forEach((waiting) => waiting.reject(error)),
      );
    }
    this.running = null;
  }
}
