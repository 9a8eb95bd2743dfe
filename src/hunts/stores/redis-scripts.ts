// Each script touches one server's keys, which share a hash tag and so a Redis Cluster slot.

/**
 * KEYS: hunts, claims, log, owed, owed order.
 * ARGV: hunt, revision, state, the revision to restore or 0, then four lists, each led by its length: claim, release, log, owed (id, json, …).
 */
export const COMMIT = `
local hunt, revision = ARGV[1], tonumber(ARGV[2])
if tonumber(redis.call('HGET', KEYS[1], 'revision:' .. hunt) or 0) ~= revision then return {'conflict'} end

local restoresTo = tonumber(ARGV[4])
local at = 5
local function nextList()
  local list = {}
  for i = 1, tonumber(ARGV[at]) do list[i] = ARGV[at + i] end
  at = at + #list + 1
  return list
end
local claim = nextList()
local release = nextList()
local log = nextList()
local owed = nextList()

for _, name in ipairs(claim) do
  local holder = redis.call('HGET', KEYS[2], name)
  if holder and holder ~= hunt and restoresTo == 0 then return {'claimed', name, holder} end
end

-- A full Redis refuses a script at its first write or not at all, so that must be one which needs memory.
redis.call('HSET', KEYS[1], 'revision:' .. hunt, math.max(restoresTo, revision + 1), 'state:' .. hunt, ARGV[3])
if restoresTo > 0 then
  redis.call('DEL', KEYS[3])
  release = redis.call('HKEYS', KEYS[2])
end
for _, name in ipairs(release) do
  if redis.call('HGET', KEYS[2], name) == hunt then redis.call('HDEL', KEYS[2], name) end
end
for _, name in ipairs(claim) do redis.call('HSET', KEYS[2], name, hunt) end
for _, line in ipairs(log) do redis.call('RPUSH', KEYS[3], line) end
if #owed > 0 then
  local last = tonumber(redis.call('ZRANGE', KEYS[5], -1, -1, 'WITHSCORES')[2] or 0)
  for i = 1, #owed, 2 do
    if redis.call('HSETNX', KEYS[4], owed[i], owed[i + 1]) == 1 then redis.call('ZADD', KEYS[5], last + i, owed[i]) end
  end
end
return {'committed'}
`;

/** KEYS: hunts, claims, log. ARGV: hunt. */
export const REMOVE = `
redis.call('HDEL', KEYS[1], 'revision:' .. ARGV[1], 'state:' .. ARGV[1])
redis.call('DEL', KEYS[3])
local claims = redis.call('HGETALL', KEYS[2])
for i = 1, #claims, 2 do
  if claims[i + 1] == ARGV[1] then redis.call('HDEL', KEYS[2], claims[i]) end
end
`;

/** KEYS: owed, owed order. ARGV: limit. Returns (id, json) pairs, oldest first. */
export const OWED = `
local records = {}
for i, id in ipairs(redis.call('ZRANGEBYSCORE', KEYS[2], '-inf', '+inf', 'LIMIT', 0, ARGV[1])) do
  records[i] = {id, redis.call('HGET', KEYS[1], id)}
end
return records
`;

/** KEYS: owed, owed order. ARGV: ids. */
export const SETTLE = `
for _, id in ipairs(ARGV) do
  redis.call('HDEL', KEYS[1], id)
  redis.call('ZREM', KEYS[2], id)
end
`;

/** KEYS: pack. ARGV: the SHA-1 that it should have, lease. Returns 1 if it is whole, and has been renewed. */
export const RENEW_PACK = `
if redis.sha1hex(redis.call('GET', KEYS[1]) or '') ~= ARGV[1] then return 0 end
return redis.call('PEXPIRE', KEYS[1], ARGV[2])
`;
