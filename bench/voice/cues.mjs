import { loadBuiltInPack } from '../../dist/src/packs/load.js';
import { simulateHunt } from '../../dist/src/simulation/simulation.js';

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
