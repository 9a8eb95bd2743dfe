import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { HABITS, testFor } from '../../../src/features/habits/content.js';
import { game } from '../../../src/features/index.js';
import { tellIds } from '../../../src/features/tells/tell.js';
import { FORMS } from '../../../src/features/tools/camera/rules.js';
import { PERSONALITIES } from '../../../src/features/tools/spirit-box/content.js';
import { THERMALS } from '../../../src/features/tools/thermal/rules.js';
import { tryPack } from '../../packs/samples.js';
import { builtInPack, noviceGhosts, openLobby, times } from '../../support/hunt.js';

/** The promises as the rules word them, read with no help from the code that deals the lists. */
function brokenPromises(suspects, veil) {
  const open = veil === 'camera' ? 'thermal' : 'camera';
  const alike = (among, ghost, ...fields) =>
    among.filter((other) => fields.every((field) => other[field] === ghost[field]));
  const listed = (mark) => suspects.filter((ghost) => [ghost.personality, ...ghost.alsoListedAs].includes(mark));
  const groups = new Set(suspects.map((ghost) => `${ghost.personality} ${ghost[open]}`));
  const everyMark = (holds) => PERSONALITIES.every((mark) => listed(mark).every((ghost) => holds(listed(mark), ghost)));
  const twinsOf = (ghost) => alike(suspects, ghost, 'personality', open).filter((other) => other !== ghost);
  const promises = {
    '10 to 12': suspects.length >= 10 && suspects.length <= 12,
    'a personality leaves 2 or 3': PERSONALITIES.every((mark) => [2, 3].includes(listed(mark).length)),
    'and the camera 1 or 2': everyMark((left, ghost) => alike(left, ghost, 'camera').length <= 2),
    'and both 1': everyMark((left, ghost) => alike(left, ghost, 'camera', 'thermal').length === 1),
    'no instrument alone': suspects.every((ghost) =>
      ['camera', 'thermal'].every((tool) => alike(suspects, ghost, tool).length > 1),
    ),
    'a liar believed leaves none': listed('contradictory').every((liar) =>
      alike(suspects, liar, 'camera', 'thermal').every(({ personality }) => personality === 'contradictory'),
    ),
    'groups of one or two': everyMark((left, ghost) => alike(left, ghost, open).length <= 2),
    '6 groups in 10': groups.size * 10 <= suspects.length * 6,
    'twins share one habit and no tell': suspects.every((ghost) =>
      twinsOf(ghost).every(
        ({ habits, tell }) =>
          tell !== ghost.tell && habits.filter((habit) => ghost.habits.includes(habit)).length === 1,
      ),
    ),
  };
  return Object.keys(promises).filter((promise) => !promises[promise]);
}

const suspectsOf = (pack, ids) => pack.ghosts.filter(({ id }) => ids.includes(id));
const brokenIn = (pack) => pack.lineups.flatMap(({ ghosts, veil }) => brokenPromises(suspectsOf(pack, ghosts), veil));
const open = (setup) => openLobby({ veiled: true, pack: builtInPack, ...setup });

const RATES = { aggressive: 75, lost: 45, chaotic: 55, shy: 35, contradictory: 75 };
const anyGhost = fc.record(
  {
    id: fc.oneof(
      fc.nat(99).map((number) => `new-${number}`),
      fc.constantFrom('zealot', 'fetch', 'medium', 'widow', 'courier'),
    ),
    personality: fc.constantFrom(...PERSONALITIES),
    camera: fc.constantFrom(...FORMS),
    thermal: fc.constantFrom(...THERMALS),
    tell: fc.constantFrom(...tellIds.all(game)),
    habits: fc.uniqueArray(fc.constantFrom(...HABITS), { minLength: 2, maxLength: 2, selector: testFor }),
    alsoListedAs: fc.constantFrom([], [], [], [], ['aggressive']),
  },
  { noNullPrototype: true },
);

describe('the suspects', () => {
  it('keep every promise in every list of the built-in pack', () => {
    expect(builtInPack.lineups.length).toBeGreaterThan(400);
    expect(brokenIn(builtInPack)).toEqual([]);
  });

  it('keep every promise in every list of any pack that loads, and leave out no ghost that it adds', () => {
    let loaded = 0;
    const property = fc.property(
      fc.uniqueArray(anyGhost, { minLength: 1, maxLength: 12, selector: ({ id }) => id }),
      (added) => {
        const ghosts = added.map((ghost) => ({
          ...ghost,
          name: ghost.id,
          blurb: 'New.',
          answerRate: RATES[ghost.personality],
          commonRate: 30,
        }));
        const outcome = tryPack({ ghosts });
        if (outcome.status === 'refused') return;
        const { pack } = outcome.loaded;
        expect(brokenIn(pack)).toEqual([]);
        expect(ghosts.filter(({ id }) => !pack.lineups.some((lineup) => lineup.ghosts.includes(id)))).toEqual([]);
        loaded += 1;
      },
    );
    fc.assert(property, { seed: 1, numRuns: 12, endOnFailure: true });
    expect(loaded).toBeGreaterThan(5);
  });

  it('would be caught if they did not', () => {
    expect(brokenPromises(noviceGhosts, 'camera')).toContain('6 groups in 10');
    const [{ ghosts, veil }] = builtInPack.lineups;
    expect(brokenPromises(suspectsOf(builtInPack, ghosts.slice(3)), veil)).toContain('10 to 12');
  });

  it('bring no ghost up twice as often as another', () => {
    const often = builtInPack.ghosts.map(({ id }) =>
      builtInPack.lineups.reduce((sum, { ghosts }) => sum + (ghosts.includes(id) ? 1 / ghosts.length : 0), 0),
    );
    expect(Math.max(...often)).toBeLessThan(2 * Math.min(...often));
  });

  it('give nothing away: the ghost is drawn evenly from among them', () => {
    const [lineup] = builtInPack.lineups;
    const pack = { ...builtInPack, lineups: [lineup] };
    const drawn = times(600, (seed) => open({ seed: `${seed}`, pack }).hunt.ghost.kind);
    const shares = lineup.ghosts.map((id) => (drawn.filter((kind) => kind === id).length * lineup.ghosts.length) / 600);
    expect(Math.min(...shares)).toBeGreaterThan(0.6);
    expect(Math.max(...shares)).toBeLessThan(1.4);
  });

  it('are the usual ten on Novice, with no veil', () => {
    const { board } = open({ difficulty: 'novice' });
    expect(board.suspects).toEqual(noviceGhosts.map(({ id }) => id));
    expect([board.veil, board.kit, board.pressure]).toEqual([undefined, undefined, undefined]);
  });

  it('include whichever ghost is chosen, on any difficulty', () => {
    for (const { id } of builtInPack.ghosts)
      for (const difficulty of ['novice', 'standard']) {
        const { hunt, board } = open({ ghost: id, difficulty });
        expect([hunt.ghost.kind, board.suspects.includes(id), !board.veil]).toEqual([
          id,
          true,
          difficulty === 'novice',
        ]);
      }
  });

  it('are the whole pack, with no veil, if it was compiled before there were lists', () => {
    const ghosts = noviceGhosts.map(({ habits, novice, ...ghost }) => ghost);
    const { board } = open({ pack: { ...builtInPack, ghosts, lineups: undefined } });
    expect([board.suspects.length, board.veil]).toEqual([10, undefined]);
  });
});
