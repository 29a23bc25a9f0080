import { Piscina } from 'piscina';
import { workerFile } from '../../system/package-files.ts';
import { Batcher } from '../batcher.ts';
import { storeErrorOf } from './connection.ts';
import type * as worker from './worker.ts';
import type { Commit } from '../store.ts';

type Calls = typeof worker;

/** Writes in a thread of its own, so that neither a crowd's edits nor a slow disk hold up frames. */
export class SqliteWriter {
  private readonly thread: Piscina;
  private readonly commits = new Batcher((batch: readonly Commit[]) => this.call('commit', batch));

  constructor(file: string) {
    this.thread = new Piscina({
      ...workerFile('dist/server/store/sqlite/worker.js'),
      workerData: file,
      minThreads: 1,
      maxThreads: 1,
      recordTiming: false,
      // libsql frees a query's rows from the event loop, which a thread that waits on atomics never reaches.
      atomics: 'disabled',
      // The thread keeps nothing, so a larger heap would only hold garbage.
      resourceLimits: { maxYoungGenerationSizeMb: 3 },
    });
  }

  commit({ writes, reads }: Commit): Promise<string | null> {
    // A caller's writes may carry more, all of which would be copied to the thread.
    const bare = writes.map(({ kind, id, expectedVersion, content }) => ({
      kind,
      id,
      expectedVersion,
      content,
    }));
    return this.commits.add({ writes: bare, reads });
  }

  script(queries: string): Promise<void> {
    return this.call('script', queries);
  }

  async close(): Promise<void> {
    await this.commits.idle();
    await this.call('close', undefined).finally(() => this.thread.destroy());
  }

  private async call<Name extends keyof Calls>(
    name: Name,
    argument: Parameters<Calls[Name]>[0],
  ): Promise<ReturnType<Calls[Name]>> {
    try {
      return (await this.thread.run(argument, { name })) as ReturnType<Calls[Name]>;
    } catch (error) {
      throw storeErrorOf(error);
    }
  }
}
