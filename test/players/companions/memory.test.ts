import { describe, expect, it } from 'vitest';
import { MINUTE } from '../../../src/engine/time.js';
import { danger, peril } from '../../../src/features/stalk/state.js';
import { memoryOf, principles } from '../../../src/players/companions/episodes.js';
import { newVectorCache, SurvivorMemory } from '../../../src/players/companions/memory.js';
import { assess, precautionFor, survivalOdds } from '../../../src/players/companions/threat.js';
import { contextOf } from '../../../src/players/investigator.js';
import { SimulatedArchive } from '../../../src/simulation/archive.js';
import { silentLog } from '../../../src/system/log.js';
import { textFor } from '../../../src/text/messages.js';
import { withCompanions } from '../../support/companions.js';
import { times } from '../../support/hunt.js';
import { episode, KEY, MEMBER, perform, remembering } from './stage.js';

const t = textFor();
const seenBy = (game) => contextOf(game.view(1), {});
const closeCall = (details = {}) => episode({ fate: 'escaped', ...details });

/** The Survivor is in the hall, has seen the way in, and the ghost's temper is high. */
function tense(setup = {}) {
  const game = withCompanions(['survivor'], { ...setup, settings: { agitation: 0, ...setup.settings } });
  for (const room of ['porch', 'parlour', 'hall']) game.place(1, room);
  return game.edit((hunt) => Object.assign(danger(hunt), { agitation: 80 }));
}

async function recollect(memories) {
  const recollection = new SurvivorMemory({ memories, adviser: {}, log: silentLog, t }, KEY, newVectorCache());
  await memories.list();
  return recollection;
}

describe('survival memory', () => {
  it('weighs a close call at 0.9 and a strategy that worked at 0.7', () => {
    expect(['escaped', 'taken', 'unfound'].map((fate) => memoryOf(t, episode({ fate })))).toMatchObject([
      { kind: 'close-call', importance: 0.9 },
      { kind: 'close-call', importance: 0.9 },
      { kind: 'strategy', importance: 0.7 },
    ]);
  });

  it('gains one memory from a stalk, which names nobody', async () => {
    const show = await perform(
      tense()
        .placeGhost('attic')
        .warn()
        .edit((hunt) => Object.assign(hunt.settings, { stalkSeconds: 8 })),
    );
    await show.pass(30_000);
    const memories = await show.memories.list();
    expect(memories).toMatchObject([{ kind: 'strategy', text: expect.stringContaining('I hid in the Hall') }]);
    expect(JSON.stringify(memories)).not.toMatch(new RegExp(`${MEMBER}|Lantern`));
  });

  it('keeps the stalk that ends the hunt, and the report with it', async () => {
    const game = tense().take(0).place(1, 'kitchen').stalk();
    game.edit(({ players, now }) =>
      Object.assign(peril(players[1]), { escapes: 9, posture: { status: 'found', takenAt: now + 9000 } }),
    );
    // Only the first try is gambled on, so dice that fail it are found by playing it out.
    const loses = (seed) => {
      const trial = game.fork(seed);
      trial.act(1, { kind: 'run', room: 'study' });
      return trial.ending;
    };
    const show = await perform(game.fork(times(20, (seed) => seed).find(loses)));
    await show.passUntil(() => show.snapshot.ended);
    await show.pass(1000);
    expect(await show.memories.list()).toMatchObject([{ text: expect.stringMatching(/Kitchen, and it took me/) }]);
    expect(show.snapshot.chat.unpostedReport).toContain('Everyone taken');
  });

  it('learns nothing from a dev hunt', async () => {
    const show = await perform(tense({ settings: { dev: true } }).warn());
    await show.pass(90_000);
    expect(show.presses.some(({ lessons }) => lessons)).toBe(true);
    expect(await show.memories.list()).toEqual([]);
  });

  it('starts with principles, and recalls the five that matter most', async () => {
    expect(principles(t)).toEqual(expect.arrayContaining((await recollect(remembering())).recall('a hiding place')));
    const rooms = ['Hall', 'Parlour', 'Attic', 'Pantry', 'Study', 'Cellar', 'Lodge'];
    const recollection = await recollect(remembering(...rooms.map((room) => closeCall({ room }))));
    const recalled = recollection.recall('Row House: I am in the Pantry');
    expect(recalled).toHaveLength(5);
    expect(recalled[0].text).toContain('Pantry');
  });

  it('gives odds that follow past hunts, from 0.1 to 0.9', async () => {
    expect([[], times(50, () => true), times(50, () => false)].map(survivalOdds)).toEqual([0.5, 0.9, 0.1]);
    expect((await recollect(remembering(episode(), closeCall(), episode({ fate: 'taken' })))).odds).toBe(0.6);
  });

  it('reads what version 0.1.0 stored', async () => {
    const stored = {
      kind: 'close-call',
      importance: 0.9,
      text: 'Row House, during the sending: I kept still in the Hall, and it found me. I barely got away.',
      outcome:
        '{"site":"Row House","sealed":true,"room":"Hall","moment":"sending","precaution":"withdraw","cover":"still","fate":"escaped"}',
    };
    const recollection = await recollect(new SimulatedArchive([{ ...stored, huntId: 'old', sequence: 0 }]));
    expect(recollection.episodes.map((each) => memoryOf(t, each))).toEqual([stored]);
  });

  it('plays on by its principles while the archive is down', async () => {
    const memories = { save: async () => undefined, list: () => Promise.reject(new Error('down')) };
    const show = await perform(tense(), { memories });
    await show.pass(10_000);
    expect(show.snapshot.chat.seats[1].briefing.join()).toContain('I remember');
    expect(show.logged.join()).toContain('without its memories');
  });
});

describe('a threat assessment', () => {
  it('grows with the ghost’s temper and with bad memories, and always has a mitigation', () => {
    const calm = assess(seenBy(withCompanions(['survivor']).place(1, 'porch')), []);
    const [afraid, haunted] = [[], [closeCall()]].map((episodes) => assess(seenBy(tense()), episodes));
    expect([calm.severity, afraid.severity, assess(seenBy(tense().warn()), []).severity]).toEqual([
      'low',
      'high',
      'critical',
    ]);
    expect(calm.probability).toBeLessThan(afraid.probability);
    expect(afraid.probability).toBeLessThan(haunted.probability);
    expect([calm.mitigations.length > 0, afraid.mitigations[0]]).toEqual([true, { kind: 'hide', room: 'Hall' }]);
  });
});

describe('when the ghost’s temper is high, the Survivor', () => {
  async function waitsIn(...episodes) {
    const show = await perform(tense(), { memories: remembering(...episodes) });
    await show.pass(MINUTE);
    return show.roomOf(1);
  }

  it('waits by the nearest hiding place if it remembers nothing, or nothing bad', async () => {
    expect([await waitsIn(), await waitsIn(episode(), episode())]).toEqual(['Hall', 'Hall']);
  });

  it('shuns a room in which it was found on this site', async () => {
    const inSending = closeCall({ moment: 'sending' });
    expect([await waitsIn(inSending), await waitsIn({ ...inSending, site: 'Elsewhere' })]).toEqual(['Parlour', 'Hall']);
  });

  it('goes to the van once hiding has failed it', async () => {
    expect(await waitsIn(closeCall({ room: 'Attic' }))).toBe('Van');
  });

  it('goes back to hiding if the walk to the van has proved worse', () => {
    const onTheWay = closeCall({ precaution: 'withdraw', cover: 'open' });
    expect(precautionFor(seenBy(tense()), [closeCall(), onTheWay, onTheWay])).toBe('shelter');
  });
});
