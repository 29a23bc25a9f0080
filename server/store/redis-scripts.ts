// Each script is one atomic step. They name some keys by prefix, so Redis Cluster is not supported.

export const PREFIX = 'p2life:';
export const CHANNEL = `${PREFIX}changed`;

/** The version of this layout of keys. Each record carries its own besides. */
export const LAYOUT_VERSION = 1;

/** Arguments: id, expected version, then record, code, due and listed, each empty for none. */
export const SAVE = `
  local id, version, record, code, due, listed = unpack(ARGV)
  local room = '${PREFIX}room:' .. id
  local stored = redis.call('HMGET', room, 'version', 'code')
  if (stored[1] or '0') ~= version or (version == '0' and record == '') then return 0 end
  if version == '0' and code ~= '' and redis.call('HSETNX', '${PREFIX}codes', code, id) == 0 then return 0 end

  if record == '' then redis.call('DEL', room)
  else redis.call('HSET', room, 'version', version + 1, 'record', record, 'code', code) end
  if stored[2] and stored[2] ~= '' and code == '' then redis.call('HDEL', '${PREFIX}codes', stored[2]) end
  for index, score in pairs({ due = due, listed = listed }) do
    if score == '' then redis.call('ZREM', '${PREFIX}' .. index, id)
    else redis.call('ZADD', '${PREFIX}' .. index, score, id) end
  end
  redis.call('PUBLISH', '${CHANNEL}', id)
  return 1
`;

/** Arguments: id, server, entry, and its lifetime in ms. */
export const SET_PRESENCE = `
  local key = '${PREFIX}presence:' .. ARGV[1]
  redis.call('HSET', key, ARGV[2], ARGV[3])
  redis.call('PEXPIRE', key, ARGV[4])
  redis.call('PUBLISH', '${CHANNEL}', ARGV[1])
`;

/** Arguments: server, now, the silence that counts as an outage, and the time before which beats expire. */
export const BEAT = `
  local now, silence, expired = tonumber(ARGV[2]), tonumber(ARGV[3]), tonumber(ARGV[4])
  local stored = redis.call('HMGET', '${PREFIX}pulse', 'layout', 'beat', 'downtime', 'resumed')
  local layout = tonumber(stored[1]) or ${LAYOUT_VERSION}
  if layout > ${LAYOUT_VERSION} then return { layout, 0, 0, {} } end

  local beat, downtime, resumed = tonumber(stored[2]) or now, tonumber(stored[3]) or 0, tonumber(stored[4]) or 0
  if now - beat > silence then downtime, resumed = downtime + now - beat, now end
  redis.call('HSET', '${PREFIX}pulse', 'layout', layout, 'beat', math.max(beat, now), 'downtime', downtime, 'resumed', resumed)
  redis.call('ZADD', '${PREFIX}servers', now, ARGV[1])
  redis.call('ZREMRANGEBYSCORE', '${PREFIX}servers', '-inf', expired - 1)
  return { layout, downtime, resumed, redis.call('ZRANGE', '${PREFIX}servers', 0, -1, 'WITHSCORES') }
`;
