import { Status } from 'discord.js';
import { expect, it } from 'vitest';
import { ManualClock } from '../../../src/system/clock.js';
import { Gateway } from '../../../src/voice/connection/gateway.js';

const guildOn = (shardId) => ({
  id: '1',
  shardId,
  available: true,
  client: { isReady: () => true, user: { id: '2' } },
  shard: { status: Status.Ready, send() {} },
  voiceStates: { cache: new Map() },
});

it("allows for a join's wait behind its own shard's frame limit", async () => {
  const clock = new ManualClock();
  const gateway = new Gateway(clock);
  const waits = Array.from({ length: 161 }, () => gateway.join(guildOn(0), '3'));

  expect([waits[79], waits[80], waits[159], waits[160]]).toEqual([0, 60_000, 60_000, 120_000]);
  expect(gateway.join(guildOn(1), '3')).toBe(0);
  await clock.advance(180_000);
  expect(gateway.join(guildOn(0), '3')).toBe(0);
});
