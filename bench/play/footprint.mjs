// The memory of a small installation, started as an operator starts it, and what each further server adds to it.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { makeCertificate } from '../../dist/src/practice/voice/certificate.js';
import { startVoiceServer } from '../../dist/src/practice/voice/server.js';
import { packagePath } from '../../dist/src/system/package-path.js';
import { DEADAIR, until } from '../rig/child.mjs';
import { PAIRS, scratchStores } from '../rig/stores.mjs';
import { mean, offerLoad } from './load.mjs';
import { CREW } from './mid-game.mjs';
import { giveOwnWords, takesHeard, writeOwnWords } from './own-words.mjs';
import { memoryOf } from './process-tree.mjs';
import { atLeast, atMost, KB, MB, percent, printTable } from './report.mjs';
import { onStage } from './stage.mjs';

const HUNTS = 10;
const PRESS_EVERY_S = 3;
const FRAMES_A_SECOND = 50;
const SAMPLE_EVERY_MS = 50;
/** Time for the servers' settings to be read, and for anything that starts late. */
const SETTLING_MS = 20_000;
const IDLE_MS = 10_000;
const QUIET_SERVERS = 1000;
/** A guess at an ordinary server. */
const [CHANNELS, ROLES] = [30, 20];
const WAYS_TO_START = { 'deadair start': DEADAIR, "npm start's launcher": packagePath('scripts/launch.mjs') };

const pairsUpTo = (pair) => [...new Set(['embedded', pair])];

/** The highest sums over the bot and its children, in MB, while `work` lasts. */
async function peakDuring({ pid }, work) {
  const peak = { VmRSS: 0, RssAnon: 0 };
  const sampling = setInterval(() => {
    for (const field of Object.keys(peak)) peak[field] = Math.max(peak[field], memoryOf(pid, field) / MB);
  }, SAMPLE_EVERY_MS);
  await work().finally(() => clearInterval(sampling));
  return { 'peak resident MB': peak.VmRSS, 'without mapped files': peak.RssAnon };
}

async function playWithVoice(stage, voice, seconds) {
  const frames = new Map(stage.tables.map(({ voiceChannel }) => [voiceChannel.id, 0]));
  const packets = new Set();
  voice.onFrame(({ channelId, opus }) => {
    frames.set(channelId, frames.get(channelId) + 1);
    packets.add(opus.toString('latin1'));
  });
  let presses;
  const peak = await peakDuring(stage.bot, async () => {
    if (!(await until(() => Math.min(...frames.values()) > 0, 60_000))) throw new Error('A hunt never had sound');
    for (const channelId of frames.keys()) frames.set(channelId, 0);
    ({ presses } = await offerLoad(stage, { rate: (HUNTS * CREW) / PRESS_EVERY_S, seconds, pictures: true }));
  });
  return {
    ...peak,
    'sound heard': percent(mean([...frames.values()]) / FRAMES_A_SECOND / seconds),
    'own words heard': await takesHeard(stage.stores.dataDir, packets),
    'pictures seen': presses.filter(({ picture }) => picture).length,
  };
}

async function withVoiceOn(pair, seconds) {
  const certificate = await makeCertificate();
  const scratch = await scratchStores('embedded');
  const env = {
    NODE_EXTRA_CA_CERTS: join(scratch.dataDir, 'cert.pem'),
    CONTENT_DIR: writeOwnWords(join(scratch.dataDir, 'packs')),
  };
  writeFileSync(env.NODE_EXTRA_CA_CERTS, certificate.cert);
  const voice = await startVoiceServer({ certificate });
  try {
    const amend = (stores) => giveOwnWords(stores, env.CONTENT_DIR);
    const plan = { hunts: HUNTS, pair, pictures: true, voice, env, amend, script: DEADAIR };
    return await onStage(plan, (stage) => playWithVoice(stage, voice, seconds));
  } finally {
    await voice.close();
    scratch.remove();
  }
}

export async function withVoice({ voiceSeconds, pair }) {
  const rows = {};
  for (const each of pairsUpTo(pair)) rows[PAIRS[each]] = await withVoiceOn(each, voiceSeconds);
  printTable(rows);
  return Object.entries(rows).flatMap(([stores, row]) => [
    atMost(`MB for ${HUNTS} hunts with voice, pictures and a pack's words, on ${stores}`, row['peak resident MB'], 400),
    atLeast("The pack's words synthesised and heard meanwhile", row['own words heard'], 1),
    atLeast('Pictures seen meanwhile', row['pictures seen'], 1),
  ]);
}

function idleWith(servers, plan, measure) {
  const before = (standIn) => {
    for (let count = 0; count < servers; count++) {
      const guild = standIn.addGuild();
      for (let index = 0; index < CHANNELS; index++) guild.addTextChannel(`channel-${index}`);
      for (let index = 0; index < ROLES; index++) guild.addRole(`role-${index}`);
    }
  };
  return onStage({ ...plan, before }, ({ bot }) => sleep(SETTLING_MS).then(() => measure(bot)));
}

async function residentWhenIdle(pair, [way, script]) {
  const row = await idleWith(1, { pair, script }, async (bot) => ({
    ...(await peakDuring(bot, () => sleep(IDLE_MS))),
    'while starting': memoryOf(bot.pid, 'VmHWM') / MB,
  }));
  return [`${way}, on ${PAIRS[pair]}`, row];
}

export async function idle({ pair }) {
  const rows = [];
  for (const each of pairsUpTo(pair))
    rows.push(...(await Promise.all(Object.entries(WAYS_TO_START).map((way) => residentWhenIdle(each, way)))));
  printTable(Object.fromEntries(rows));

  const heapWith = (servers) => idleWith(servers, { pair }, (bot) => bot.ask({ question: 'memory' }));
  const [one, many] = await Promise.all([heapWith(1), heapWith(1 + QUIET_SERVERS)]);
  const kbAServer = (many.heap - one.heap) / KB / QUIET_SERVERS;
  console.log(`${kbAServer.toFixed(1)} KB of heap a server of ${CHANNELS} channels and ${ROLES} roles`);
  return rows.map(([name, row]) => atMost(`MB when idle: ${name}`, row['peak resident MB'], 200));
}
