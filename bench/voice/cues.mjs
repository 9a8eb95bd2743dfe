import { loadBuiltInPack } from '../../dist/src/packs/load.js';
import { simulateHunt } from '../../dist/src/simulation/simulation.js';

/** Past this many, streams play other stretches of the same hunts. */
const DISTINCT = 20;

/** What the voice channel is asked to play, and when, during one Standard hunt by a careful crew of three. */
export async function simulateCues(seed) {
  const moments = [];
  const listener = { changed: ({ board, ambience }, cues) => void moments.push({ at: board.now, ambience, cues }) };
  await simulateHunt({
    seed,
    player: 'careful',
    crew: 3,
    difficulty: 'standard',
    content: loadBuiltInPack(),
    listener,
  });
  return moments;
}

/** A stretch of one simulated hunt. The streams' stretches are spread evenly from a hunt's start to its end. */
function scriptFor(hunt, index, seconds) {
  const place = (index * 0.618_034) % 1;
  const from = hunt[0].at + Math.round(place * Math.max(0, hunt.at(-1).at - hunt[0].at - seconds * 1000));
  // Simulated presses may fall on round times, and real ones fall anywhere between two packets.
  const steps = hunt
    .map((step, count) => ({ ...step, at: step.at - from + ((count * 7) % 20) }))
    .filter(({ at }) => at >= 0 && at < seconds * 1000);
  return { opening: hunt.findLast(({ at }) => at <= from).ambience, steps };
}

export async function simulateHunts(streams) {
  const hunts = [];
  while (hunts.length < Math.min(streams, DISTINCT)) hunts.push(await simulateCues(`voice-${hunts.length}`));
  return hunts;
}

export const scriptsFor = (hunts, streams, seconds) =>
  Array.from({ length: streams }, (_, index) => scriptFor(hunts[index % hunts.length], index, seconds));
