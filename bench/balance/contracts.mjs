import { twistsOpen } from '../../dist/src/features/contracts/offers.js';
import { game } from '../../dist/src/features/index.js';
import { BOUNTY } from '../../dist/src/features/nemesis/state.js';
import { meetNewThings } from './novelty.mjs';

const CAREFUL = { player: 'careful', difficulty: 'standard' };
const MOST_APART = 15;
/** A twist's points a hunt, beside those without one. Any more, and the rank that opens it would be an advantage. */
const MOST_PAID = 1.25;

const mean = (hunts, figure) => hunts.reduce((sum, hunt) => sum + figure(hunt), 0) / hunts.length;
const wins = (hunts) => 100 * mean(hunts, ({ won }) => Number(won));
const share = (value) => `${value.toFixed(1)}%`;

/** The targets of sites, twists and what is new. Sites are read from the hunts that the ghosts' figure needs anyway. */
export async function* measureContracts(play) {
  const plain = await play(CAREFUL, 3);
  const [usual, usualPoints] = [wins(plain), mean(plain, ({ points }) => points)];
  const near = (rate) => Math.abs(rate - usual) <= MOST_APART;
  const target = `within ${MOST_APART} of ${share(usual)}`;
  for (const site of [...new Set(plain.map((hunt) => hunt.site))].sort()) {
    const rate = wins(plain.filter((hunt) => hunt.site === site));
    yield { label: `careful wins at ${site}`, figure: share(rate), target, met: near(rate) };
  }
  for (const { id, multiplier, bounty = 0 } of [
    ...twistsOpen(game),
    { id: 'nemesis', multiplier: 1, bounty: BOUNTY },
  ]) {
    const hunts = await play({ ...CAREFUL, opening: { twist: id } }, 0.3);
    const [rate, paid] = [wins(hunts), mean(hunts, ({ points, won }) => points + (won ? bounty : 0)) / usualPoints];
    const met = near(rate) || (rate < usual && paid >= 1);
    yield {
      label: `careful wins with ${id}, ×${multiplier}`,
      figure: share(rate),
      target: `${target}, or paid for`,
      met,
    };
    yield {
      label: `points a hunt with ${id}, of those without`,
      figure: share(100 * paid),
      target: `${100 * MOST_PAID}% at most`,
      met: paid <= MOST_PAID,
    };
  }
  const members = await meetNewThings(Math.ceil(plain.length / 300));
  const newIn = (from, to) => members.map((hunts) => hunts.slice(from - 1, to).filter((met) => met.length > 0).length);
  for (const [from, to, least] of [
    [1, 10, 9],
    [40, 50, 6],
  ]) {
    const fewest = Math.min(...newIn(from, to));
    const label = `hunts ${from}–${to} with something new, least of ${members.length} members`;
    yield { label, figure: String(fewest), target: `${least} or more`, met: fewest >= least };
  }
}
