// The bot's voice beside the usual way and the floor.
import { spawnSync } from 'node:child_process';
import { atMost } from '../play/report.mjs';
import { scriptsFor, simulateHunts } from './cues.mjs';
import { measure } from './measure.mjs';

export const DEFAULTS = { seconds: 30, streams: 20, crowd: 100 };
export const NEEDS_FFMPEG = 'The usual way of playing sound needs ffmpeg on PATH.';
export const hasFfmpeg = () => !spawnSync('ffmpeg', ['-version']).error;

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

export async function compareWays({ seconds, crowdSeconds = seconds, streams, crowd, profile }) {
  const hunts = await simulateHunts(Math.max(streams, crowd));
  const run = (way, count, seconds) => measure(way, scriptsFor(hunts, count, seconds), { seconds, profile });
  const ours = await run('ours', streams, seconds);
  const floor = await run('floor', streams, seconds);
  const usual = await run('usual', streams, seconds);
  const oursCrowded = await run('ours', crowd, crowdSeconds);
  const floorCrowded = await run('floor', crowd, crowdSeconds);
  console.table([ours, usual, floor, oursCrowded, floorCrowded].map(row));
  const pointsUnder = (floorCrowded.onTime - oursCrowded.onTime) * 100;
  return [
    atMost("CPU, over the usual way's", ours.coreShare / usual.coreShare, 0.25),
    atMost("CPU, over the floor's", ours.coreShare / floor.coreShare, 1.3),
    atMost("Median start of a whisper, over the usual way's", ours.startAt(0.5) / usual.startAt(0.5), 0.5),
    atMost(`Points of punctuality under the floor, at ${crowd} streams`, pointsUnder, 5),
    atMost('Whispers dropped', ours.cued - ours.played + oursCrowded.cued - oursCrowded.played, 0),
  ];
}

/** As a part of `npm run bench`. A hundred streams give punctuality enough packets in half the time. */
export function voiceStreams({ profile }) {
  return compareWays({ ...DEFAULTS, crowdSeconds: DEFAULTS.seconds / 2, profile });
}
