// Runs the bot's voice beside the usual way and the floor, and holds the ratios against their targets.
import { fork, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { makeCertificate } from '../../dist/src/practice/voice/certificate.js';
import { simulateCues } from './cues.mjs';

const SETTING_UP_MS = 120_000;

function wholeNumber(text) {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number above 0.');
  return Number(text);
}

const program = new Command('bench:voice')
  .option('--seconds <n>', 'how long each way is measured', wholeNumber, 30)
  .option('--streams <n>', 'streams for CPU and the start of a whisper', wholeNumber, 20)
  .option('--crowd <n>', 'streams for punctuality', wholeNumber, 100)
  .option('--profile <folder>', "writes each bot's CPU profile there")
  .parse();
const { seconds, streams, crowd, profile } = program.opts();
if (process.platform !== 'linux') program.error("This reads child processes' CPU time from /proc, so it needs Linux.");
if (spawnSync('ffmpeg', ['-version']).error) program.error('The usual way needs ffmpeg on PATH.');

/** A stretch of one simulated hunt. The streams' stretches are spread evenly from a hunt's start to its end. */
async function scriptFor(index) {
  const hunt = await simulateCues(`voice-${index}`);
  const place = (index * 0.618_034) % 1;
  const from = hunt[0].at + Math.round(place * Math.max(0, hunt.at(-1).at - hunt[0].at - seconds * 1000));
  // Simulated presses may fall on round times, and real ones fall anywhere between two packets.
  const steps = hunt
    .map((step, count) => ({ ...step, at: step.at - from + ((count * 7) % 20) }))
    .filter(({ at }) => at >= 0 && at < seconds * 1000);
  return { opening: hunt.findLast(({ at }) => at <= from).ambience, steps };
}

async function ask(child, message) {
  child.send(message);
  const signal = AbortSignal.timeout(SETTING_UP_MS + seconds * 1000);
  const died = once(child, 'exit').then(([code]) => Promise.reject(new Error(`A child process ended with ${code}`)));
  const [answer] = await Promise.race([once(child, 'message', { signal }), died]);
  return answer;
}

async function measure(way, scripts) {
  console.error(`${way}, ${scripts.length} streams…`);
  const discord = fork(new URL('discord.mjs', import.meta.url));
  const bot = fork(new URL('bot.mjs', import.meta.url), {
    env: { ...process.env, NODE_EXTRA_CA_CERTS: join(scratch, 'cert.pem') },
    execArgv: profile
      ? ['--cpu-prof', `--cpu-prof-dir=${profile}`, `--cpu-prof-name=${way}-${scripts.length}.cpuprofile`]
      : [],
  });
  try {
    const access = await ask(discord, { certificate, streams: scripts.length });
    const result = await ask(bot, { way, scripts, seconds, scratch, ...access });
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
  }
}

const percent = (share) => `${(share * 100).toFixed(2)}%`;

function row({ way, streams, coreShare, children, cued, played, startAt, onTime, liveShare }) {
  return {
    way,
    streams,
    'core a stream': percent(coreShare / streams),
    children,
    whispers: way === 'floor' ? '' : `${played} of ${cued}`,
    'start p50, p95': played > 0 ? `${startAt(0.5).toFixed(0)}, ${startAt(0.95).toFixed(0)} ms` : '',
    // The usual way falls silent between sounds, so its packets have no one schedule.
    'on time': way === 'usual' ? '' : percent(onTime),
    'mixed live': liveShare === undefined ? '' : percent(liveShare),
  };
}

const certificate = await makeCertificate();
const scratch = mkdtempSync(join(tmpdir(), 'deadair-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
writeFileSync(join(scratch, 'cert.pem'), certificate.cert);
const machine = `${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}, load ${loadavg()[0]} at the start`;

const scripts = [];
for (let index = 0; index < Math.max(streams, crowd); index++) scripts.push(await scriptFor(index));
const ours = await measure('ours', scripts.slice(0, streams));
const usual = await measure('usual', scripts.slice(0, streams));
const floor = await measure('floor', scripts.slice(0, streams));
const oursCrowded = await measure('ours', scripts.slice(0, crowd));
const floorCrowded = await measure('floor', scripts.slice(0, crowd));

const targets = [
  ["CPU, over the usual way's", ours.coreShare / usual.coreShare, 0.4],
  ["CPU, over the floor's", ours.coreShare / floor.coreShare, 1.8],
  ["Median start of a whisper, over the usual way's", ours.startAt(0.5) / usual.startAt(0.5), 0.5],
  [`Points of punctuality under the floor, at ${crowd} streams`, (floorCrowded.onTime - oursCrowded.onTime) * 100, 1],
  ['Whispers dropped', ours.cued - ours.played + oursCrowded.cued - oursCrowded.played, 0],
];
console.log(`${seconds} s each, on ${machine}`);
console.table([ours, usual, floor, oursCrowded, floorCrowded].map(row));
for (const [name, value, most] of targets) {
  console.log(`${value <= most ? 'met   ' : 'MISSED'} ${name}: ${Number(value.toFixed(2))} (at most ${most})`);
}
process.exitCode = targets.every(([, value, most]) => value <= most) ? 0 : 1;
