// Each script is one atomic step. They name keys by prefix, so Redis Cluster is not supported.
import { type CommandParser, defineScript } from 'redis';
import { LAYOUT_VERSION } from '../layout.ts';
import type { Key, Read, Write } from '../store.ts';

export const CHANNEL = 'p2life:changed';
export const RECORDS = 'p2life:record:';
export const INDEXES = 'p2life:index:';

/** Its field `layout` is where every release looks for the version of the keys. */
export const LAYOUT_KEY = 'p2life:pulse';

export function keyOf({ kind, id }: Key): string {
  return `${RECORDS}${kind}:${id}`;
}

/**
 * KEYS are the records, those written first. ARGV has the new version, the notice and the number
 * written, then for each record the version expectedVersion, its text and its entries, each empty for none.
 *
 * Redis does not undo a script that fails half way, so all that might be refused comes before the
 * first write. Nobody can act on the notice until the script has ended.
 */
const COMMIT = `
  if (tonumber(redis.call('HMGET', '${LAYOUT_KEY}', 'layout')[1]) or 0) > ${LAYOUT_VERSION} then
    return redis.error_reply('ERR a newer P2life has upgraded it')
  end
  local before = {}
  for at = 1, #ARGV / 3 - 1 do
    local stored = redis.call('HMGET', KEYS[at], 'version', 'entries')
    if (stored[1] or '') ~= ARGV[at * 3 + 1] then return 0 end
    before[at] = cjson.decode(stored[2] or '{}')
  end
  redis.call('PUBLISH', '${CHANNEL}', ARGV[2])
  for at = 1, tonumber(ARGV[3]) do
    local text, entries = ARGV[at * 3 + 2], ARGV[at * 3 + 3]
    local after = cjson.decode(entries)
    if text == '' then redis.call('DEL', KEYS[at])
    else redis.call('HSET', KEYS[at], 'version', ARGV[1], 'entries', entries, 'record', text) end
    for name, entry in pairs(before[at]) do
      if after[name] ~= entry then redis.call('ZREM', '${INDEXES}' .. name, entry) end
    end
    for name, entry in pairs(after) do
      if before[at][name] ~= entry then redis.call('ZADD', '${INDEXES}' .. name, 0, entry) end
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
    JSON.stringify(writes.map(({ kind, id }) => ({ kind, id, version }))),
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
