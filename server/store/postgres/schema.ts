// The tables and the commit procedure. They are all in the schema p2life.

/** The version of all that is in this file. */
export const SCHEMA_VERSION = 1;

/** The first key of our advisory locks, which keeps them apart from those of other programs. */
export const LOCKS = 0x7032_6c69;

/** The collation "C" sorts by bytes, as the other stores do. */
const TABLES = `
  CREATE TABLE p2life.layout AS SELECT ${SCHEMA_VERSION} AS version;
  CREATE TABLE p2life.records (
    kind text COLLATE "C", id text COLLATE "C", version text NOT NULL, entries jsonb NOT NULL,
    record text NOT NULL, PRIMARY KEY (kind, id)
  ) WITH (fillfactor = 80, autovacuum_vacuum_scale_factor = 0.02);
  CREATE TABLE p2life.indexes (
    name text COLLATE "C", entry text COLLATE "C", PRIMARY KEY (name, entry)
  ) WITH (autovacuum_vacuum_scale_factor = 0.02);
  CREATE UNLOGGED TABLE p2life.subscriptions (
    name text COLLATE "C", listener integer, PRIMARY KEY (name, listener)
  );
`;

/**
 * Makes a batch of commits in one transaction, and gives the versions of those that were not out of
 * date. Records are locked by their hashes, which covers those that do not exist yet, and in order,
 * which rules out a deadlock.
 *
 * NOTIFY holds a global lock until its transaction is on disk, so notices are sent in a second one,
 * which writes nothing. Whoever subscribes too late to be found by that can already read the commit.
 * Each server listens on one channel, since PostgreSQL searches a listener's channels one by one.
 */
const COMMIT = `
  CREATE PROCEDURE p2life.commit(commits jsonb, names text[], sender integer, INOUT made text[])
  LANGUAGE plpgsql AS $$
  DECLARE
    given record; change record; before jsonb;
    changed text[] := '{}'; versions text[] := '{}';
  BEGIN
    IF (SELECT version FROM p2life.layout) > ${SCHEMA_VERSION} THEN
      RAISE 'a newer P2life has upgraded it';
    END IF;
    PERFORM pg_advisory_xact_lock(${LOCKS}, hash)
      FROM (SELECT DISTINCT hashtext(name) AS hash FROM unnest(names) AS name ORDER BY 1) AS hashes;

    FOR given IN SELECT * FROM jsonb_to_recordset(commits) AS (version text, expected jsonb, writes jsonb) LOOP
      CONTINUE WHEN EXISTS (
        SELECT FROM jsonb_to_recordset(given.expected) AS e (kind text, id text, version text)
        WHERE e.version IS DISTINCT FROM
          (SELECT version FROM p2life.records WHERE kind = e.kind AND id = e.id));

      FOR change IN SELECT * FROM jsonb_to_recordset(given.writes) AS (kind text, id text, text text, entries jsonb) LOOP
        -- The commonest write, such as a draft's, leaves its indexes alone.
        UPDATE p2life.records SET version = given.version, record = change.text
          WHERE kind = change.kind AND id = change.id AND entries = change.entries;
        IF NOT FOUND THEN
          DELETE FROM p2life.records WHERE kind = change.kind AND id = change.id
            RETURNING entries INTO before;
          INSERT INTO p2life.records
            SELECT change.kind, change.id, given.version, change.entries, change.text
            WHERE change.text IS NOT NULL;
          DELETE FROM p2life.indexes USING jsonb_each_text(before)
            WHERE name = key AND entry = value AND value IS DISTINCT FROM change.entries ->> key;
          INSERT INTO p2life.indexes SELECT key, value FROM jsonb_each_text(change.entries)
            WHERE value IS DISTINCT FROM before ->> key ON CONFLICT DO NOTHING;
        END IF;
        changed := changed || (change.kind || ' ' || change.id);
        versions := versions || given.version;
      END LOOP;
      made := made || given.version;
    END LOOP;
    COMMIT;

    PERFORM pg_notify('p2life_' || listener, version || ' ' || name)
      FROM unnest(changed, versions) AS notices (name, version) JOIN p2life.subscriptions USING (name)
      WHERE listener <> sender;
  END $$;
`;

export const SCHEMA = TABLES + COMMIT;
