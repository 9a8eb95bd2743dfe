import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { Dice } from '../../../src/engine/index.js';
import { keepsakeRoom } from '../../../src/features/sending/rules.js';
import { exposureOf } from '../../../src/features/stalk/exposure.js';
import { builtInPack, stagedHunt } from '../../support/hunt.js';
import { playbills, playThrough } from '../../support/play.js';
import { Thumb, thumbsAt } from '../../support/thumb.js';

const CONTROL_NAMES =
  /Move to…|Look at…|More…|Spirit Box|Camera|Thermal|Journal|Back|Bag|Case\b|Exits|Stance|Observe|Knob [AB]|Name the ghost|Keep still|Begin/g;

/** Home screens from all through some hunts, and from a few of those moments every other screen too. */
async function panelsOf(hints: boolean, runs: number) {
  const panels = [];
  for (const bill of fc.sample(playbills, { seed: 15, numRuns: Number(process.env.FUZZ_RUNS ?? runs) })) {
    const dice = Dice.seeded(bill.seed);
    const setup = { ...bill, style: 'careful', randomness: 15, players: 1 + (bill.players % 3), never: ['stop'] };
    for (const moment of await playThrough({ ...setup, settings: { hints } })) {
      const thumb = thumbsAt(moment, builtInPack)[0];
      const rare = moment.hunt.features.stalk.threat.status !== 'calm' || moment.hunt.features.ballot.name;
      if (thumb && dice.percent(rare ? 50 : 15)) panels.push(...(dice.percent(5) ? thumb.everyScreen() : [thumb]));
    }
  }
  return panels
    .map((thumb) => ({ thumb, hint: thumb.hint, view: thumb.game.view(thumb.seat) }))
    .filter(({ hint }) => hint);
}

const boldIn = (hint) => [...hint.matchAll(/\*\*(.+?)\*\*/g)].map(([, name]) => name.replaceAll('\\', ''));

describe('the 👉 line, with hints on', () => {
  let panels;
  beforeAll(async () => {
    panels = await panelsOf(true, 10);
  }, 240_000);

  it('names only controls that are on the screen, and can be pressed', () => {
    expect(new Set(panels.map(({ hint }) => hint.replace(/\*\*.+?\*\*/g, ''))).size).toBeGreaterThan(30);
    for (const { thumb, hint } of panels) {
      const offered = [
        ...thumb.labels,
        ...thumb.controls.flatMap(({ options = [] }) => options.map(({ label }) => label)),
      ];
      const named = [...boldIn(hint), ...(hint.match(CONTROL_NAMES) ?? [])];
      expect(
        named.filter((name) => !offered.some((label) => label === name || label.endsWith(`: ${name}`))),
        hint,
      ).toEqual([]);
    }
  });

  it('never recommends the worse of two choices in a stalk', () => {
    const advised = new Set();
    for (const { thumb, hint, view } of panels.filter(({ view }) => view.peril)) {
      const { places, stillChance, escape: odds } = view.peril;
      const [choice = 'Stay'] = boldIn(hint);
      const [verb, name] = choice.split(': ');
      const safest = Math.max(stillChance, ...places.map(({ chance }) => chance));
      const door = view.room.doors.find((each) => each.name === name)?.id;
      advised.add(odds ? 'found' : verb);
      if (odds && door) expect(odds.doors[door], hint).toBe(Math.max(...Object.values(odds.doors)));
      else if (odds) expect(odds.standing, hint).toBeGreaterThanOrEqual(Math.max(...Object.values(odds.doors)));
      else if (verb === 'Hide') expect(places.find((place) => place.name === name).chance, hint).toBe(safest);
      else if (verb === 'Keep still') expect(stillChance, hint).toBe(safest);
      else if (verb === 'Run') {
        expect(
          view.heard.filter(({ who, place }) => !who && place.id === door && place.kind === 'in'),
          hint,
        ).toEqual([]);
        if (!view.room.doors.find(({ id }) => id === door).hiding) expect(view.sending.readyAt, hint).toBeUndefined();
      } else if (hint.startsWith('Stay')) {
        // Long enough to have got their breath back.
        const { stage, hunt } = thumb.game;
        const rested = { ...stage, hunt: { ...hunt, now: hunt.now + 5000 } };
        expect(100 - exposureOf(rested, thumb.game.player(thumb.seat)), hint).toBe(safest);
      }
    }
    expect([...advised]).toEqual(expect.arrayContaining(['Hide', 'Keep still', 'Run', 'Stay', 'found']));
  });

  it('leads only nearer to what the sending needs', () => {
    const leading = panels.filter(({ hint }) => /Go to the|Move to…/.test(hint));
    expect(leading.length).toBeGreaterThan(10);
    for (const { thumb, hint, view } of leading) {
      const { layout, stage, hunt } = thumb.game;
      const goal = view.sending.goal === 'keepsake' ? keepsakeRoom(stage) : hunt.ghost.favourite;
      const { id, rooms } = view.room.ways.find(({ name }) => name === boldIn(hint).at(-1));
      expect(layout.doors(id, goal), hint).toBe(layout.doors(view.room.id, goal) - rooms);
    }
  });

  it('does not tell someone whose hiding place is known to stay', () => {
    const game = stagedHunt({ difficulty: 'novice' }).placeGhost('attic').place(0, 'hall');
    game.edit(({ players }) => players[0].features.stalk.usedPlaces.push('closet')).warn();
    expect(new Thumb(game).press('Hide: The closet').hint).not.toMatch(/Stay/);
  });

  it('sends a late joiner to the spare tools before the site', () => {
    for (const hints of [true, false]) {
      const game = stagedHunt({ settings: { hints } });
      game.act(1, { kind: 'join' });
      const thumb = new Thumb(game, 1);
      expect(thumb.hint).toMatch(hints ? /Take: Camera/ : /Equip yourself/);
      expect(thumb.press('Take: Camera', 'Take: Thermal').hint).not.toMatch(/Take|Equip/);
    }
  });
});

describe('the 👉 line, with hints off', () => {
  it('names the goal, and never a control, a room or the ghost', { timeout: 240_000 }, async () => {
    const panels = (await panelsOf(false, 5)).filter(({ view }) =>
      ['investigation', 'sending'].includes(view.board.phase.status),
    );
    expect(new Set(panels.map(({ hint }) => hint)).size).toBeGreaterThan(8);
    for (const { thumb, hint } of panels) {
      const names = [...thumb.game.stage.layout.indoors, ...builtInPack.ghosts].map(({ name }) => name);
      expect(
        [...boldIn(hint), ...(hint.match(CONTROL_NAMES) ?? []), ...names.filter((name) => hint.includes(name))],
        hint,
      ).toEqual([]);
    }
  });
});
