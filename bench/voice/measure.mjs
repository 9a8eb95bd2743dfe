// One way of playing, and a stand-in for it to play to, each in a new process.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { makeCertificate } from '../../dist/src/practice/voice/certificate.js';

const SETTING_UP_MS = 120_000;

async function ask(child, message, seconds = 0) {
  child.send(message);
  const signal = AbortSignal.timeout(SETTING_UP_MS + seconds * 1000);
  const died = once(child, 'exit').then(([code]) => Promise.reject(new Error(`A child process ended with ${code}`)));
  const [answer] = await Promise.race([once(child, 'message', { signal }), died]);
  return answer;
}

export async function measure(way, scripts, { seconds, profile }) {
  console.error(`${way}, ${scripts.length} streams…`);
  const certificate = await makeCertificate();
  const scratch = mkdtempSync(join(tmpdir(), 'deadair-bench-'));
  writeFileSync(join(scratch, 'cert.pem'), certificate.cert);
  const discord = fork(new URL('discord.mjs', import.meta.url));
  const bot = fork(new URL('bot.mjs', import.meta.url), {
    env: { ...process.env, NODE_EXTRA_CA_CERTS: join(scratch, 'cert.pem') },
    execArgv: profile
      ? ['--cpu-prof', `--cpu-prof-dir=${profile}`, `--cpu-prof-name=${way}-${scripts.length}.cpuprofile`]
      : [],
  });
  try {
    const access = await ask(discord, { certificate, streams: scripts.length });
    const result = await ask(bot, { way, scripts, seconds, scratch, ...access }, seconds);
    const { decrypted, violations } = await ask(discord, 'report');
    if (violations.length > 0) throw new Error(`The stand-in objected to ${way}: ${violations.join('; ')}`);
    if (decrypted < 0.99 * result.soundPackets) {
      throw new Error(`The stand-in decrypted only ${decrypted} of the ${result.soundPackets} packets of ${way}`);
    }
    const whispers = scripts
      .flatMap(({ steps }) => steps.flatMap(({ cues }) => cues))
      .filter(({ kind }) => kind === 'whisper');
    const starts = result.whisperStarts.toSorted((a, b) => a - b);
    const startAt = (share) => starts[Math.floor(share * starts.length)];
    return { way, streams: scripts.length, ...result, cued: whispers.length, played: starts.length, startAt };
  } finally {
    const running = [bot, discord].filter((child) => child.connected);
    for (const child of running) child.disconnect();
    await Promise.all(running.map((child) => once(child, 'exit')));
    rmSync(scratch, { recursive: true, force: true });
  }
}
