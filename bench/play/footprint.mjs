// The memory of a small installation, and what each further server adds to it.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { makeCertificate } from '../../dist/src/practice/voice/certificate.js';
import { startVoiceServer } from '../../dist/src/practice/voice/server.js';
import { until } from '../rig/child.mjs';
import { scratchStores } from '../rig/stores.mjs';
import { mean, offerLoad } from './load.mjs';
import { CREW } from './mid-game.mjs';
import { memoryOf } from './process-tree.mjs';
import { atMost, KB, MB, percent, printTable } from './report.mjs';
import { onStage } from './stage.mjs';

const HUNTS = 10;
const PRESS_EVERY_S = 3;
const FRAMES_A_SECOND = 50;
const QUIET_SERVERS = 1000;
/** A guess at an ordinary server. */
const [CHANNELS, ROLES] = [30, 20];

async function playWithVoice(stage, voice, seconds) {
  const { pid } = stage.bot;
  const frames = new Map(stage.tables.map(({ voiceChannel }) => [voiceChannel.id, 0]));
  voice.onFrame(({ channelId }) => frames.set(channelId, frames.get(channelId) + 1));
  if (!(await until(() => Math.min(...frames.values()) > 0, 60_000))) throw new Error('A hunt never had sound');
  for (const channelId of frames.keys()) frames.set(channelId, 0);
  const peak = { VmRSS: 0, RssAnon: 0 };
  const sampling = setInterval(() => {
    for (const field of Object.keys(peak)) peak[field] = Math.max(peak[field], memoryOf(pid, field));
  }, 100);
  const { botCores } = await offerLoad(stage, { rate: (HUNTS * CREW) / PRESS_EVERY_S, seconds });
  clearInterval(sampling);
  printTable({
    [`${HUNTS} hunts with voice`]: {
      'peak resident MB': peak.VmRSS / MB,
      'without mapped files': peak.RssAnon / MB,
      'bot cores': botCores,
      'sound heard': percent(mean([...frames.values()]) / FRAMES_A_SECOND / seconds),
    },
  });
  return [atMost(`MB for ${HUNTS} hunts with voice, child processes included`, peak.VmRSS / MB, 512)];
}

export async function withVoice({ voiceSeconds }) {
  const certificate = await makeCertificate();
  const scratch = await scratchStores('embedded');
  const env = { NODE_EXTRA_CA_CERTS: join(scratch.dataDir, 'cert.pem') };
  writeFileSync(env.NODE_EXTRA_CA_CERTS, certificate.cert);
  const voice = await startVoiceServer({ certificate });
  try {
    const plan = { hunts: HUNTS, pair: 'embedded', pictures: true, voice, env };
    return await onStage(plan, (stage) => playWithVoice(stage, voice, voiceSeconds));
  } finally {
    await voice.close();
    scratch.remove();
  }
}

function idleWith(servers, pair) {
  const before = (standIn) => {
    for (let count = 0; count < servers; count++) {
      const guild = standIn.addGuild();
      for (let index = 0; index < CHANNELS; index++) guild.addTextChannel(`channel-${index}`);
      for (let index = 0; index < ROLES; index++) guild.addRole(`role-${index}`);
    }
  };
  return onStage({ pair, before }, async ({ bot }) => {
    // Time for the picture worker to start, and for the servers' settings to be read.
    await sleep(20_000);
    const { heap } = await bot.ask({ question: 'memory' });
    return { 'heap MB': heap / MB, 'resident MB': memoryOf(bot.pid, 'VmRSS') / MB };
  });
}

export async function idle({ pair }) {
  const [one, many] = [await idleWith(1, pair), await idleWith(1 + QUIET_SERVERS, pair)];
  printTable({ 'one server': one, [`${QUIET_SERVERS} more`]: many });
  const kbAServer = ((many['heap MB'] - one['heap MB']) * MB) / KB / QUIET_SERVERS;
  console.log(`${kbAServer.toFixed(1)} KB of heap a server of ${CHANNELS} channels and ${ROLES} roles`);
  return [];
}
