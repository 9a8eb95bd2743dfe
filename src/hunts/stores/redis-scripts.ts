// Each script touches one server's keys, which share a hash tag and so a Redis Cluster slot.

/**
 * KEYS: hunts, claims, log, owed, owed order.
 * ARGV: hunt, revision, state, then four lists, each led by its length: claim, release, log, owed (id, json, …).
 */
export const COMMIT = `
local hunt, revision = ARGV[1], tonumber(ARGV[2])
if tonumber(redis.call('HGET', KEYS[1], 'revision:' .. hunt) or 0) ~= revision then return {'conflict'} end

local at = 4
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
  if holder and holder ~= hunt then return {'claimed', name, holder} end
end

redis.call('HSET', KEYS[1], 'revision:' .. hunt, revision + 1, 'state:' .. hunt, ARGV[3])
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
