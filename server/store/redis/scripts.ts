// Each script is one atomic step. They name keys by prefix, so Redis Cluster is not supported.
import { type CommandParser, defineScript } from 'redis';
import { LAYOUT_VERSION } from '../layout.ts';
import type { Key, Read, Write } from '../store.ts';

export const RECORDS = 'p2life:record:';
export const INDEXES = 'p2life:index:';

/** Its field `layout` is where every release looks for the version of the keys. */
export const LAYOUT_KEY = 'p2life:pulse';

/** It exists while a backup is being read. See scan.ts. */
export const SNAPSHOT_KEY = 'p2life:snapshot';

export function keyOf({ kind, id }: Key): string {
  return `${RECORDS}${kind}:${id}`;
}

/**
 * KEYS are the records, those written first. ARGV has the new version and the number written, then
 * for each record the version expected, its text and its entries, each empty for none.
 *
 * Redis does not undo a script that fails half way, so all that might be refused comes before the
 * first write. Nobody can act on a notice until the script has ended.
 */
const COMMIT = `
  if (tonumber(redis.call('HMGET', '${LAYOUT_KEY}', 'layout')[1]) or 0) > ${LAYOUT_VERSION} then
    return redis.error_reply('ERR a newer P2life has upgraded it')
  end
  local written, entriesBefore = tonumber(ARGV[2]), {}
  for at = 1, (#ARGV - 2) / 3 do
    local stored = redis.call('HMGET', KEYS[at], 'version', 'entries')
    if (stored[1] or '') ~= ARGV[at * 3] then return 0 end
    entriesBefore[at] = stored[2] or '{}'
  end
  for at = 1, written do redis.call('PUBLISH', KEYS[at], ARGV[1]) end
  for at = 1, written do
    local key, text, entries = KEYS[at], ARGV[at * 3 + 1], ARGV[at * 3 + 2]
    local snapshot = redis.call('HMGET', '${SNAPSHOT_KEY}', 'reader', key)
    if snapshot[1] and not snapshot[2] then
      local fields = redis.call('HMGET', key, 'version', 'entries', 'record')
      redis.call('HSET', '${SNAPSHOT_KEY}', key, cjson.encode(fields))
    end
    if text == '' then redis.call('DEL', key)
    else redis.call('HSET', key, 'version', ARGV[1], 'entries', entries, 'record', text) end
    if entries ~= entriesBefore[at] then
      local before, after = cjson.decode(entriesBefore[at]), cjson.decode(entries)
      for name, entry in pairs(before) do
        if after[name] ~= entry then redis.call('ZREM', '${INDEXES}' .. name, entry) end
      end
      for name, entry in pairs(after) do
        if before[name] ~= entry then redis.call('ZADD', '${INDEXES}' .. name, 0, entry) end
      end
    end
  end
`;

function commitArguments(
  writes: readonly Write[],
  reads: readonly Read[],
  version: string,
): string[] {
  return [
    version,
    String(writes.length),
    ...writes.flatMap(({ expectedVersion, content }) => [
      expectedVersion ?? '',
      content?.text ?? '',
      JSON.stringify(content?.entries ?? {}),
    ]),
    ...reads.flatMap(({ expectedVersion }) => [expectedVersion ?? '', '', '']),
  ];
}

const transformReply = (reply: number): boolean => reply === 1;

export const SCRIPTS = {
  commit: defineScript({
    SCRIPT: `${COMMIT} return 1`,
    parseCommand(
      parser: CommandParser,
      writes: readonly Write[],
      reads: readonly Read[],
      version: string,
    ) {
      parser.pushKeysLength([...writes, ...reads].map(keyOf));
      parser.push(...commitArguments(writes, reads, version));
    },
    transformReply,
  }),

  /** Begins a snapshot if there is none, or sets how much longer this reader's own is kept. */
  holdSnapshot: defineScript({
    SCRIPT: `
      local reader = redis.call('HMGET', KEYS[1], 'reader')[1] or ''
      if reader ~= ARGV[3] then return 0 end
      redis.call('HSET', KEYS[1], 'reader', ARGV[1])
      return redis.call('EXPIRE', KEYS[1], ARGV[2])`,
    parseCommand(parser: CommandParser, reader: string, seconds: number, begins: boolean) {
      parser.pushKeysLength([SNAPSHOT_KEY]);
      parser.push(reader, String(seconds), begins ? '' : reader);
    },
    transformReply,
  }),

  /**
   * A server of format 1 that is still running refuses everything from its next heartbeat on. Until
   * then it cannot add a room that the upgrade would miss, as that needs `codes` to be a hash.
   */
  beginUpgrade: defineScript({
    SCRIPT: `
      if (tonumber(redis.call('HMGET', KEYS[1], 'layout')[1]) or 1) > 1 then return 0 end
      redis.call('SET', KEYS[2], 'closed to format 1')
      redis.call('HSET', KEYS[1], 'layout', ${LAYOUT_VERSION}, 'upgrading', 1)
      return 1`,
    parseCommand: (parser: CommandParser) => parser.pushKeysLength([LAYOUT_KEY, 'p2life:codes']),
    transformReply,
  }),

  /** Commits in exchange for a room of format 1, if that is still at the version that was read. */
  upgradeRoom: defineScript({
    SCRIPT: `
      local old = KEYS[#KEYS]
      local now = redis.call('HMGET', old, 'version', 'record')
      if not now[2] or (now[1] or '') ~= table.remove(ARGV) then return 1 end
      ${COMMIT}
      return redis.call('DEL', old)`,
    parseCommand(
      parser: CommandParser,
      old: { key: string; version: string },
      writes: readonly Write[],
      version: string,
    ) {
      parser.pushKeysLength([...writes.map(keyOf), old.key]);
      parser.push(...commitArguments(writes, [], version), old.version);
    },
    transformReply,
  }),
};
