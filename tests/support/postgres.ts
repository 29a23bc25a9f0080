import { chownSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { ensure, POSTGRES } from '../../scripts/programs.ts';
import { scratchFolder } from './folders.ts';
import { freePort, PLAIN_ENV, Program } from './program.ts';

/** PostgreSQL and PgBouncer refuse to run as root, who therefore runs them as nobody. */
export const UNPRIVILEGED = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : null;

export function handOver(path) {
  if (UNPRIVILEGED) chownSync(path, UNPRIVILEGED.uid, UNPRIVILEGED.gid);
}

/** A PostgreSQL of our own on a free port. As on a hosted one, `url` is of a user who owns one database. */
export class Postgres {
  folder = scratchFolder();
  data = join(this.folder.path, 'data');

  static async start() {
    const postgres = new Postgres();
    postgres.port = await freePort();
    postgres.url = `postgres://life:secret@127.0.0.1:${postgres.port}/life`;
    handOver(postgres.folder.path);
    const access = '--username=admin --auth-local=trust --auth-host=scram-sha-256';
    await postgres.control('initdb', '-o', `${access} --no-sync --encoding=UTF8 --locale=C`);
    await postgres.boot();
    await postgres.admin("CREATE USER life PASSWORD 'secret'", 'postgres');
    // Hosted databases seldom sort by bytes. Where this build can, ours does not either.
    const create = (options) =>
      postgres.admin(`CREATE DATABASE life OWNER life ${options}`, 'postgres');
    await create("TEMPLATE template0 LOCALE_PROVIDER icu ICU_LOCALE 'en'").catch(() => create(''));
    return postgres;
  }

  async control(...args) {
    const options = { ...UNPRIVILEGED, cwd: this.folder.path, env: { ...PLAIN_ENV, LC_ALL: 'C' } };
    const { code, stderr } = await new Program(
      ensure(POSTGRES),
      [...args, '-D', this.data],
      options,
    ).ended;
    if (code !== 0) throw new Error(`pg_ctl ${args[0]} failed: ${stderr}`);
  }

  /** Runs SQL as the superuser, and gives the rows. */
  async admin(sql, database = 'life') {
    const client = new pg.Client({
      host: this.folder.path,
      port: this.port,
      user: 'admin',
      database,
    });
    await client.connect();
    return (await client.query(sql).finally(() => client.end())).rows;
  }

  async boot(settings = '') {
    const address = `-h 127.0.0.1 -p ${this.port} -k ${this.folder.path}`;
    await this.control('start', '-l', 'log', '-o', `${address} ${settings}`);
    this.pid = parseInt(readFileSync(join(this.data, 'postmaster.pid'), 'utf8'));
  }

  /** Every process quits with nothing flushed, so the next start has to recover from the log. */
  async crash() {
    if (this.pid) await this.control('stop', '-m', 'immediate');
    this.pid = null;
  }

  async stop() {
    await this.crash();
    this.folder.remove();
  }
}
