// Whether finished hunts leave anything behind. Each has members whom the bot has never seen.
import { setTimeout as sleep } from 'node:timers/promises';
import { READABLE_AFTER_END } from '../../dist/src/hunts/running-hunt.js';
import { shown } from '../../test/support/stand-in.mjs';
import { until } from '../rig/child.mjs';
import { offerOn, useOffer } from '../rig/controls.mjs';
import { atMost, MB, printTable } from './report.mjs';
import { eachAFewAtOnce, onStage, profilePath } from './stage.mjs';

const SERVERS = 50;
const BATCHES = 10;
/** The library sweeps the handlers of old tokens this often, in real time. */
const SWEEP_MS = 10_000;
/** Days of hunts pass in minutes, so Discord's limits are lifted. */
const LIFTED = { limit: 10_000, windowMs: 1000 };

async function playShortHunt({ guild, channel }) {
  const [host, guest] = ['host', 'guest'].map((name) => guild.addMember(name));
  const press = (member, message, name) => shown(useOffer(member, message, offerOn(message, name)));
  await shown(host.forge.run(channel, '/dev start'));
  await press(guest, channel.messages.at(-1), 'join');
  await press(host, channel.messages.at(-1), 'begin');
  await press(host, await shown(host.forge.run(channel, '/dev lock')), 'force');
  await shown(host.run(channel, '/hunt stop'));
  const reported = () => channel.messages.at(-2)?.controls.length === 0;
  if (!(await until(reported, 60_000))) throw new Error('A hunt posted no report');
}

function addServers(standIn) {
  return Array.from({ length: SERVERS }, () => {
    const guild = standIn.addGuild();
    const channel = guild.addTextChannel('hunts');
    channel.deny(guild.bot, 'AttachFiles');
    return { guild, channel };
  });
}

export function turnover({ pair, finished, profile }) {
  const limits = { bucket: LIFTED, global: LIFTED, messagesPerChannel: 20 };
  const env = { REQUESTS_PER_SECOND: String(LIFTED.limit) };
  return onStage({ pair, limits, env, before: addServers }, async ({ bot, prepared: servers }) => {
    await bot.ask({ question: 'takeClock' });
    const rounds = Math.ceil(finished / BATCHES / SERVERS);
    const rows = {};
    const marks = [];
    for (let batch = 1; batch <= BATCHES; batch++) {
      await eachAFewAtOnce(servers, async (server) => {
        for (let round = 0; round < rounds; round++) await playShortHunt(server);
      });
      await sleep(1000);
      await bot.ask({ question: 'skip', ms: READABLE_AFTER_END });
      // The caches of fixed size fill during the first part of the run.
      if (![2, 4, 7, BATCHES].includes(batch)) continue;
      await sleep(SWEEP_MS + 1000);
      const hunts = batch * rounds * SERVERS;
      const snapshot = profile && profilePath(profile, `turnover-${hunts}.heapsnapshot`);
      const { heap, rss } = await bot.ask({ question: 'memory', snapshot });
      rows[`${hunts} hunts`] = { 'heap MB': heap / MB, 'resident MB': rss / MB };
      console.error(`${hunts} hunts, ${(heap / MB).toFixed(1)} MB of heap…`);
      marks.push({ hunts, heap });
    }
    printTable(rows);
    const [from, to] = [marks[1], marks.at(-1)];
    return [atMost(`Heap after ${to.hunts} hunts, over that after ${from.hunts}`, to.heap / from.heap, 1.05)];
  });
}
