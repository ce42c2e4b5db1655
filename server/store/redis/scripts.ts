import { ATTACHMENT, PART } from './format.ts';

/** With the first line, a server that cannot take writes refuses the script whole instead of stopping halfway. */
const script = (body: string, flags = '') => ({ lua: `#!lua ${flags}\n${body}`, numberOfKeys: 1 });

/** The field of `keys.sizes` that is no room's code. */
export const TOTAL = '*';

/** What `commitRoom` gives unless there was a conflict. The bytes of attachments come only if they may have changed. */
export type Committed = [hasNewExpiry: 0 | 1, attachmentBytes?: number];

/**
 * A room's hash names its parts in `parts` and has the size of its attachments in `bytes`, so that neither a load nor
 * a move goes through thousands of attachments. A room of an earlier layout lacks both, and this works them out.
 */
const SURVEY = `
    local function survey()
      local stored = redis.call('HMGET', KEYS[1], 'parts', 'bytes')
      if stored[1] then return cjson.decode(stored[1]), tonumber(stored[2]) end
      local parts, bytes = {}, 0
      for _, name in ipairs(redis.call('HKEYS', KEYS[1])) do
        if name:find('^${PART}') then parts[name] = 1 end
        if name:find('^${ATTACHMENT}') then bytes = bytes + redis.call('HSTRLEN', KEYS[1], name) end
      end
      return parts, bytes
    end`;

/** Each becomes a method of the client, so none may be named as a command is. */
export const scripts = {
  commitRoom: script(`${SURVEY}
    local expectedSeq, seq, expiresAt, channel, header, partCount, now = unpack(ARGV, 1, 7)
    local lastPart = 6 + 2 * partCount
    local old = redis.call('HMGET', KEYS[1], 'seq', 'expiresAt', 'bytes')
    local hasExpired = old[2] and tonumber(old[2]) <= tonumber(now)
    if hasExpired then old = {} end
    if (old[1] or '0') ~= expectedSeq then return false end

    local message = {header}
    for i = 8, lastPart, 2 do table.insert(message, ARGV[i + 1]) end
    -- Published first, so that a user who may not publish stores nothing. Redis sends it only after syncing.
    redis.call('SPUBLISH', channel, table.concat(message))
    if hasExpired then redis.call('UNLINK', KEYS[1]) end

    local fields, removed = {'seq', seq, 'expiresAt', expiresAt}, 0
    for i = 8, lastPart, 2 do
      if ARGV[i + 1] == '' then removed = removed + redis.call('HDEL', KEYS[1], ARGV[i])
      else table.insert(fields, ARGV[i]); table.insert(fields, ARGV[i + 1]) end
    end
    local added = redis.call('HSET', KEYS[1], unpack(fields))
    local reply = {old[2] == expiresAt and 0 or 1}
    -- Most moves end here: they only rewrite parts that the room has.
    if old[3] and added + removed == 0 and #ARGV == lastPart + 1 then return reply end

    local parts, bytes = survey()
    for i = 8, lastPart, 2 do parts[ARGV[i]] = ARGV[i + 1] ~= '' and 1 or nil end
    for i = lastPart + 2, #ARGV, 2 do
      bytes = bytes + #ARGV[i + 1] - redis.call('HSTRLEN', KEYS[1], ARGV[i])
      if ARGV[i + 1] == '' then redis.call('HDEL', KEYS[1], ARGV[i])
      else redis.call('HSET', KEYS[1], ARGV[i], ARGV[i + 1]) end
    end
    redis.call('HSET', KEYS[1], 'parts', cjson.encode(parts), 'bytes', string.format('%d', bytes))
    if hasExpired or bytes ~= tonumber(old[3] or 0) then reply[2] = bytes end
    return reply`),

  /** The fields as pairs. Attachments are left out, or with the argument `ids` are there without their text. */
  loadRoom: script(
    `${SURVEY}
    local fields = {}
    local function add(name) table.insert(fields, {name, redis.call('HGET', KEYS[1], name)}) end
    if redis.call('EXISTS', KEYS[1]) == 0 then return fields end
    add('seq'); add('expiresAt')
    for name in pairs((survey())) do add(name) end
    if ARGV[1] ~= 'ids' then return fields end
    for _, name in ipairs(redis.call('HKEYS', KEYS[1])) do
      if name:find('^${ATTACHMENT}') then table.insert(fields, {name, ''}) end
    end
    return fields`,
    'flags=no-writes',
  ),

  /** Allowed when memory is full, which it helps to mend. Gives the room's expiry, if it was there. */
  deleteRoom: script(
    `
    local expiresAt = redis.call('HGET', KEYS[1], 'expiresAt')
    if not expiresAt then return false end
    redis.call('SPUBLISH', ARGV[1], ARGV[2])
    redis.call('UNLINK', KEYS[1])
    return expiresAt`,
    'flags=allow-oom',
  ),

  /** Deletes a room if it has expired. Gives the expiry of one that stays. */
  expireRoom: script(
    `
    local expiresAt = redis.call('HGET', KEYS[1], 'expiresAt')
    if expiresAt and tonumber(expiresAt) > tonumber(ARGV[1]) then return expiresAt end
    redis.call('UNLINK', KEYS[1])`,
    'flags=allow-oom',
  ),

  /** Takes a room of an earlier layout off Redis's own expiry. Gives its expiry and the bytes of its attachments. */
  adoptRoom: script(`${SURVEY}
    redis.call('PERSIST', KEYS[1])
    local _, bytes = survey()
    return {redis.call('HGET', KEYS[1], 'expiresAt'), bytes}`),

  /** Takes a size and not a difference, so that an update that was lost is made up for by the next. */
  setSize: script(
    `
    local code, bytes = unpack(ARGV)
    local growth = bytes - (redis.call('HGET', KEYS[1], code) or 0)
    if growth == 0 then return end
    redis.call('HINCRBY', KEYS[1], '${TOTAL}', string.format('%d', growth))
    if bytes == '0' then redis.call('HDEL', KEYS[1], code) else redis.call('HSET', KEYS[1], code, bytes) end`,
    'flags=allow-oom',
  ),

  deleteValue: script(
    `
    if redis.call('HGET', KEYS[1], ARGV[1]) ~= ARGV[2] then return 0 end
    return redis.call('HDEL', KEYS[1], ARGV[1])`,
    'flags=allow-oom',
  ),

  /** Gives Redis's date, and how far the nodes' clock is ahead of it. */
  readClock: script(
    `
    local time = redis.call('TIME')
    return {time[1] * 1000 + math.floor(time[2] / 1000), tonumber(redis.call('GET', KEYS[1]) or 0)}`,
    'flags=no-writes',
  ),

  announce: script(`
    local node, members, lifetimeMs, channel, message = unpack(ARGV)
    if members == '[]' then redis.call('HDEL', KEYS[1], node) else redis.call('HSET', KEYS[1], node, members) end
    redis.call('PEXPIRE', KEYS[1], lifetimeMs)
    redis.call('SPUBLISH', channel, message)`),

  /** Goes by Redis's date. Gives whether the node was new, and all with scores. */
  heartbeat: script(`
    local node, lifetimeMs = unpack(ARGV)
    local time = redis.call('TIME')
    local now = time[1] * 1000 + math.floor(time[2] / 1000)
    redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', now)
    local added = redis.call('ZADD', KEYS[1], now + lifetimeMs, node)
    return {added, redis.call('ZRANGE', KEYS[1], 0, -1, 'WITHSCORES')}`),
};

export type ScriptName = keyof typeof scripts;
