/** Work in the background, of which at most one task runs for each key. */
export class UniqueTasks {
  private readonly running = new Map<string, Promise<void>>();

  /** It does nothing while a task with this key is running. `task` must not reject. */
  start(key: string, task: () => Promise<void>): void {
    if (this.running.has(key)) return;
    const work = task().finally(() => this.running.delete(key));
    this.running.set(key, work);
  }

  async idle(): Promise<void> {
    while (this.running.size > 0) await Promise.all(this.running.values());
  }
}
