// What is checked and set up on each new pair of connections.
import type pg from 'pg';
import * as z from 'zod/mini';
import { codeOf, messageOf, Refusal } from '../../../shared/text/refusal.ts';
import { requireKnownLayout } from '../layout.ts';
import { LOCKS, SCHEMA, SCHEMA_VERSION } from './schema.ts';

/** Commits have a connection of their own, so that no read waits for the disk. The reader also listens. */
export interface Link {
  readonly reader: pg.Client;
  readonly writer: pg.Client;
}

const OLDEST_VERSION = 13;

/**
 * Every query finds its rows by a key, and a plan that was made for an empty table must not forget
 * that. Keepalives let PostgreSQL drop a connection that has gone silent.
 */
const SETTINGS = `
  SET default_transaction_isolation = 'read committed'; SET plan_cache_mode = force_generic_plan;
  SET enable_seqscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off; SET jit = off;
  SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3;
`;

async function valueOf<T>(client: pg.Client, type: z.ZodMiniType<T>, query: string): Promise<T> {
  const { rows } = await client.query<{ value: unknown }>(`SELECT ${query} AS value`);
  return z.parse(type, rows[0].value);
}

/** A transaction pooler either lends two clients the same session in turn, or one client two. */
async function requireOwnSessions({ reader, writer }: Link): Promise<number> {
  const ids = [];
  for (const client of [reader, reader, writer, reader])
    ids.push(await valueOf(client, z.int(), 'pg_backend_pid()'));
  const [first, again, other, last] = ids;
  if (first === again && first === last && first !== other) return first;
  throw new Refusal(
    'invalid',
    "The PostgreSQL URL leads to a transaction pooler, through which no server can hear of changes. Use the database's direct URL, or a pooler in session mode.",
  );
}

async function requireSuitable(client: pg.Client): Promise<void> {
  const setting = (name: string): Promise<string> =>
    valueOf(client, z.string(), `current_setting('${name}')`);
  const [version, encoding] = [await setting('server_version'), await setting('server_encoding')];
  if (parseInt(version) < OLDEST_VERSION)
    throw new Refusal(
      'invalid',
      `This is PostgreSQL ${version}. It must be ${OLDEST_VERSION} or later.`,
    );
  if (encoding !== 'UTF8')
    throw new Refusal(
      'invalid',
      `The PostgreSQL database's encoding is ${encoding}. It must be UTF8.`,
    );
}

function hasTables(client: pg.Client): Promise<boolean> {
  const layout = "SELECT FROM pg_tables WHERE schemaname = 'p2life' AND tablename = 'layout'";
  return valueOf(client, z.boolean(), `EXISTS (${layout})`);
}

/** Servers that start together take turns. The tables are made all at once, or not at all. */
async function makeTables(client: pg.Client): Promise<void> {
  await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${LOCKS})`);
  if (!(await hasTables(client))) {
    // CREATE SCHEMA IF NOT EXISTS would need the right to create one, even if it exists.
    const schema = "SELECT FROM pg_namespace WHERE nspname = 'p2life'";
    if (await valueOf(client, z.boolean(), `NOT EXISTS (${schema})`))
      await client.query('CREATE SCHEMA p2life');
    await client.query(SCHEMA);
  }
  await client.query('COMMIT');
}

/** Plans each kind of write, and runs none. A refusal would otherwise come only with a player's command. */
async function tryRights(client: pg.Client): Promise<void> {
  for (const table of ['records', 'indexes', 'subscriptions'].map((name) => `p2life.${name}`))
    await client.query(`EXPLAIN INSERT INTO ${table} TABLE ${table}; EXPLAIN DELETE FROM ${table}`);
  await client.query('EXPLAIN UPDATE p2life.records SET record = record');
}

/** Turns the error of a missing right into one that gives the remedy. */
function explainMissingRight(remedy: string): (error: unknown) => never {
  return (error) => {
    if (codeOf(error) !== '42501') throw error;
    throw new Refusal(
      'invalid',
      `The PostgreSQL user lacks a right that P2life needs (${messageOf(error)}). As the database's owner, run: ${remedy}`,
    );
  };
}

/** Gives the id under which this server listens. Without `mayCreate`, it refuses a database with no tables. */
export async function prepare(link: Link, mayCreate: boolean): Promise<number> {
  const { reader, writer } = link;
  const listener = await requireOwnSessions(link);
  await requireSuitable(reader);
  await Promise.all([reader.query(SETTINGS), writer.query(SETTINGS)]);

  const user = await valueOf(reader, z.string(), 'quote_ident(current_user)');
  const grantSchema = `GRANT ALL ON SCHEMA p2life TO ${user};`;
  if (!(await hasTables(writer))) {
    if (!mayCreate)
      throw new Refusal('invalid', 'This PostgreSQL database holds nothing of P2life.');
    await makeTables(writer).catch(
      explainMissingRight(`CREATE SCHEMA IF NOT EXISTS p2life; ${grantSchema}`),
    );
  }
  const explain = explainMissingRight(
    `${grantSchema} GRANT ALL ON ALL TABLES IN SCHEMA p2life TO ${user};`,
  );
  const layout = await valueOf(reader, z.int(), '(SELECT version FROM p2life.layout)').catch(
    explain,
  );
  requireKnownLayout(layout, 'This PostgreSQL database', SCHEMA_VERSION);
  await tryRights(writer).catch(explain);

  // This clears what dead servers had subscribed to, one of which may have had the same id.
  await reader.query(`LISTEN p2life_${listener}; DELETE FROM p2life.subscriptions
    WHERE listener = ${listener} OR listener NOT IN (SELECT pid FROM pg_stat_activity)`);
  return listener;
}
