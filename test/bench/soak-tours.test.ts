import { describe, expect, it } from 'vitest';
import { seededDice } from '../../bench/rig/controls.mjs';
import { AIMS } from '../../bench/soak/coverage.mjs';
import { earnest, TOURS } from '../../bench/soak/plans.mjs';
import { evidenceFaults, postFaults, resultFaults, secrecyFaults } from '../../bench/soak/records.mjs';
import { MODES } from '../../src/features/index.js';
import { rehearse } from './rehearsal.mjs';

const MOST_TRIES = 6;
/** A rehearsal has no companions. */
const OUT_OF_REACH = ["a companion's evidence"];

const rehearsed = new Map();
function rehearsal(tour, nth) {
  const seed = `${tour}${nth}`;
  if (!rehearsed.has(seed)) rehearsed.set(seed, rehearse(TOURS[tour], seed));
  return rehearsed.get(seed);
}

const faultsOf = ({ crew, rows, result }) => [
  ...secrecyFaults(crew.stored),
  ...evidenceFaults(crew, rows),
  ...resultFaults(crew, result),
];

it.each(Object.keys(TOURS))('sees what the %s tour is for, and its audit finds nothing wrong', async (tour) => {
  let unseen = AIMS[tour].filter((aim) => !OUT_OF_REACH.includes(aim));
  for (let nth = 0; nth < MOST_TRIES && unseen.length > 0; nth++) {
    const played = await rehearsal(tour, nth);
    expect(faultsOf(played)).toEqual([]);
    unseen = unseen.filter((aim) => !played.seen.includes(aim));
  }
  expect(unseen).toEqual([]);
});

it('sends crews on each tour before any is repeated, and then into every mode with members enough', () => {
  const [played, dice] = [[], seededDice('plans')];
  const next = (seen) => played[played.push(earnest(dice, { played, underWay: [], seen: new Set(seen) })) - 1];
  expect(Object.keys(TOURS).map(() => next([]).tour)).toEqual(Object.keys(TOURS));
  const all = Object.values(AIMS).flat();
  expect(next(all.filter((aim) => aim !== 'a crew driving away')).tour).toBe('fieldwork');
  for (const { id, leastMembers = 1 } of MODES) {
    const { mode, members } = next(all);
    expect([mode, members >= leastMembers]).toEqual([id, true]);
  }
});

it.each([
  [['Moth is taken', 'One', 'Two'], 1, []],
  [['One'], 0, ['wrong report']],
  [['One', 'One', 'Two'], 1, ['wrong report']],
  [['Moth is taken', 'Moth is taken', 'One', 'Two'], 2, ['doubled announcement']],
  [['Moth is taken', 'One', 'Two'], 0, ['doubled announcement']],
])('audits the posts %j, with %i taken', (posts, taken, faults) => {
  expect([...postFaults(posts, 'One\nTwo', taken)].map((fault) => fault.split(':')[0])).toEqual(faults);
});

describe('the audit of Possessed', () => {
  async function wholeHunt() {
    for (let nth = 0; nth < MOST_TRIES; nth++) {
      const played = await rehearsal('possessed', nth);
      if (AIMS.possessed.every((aim) => played.seen.includes(aim))) return played;
    }
    throw new Error('No hunt had a reading, a report and a result apart');
  }

  it('notices a reading that is logged early, never or twice', async () => {
    const { live, log } = (await wholeHunt()).crew.stored;
    const going = { ...live, hunt: { ...live.hunt, phase: { status: 'investigation' } } };
    const spoilt = [
      { live: going, log },
      { live, log: log.slice(0, -1) },
      { live, log: [...log, log.at(-1)] },
    ];
    for (const stored of spoilt)
      expect([...secrecyFaults(stored)]).toEqual([expect.stringMatching(/private readings/)]);
  });

  it('notices a report that is lost or doubled', async () => {
    const { crew, rows } = await wholeHunt();
    const reports = rows.filter(({ tool }) => tool === 'report');
    const others = rows.filter((row) => !reports.includes(row));
    expect([...evidenceFaults(crew, others)].join()).toMatch(/lost evidence: m\d has 0 report rows/);
    expect([...evidenceFaults(crew, [...rows, ...reports])].join()).toMatch(/doubled evidence: m\d has \d report rows/);
  });

  it("notices the possessed being given the crew's result", async () => {
    const { crew, result } = await wholeHunt();
    const players = result.players.map(({ won, score, ...shared }) => shared);
    expect([...resultFaults(crew, { ...result, players })]).toEqual([expect.stringMatching(/^wrong result/)]);
  });
});
