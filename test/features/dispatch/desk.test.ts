import { describe, expect, it } from 'vitest';
import { PHONE_HEIGHT, panelHeight } from '../../../src/discord/panel/height.js';
import { pictureOf } from '../../../src/discord/panel/layout.js';
import { desk } from '../../../src/features/dispatch/state.js';
import { prowl } from '../../../src/features/hiding/state.js';
import { danger } from '../../../src/features/stalk/state.js';
import { draw } from '../../../src/pictures/draw.js';
import { altText } from '../../../src/pictures/picture.js';
import { requestFor } from '../../../src/pictures/request.js';
import { beginHunt, builtInPack, evidenceIn } from '../../support/hunt.js';
import { Thumb } from '../../support/thumb.js';
import { deskOf, staffed, stalked } from './staging.js';

const lights = (room) => ({ kind: 'flare-lights', room });
const bolt = (room) => ({ kind: 'bolt-room', room });
const SWEEP = { kind: 'sweep' };

function roomsEntered(game, ms) {
  const rooms = new Set();
  for (let passed = 0; passed < ms; passed += 500) {
    game.pass(500);
    rooms.add(game.hunt.ghost.room);
  }
  return [...rooms];
}

describe('the desk', () => {
  it('shows the whole plan, the crew and their meters to Dispatch alone', () => {
    const game = staffed();
    expect(deskOf(game).rooms).toHaveLength(game.stage.site.rooms.length);
    expect(deskOf(game).field).toMatchObject([{ callSign: 'Lantern', room: 'parlour', emf: game.view(0).emf.level }]);
    expect(game.view(0).desk).toBeUndefined();
    game.act(1, { kind: 'leave-desk' });
    expect(game.view(1).map.rooms.map(({ id }) => id)).toEqual(['van', 'porch']);
  });

  it('is whole in text', () => {
    const thumb = new Thumb(staffed(), 1).comfort({ plainText: true });
    expect(thumb.text).toMatch(/Lantern: Parlour.*Anger \*\*0%.*EMF: Lantern \*\*3/s);
    const plan = thumb.press('More…', 'Plan').readOn();
    for (const { name } of thumb.game.stage.site.rooms) expect(plan).toContain(`**${name}**`);
    expect(plan).toContain('**Parlour** · Lantern, 2 hiding places\n-# Doors: Hall, Study');
  });

  it('draws what it says, and fits a phone with five in the field', async () => {
    const game = stalked({ players: 6 });
    for (const seat of [2, 3, 4, 5]) game.place(seat, 'hall');
    const pixels = async () => (await draw(requestFor(pictureOf(new Thumb(game, 1).layout)))).frames[0].pixels;
    const before = await pixels();
    game.act(1, SWEEP);
    game.act(1, bolt('parlour'));
    game.pass(3000);
    const { layout } = new Thumb(game, 1);
    expect(altText(pictureOf(layout))).toMatch(/Lantern in Parlour.*A red blip over.*Kitchen.*Parlour is bolted/);
    expect(Buffer.from(await pixels()).equals(Buffer.from(before))).toBe(false);
    expect(panelHeight(layout.parts)).toBeLessThanOrEqual(PHONE_HEIGHT);
  });

  it('is pinged by kit, and never told what the ghost did with it', () => {
    const game = staffed().place(0, 'study');
    const [test] = game.board.kit.tests.filter(({ toHand }) => toHand).map(({ id }) => id);
    game.act(0, { kind: 'set-test', test });
    game.edit((hunt) => Object.assign(hunt.players[0], { room: 'porch' }));
    game.passUntil(() => deskOf(game).pings.length > 0);
    expect(deskOf(game).pings).toEqual([{ from: test, room: 'study', faint: false, at: game.hunt.now }]);
    expect(new Thumb(game, 1).text).toContain('something is in the **Study**');
    expect([game.board.kit.seen, evidenceIn(game.events)]).toEqual([[], []]);
  });

  it('puts a warning in front of whatever Dispatch was reading', () => {
    const thumb = new Thumb(staffed(), 1).press('Journal');
    thumb.game.pass(1000);
    thumb.game.warn();
    expect(thumb.text).toContain('It stalks');
    expect(thumb.press('Radio').labels).toContain('Hide in…');
  });

  it('is left out on Novice, and by a mode that does without it', () => {
    const has = (setup) => beginHunt({ pack: builtInPack, players: 3, ...setup }).board.features.includes('dispatch');
    expect(
      [{ veiled: true }, { veiled: true, difficulty: 'novice' }, { veiled: true, mode: 'lockdown' }].map(has),
    ).toEqual([true, false, false]);
  });
});

describe('the battery', () => {
  it('pays for each use, refuses what it cannot pay for, and gains a cell every 30 s', () => {
    const game = stalked();
    for (const action of [SWEEP, bolt('parlour'), lights('attic')]) game.act(1, action);
    expect(deskOf(game).cells).toBe(1);
    expect(game.refusal(1, bolt('hall'))).toBe('battery-low');
    game.place(0, 'van');
    expect(game.passUntil(() => deskOf(game).cells === 2)).toBe(30_000);
  });

  it('is for Dispatch alone, indoors, and bolts and sweeps only in a stalk', () => {
    const game = staffed();
    expect(game.refusal(0, lights('hall'))).toBe('not-dispatch');
    expect(['van', 'nowhere'].map((room) => game.refusal(1, lights(room)))).toEqual(['not-possible', 'not-possible']);
    expect([game.refusal(1, bolt('hall')), game.refusal(1, SWEEP)]).toEqual(['only-in-stalk', 'only-in-stalk']);
  });
});

describe('the lights', () => {
  it('draw a calm ghost from two doors and no further, and anger it', () => {
    const after = (room) => {
      const game = staffed();
      game.act(1, lights(room));
      game.pass(4000);
      return [
        game.hunt.ghost.room,
        /📡 (The lights dip|Nothing came)/.exec(new Thumb(game, 1).text)?.[1],
        danger(game.hunt).agitation > 0,
      ];
    };
    expect(['parlour', 'hall'].map(after)).toEqual([
      ['parlour', 'The lights dip', true],
      ['kitchen', 'Nothing came', true],
    ]);
  });

  it('draw it out of a search', () => {
    const game = stalked();
    game.passUntil(() => game.view(0).hiding.search);
    game.edit((hunt) => Object.assign(prowl(hunt).search, { manner: 'rummaging' }));
    new Thumb(game).press('Help');
    expect(new Thumb(game, 1).text).toContain('**It is in here.** The **Parlour**');
    game.act(1, lights('porch'));
    expect(game.view(0).notice.kind).toBe('drawn-off');
    expect(roomsEntered(game, 12_000)).toEqual(['parlour', 'hall', 'porch']);
    expect(game.view(0).peril.posture.status).toBe('hidden');
    expect(desk(game.hunt).turned).toBe(1);
  });
});

describe('a bolt', () => {
  it('keeps it out of a room, and lets the crew through', () => {
    const game = stalked();
    expect(roomsEntered(game.fork(), 14_000)).toContain('parlour');
    game.act(1, bolt('parlour'));
    expect(new Thumb(game).text).toContain('**Bolted**');
    expect(game.refusal(0, { kind: 'run', room: 'hall' })).toBeUndefined();
    expect(roomsEntered(game, 14_000)).not.toContain('parlour');
    expect(deskOf(game).pings).toMatchObject([{ from: 'bolt', room: 'parlour' }]);
    expect(new Thumb(game).text).toContain('The bolt holds');
  });

  it('shuts it in with whoever is there, to search again', () => {
    const game = stalked();
    game.passUntil(() => game.view(0).hiding.search);
    game.edit((hunt) => Object.assign(prowl(hunt).search, { manner: 'passing' })).act(1, bolt('parlour'));
    game.luckily(
      (one) => one.pass(8500),
      (one) => one.view(0).peril.posture.status === 'hidden',
    );
    expect(game.view(0).hiding.search).toBeUndefined();
    game.pass(1000);
    expect(game.view(0).hiding.search).toBeDefined();
  });

  it('is nothing to a ghost that walks through walls', () => {
    const game = stalked().edit((hunt) => hunt.featureIds.push('through-walls'));
    game.act(1, bolt('parlour'));
    expect(roomsEntered(game, 14_000)).toContain('parlour');
  });
});

describe('a sweep', () => {
  it('shows two rooms, in one of which it was 3 s ago, and the field team none', () => {
    const game = stalked();
    const field = game.fork();
    game.act(1, SWEEP);
    expect(deskOf(game).blip).toBeUndefined();
    expect(game.view(0)).toEqual(field.view(0));
    for (let pass = 0; pass < 3; pass++) {
      game.pass(0);
      const was = desk(game.hunt).sweep.sample;
      game.pass(3000);
      const { rooms } = deskOf(game).blip;
      expect(rooms).toContain(was);
      expect(game.layout.doors(...rooms)).toBe(1);
    }
    expect(game.hunt.ghost.room).toBe('parlour');
    expect(deskOf(game).blip.rooms).toContain('study');
  });
});
