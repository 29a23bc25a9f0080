import { ensure, REDIS } from '../../scripts/programs.ts';
import { scratchFolder } from './folders.ts';
import { freePort, Program } from './program.ts';

/** A Redis of our own on a free port, set up as in compose.yaml. */
export class Redis {
  folder = scratchFolder();

  static async start() {
    const redis = new Redis();
    redis.port = await freePort();
    redis.url = `redis://127.0.0.1:${redis.port}`;
    await redis.boot();
    return redis;
  }

  async boot() {
    const settings = {
      port: this.port,
      bind: '127.0.0.1',
      dir: this.folder.path,
      appendonly: 'yes',
      appendfsync: 'always',
    };
    this.program = new Program(
      ensure(REDIS),
      Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]),
    );
    this.pid = this.program.process.pid;
    await this.program.prints(/Ready to accept connections/);
  }

  crash() {
    return this.program.kill('SIGKILL');
  }

  async stop() {
    await this.crash();
    this.folder.remove();
  }
}
