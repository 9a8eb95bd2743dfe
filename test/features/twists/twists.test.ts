import { describe, expect, it } from 'vitest';
import { PHONE_HEIGHT, panelHeight } from '../../../src/discord/panel/height.js';
import { panelScreen } from '../../../src/discord/panel/panel.js';
import { playerAt } from '../../../src/engine/scene.js';
import { twistsOpen } from '../../../src/features/contracts/offers.js';
import { kit } from '../../../src/features/habits/kit.js';
import { game as rules } from '../../../src/features/index.js';
import { pressure } from '../../../src/features/pressure/rules.js';
import { walker } from '../../../src/features/site/state.js';
import { danger } from '../../../src/features/stalk/state.js';
import { mains } from '../../../src/features/twists/blackout.js';
import { reception } from '../../../src/features/twists/dead-radio.js';
import { flooded, lowRooms } from '../../../src/features/twists/flood.js';
import { strewn } from '../../../src/features/twists/last-crew.js';
import { loadBuiltInPack } from '../../../src/packs/load.js';
import { simulateHunt } from '../../../src/simulation/simulation.js';
import { createLog } from '../../../src/system/log.js';
import { textFor } from '../../../src/text/messages.js';
import { postureOf } from '../../support/danger.js';
import { beginHunt, builtInPack } from '../../support/hunt.js';
import { Thumb } from '../../support/thumb.js';
import { veiledHunt } from '../../support/veil.js';

const t = textFor();
const TWISTS = twistsOpen(rules).map(({ id }) => id);
const anger = (game) => danger(game.hunt).agitation;
const text = (game, seat = 0) => new Thumb(game, seat).text;

function angerFrom(game, action) {
  const fork = game.fork();
  fork.act(0, action);
  return anger(fork) - anger(game);
}

function afterStalk(game) {
  game
    .place(0, 'van')
    .stalk()
    .passUntil(() => game.threat === 'calm');
  return game;
}

describe('every twist', () => {
  it('is one of nine, told in a line and in full, and on the panel from the first step', () => {
    expect(TWISTS).toHaveLength(9);
    for (const twist of TWISTS) {
      const thumb = new Thumb(beginHunt({ veiled: true, pack: builtInPack, twist, experience: 0 }));
      expect(t(`twist-${twist}.about`).length, twist).toBeLessThan(100);
      expect(thumb.text).toContain(t(`twist-${twist}.about`));
      expect(thumb.fork().press('More…', 'Contract').text).toContain(t(`twist-${twist}.rules`));
      thumb.press(thumb.labels[0]);
      expect(thumb.game.view().twist.line).toMatch(`twist-${twist}.`);
      expect(panelHeight(thumb.layout.parts), twist).toBeLessThanOrEqual(PHONE_HEIGHT);
    }
  });

  it('pays its multiplier for a win alone, and never on a custom mix', () => {
    const score = (game) => game.board.phase.debrief.score;
    const [plain, won] = [veiledHunt().send(), veiledHunt({ twist: 'follower' }).send()].map(score);
    expect(won.total / plain.total).toBeCloseTo(1.25, 2);
    const lost = score(veiledHunt({ twist: 'follower' }).send('wraith'));
    expect([lost.total > 0, lost.contract]).toEqual([true, undefined]);
    expect(score(veiledHunt({ twist: 'follower', settings: { difficulty: 'custom' } }).send()).contract).toBe(0);
  });

  it.each(TWISTS)('is played to a name by a scripted player and a companion, on panels that fit: %s', async (twist) => {
    const scenario = { player: 'careful', crew: 1, companions: ['strategist'], difficulty: 'standard', twist } as const;
    const panels = [];
    const listener = { changed: (snapshot) => panels.push(panelScreen(snapshot, 'member-0').parts) };
    const signs = [t(`twist-${twist}.emoji`), '⚡', '🌧️'];
    const showsIt = (parts) =>
      parts.some((part) => typeof part === 'string' && signs.some((sign) => part.includes(sign)));
    // The crew may be taken first, so this allows a few tries.
    for (const seed of ['a', 'b', 'c']) {
      const errors = [];
      const log = createLog('error', { write: (line) => void errors.push(line) });
      const played = await simulateHunt({ ...scenario, seed, content: loadBuiltInPack(), listener, log });
      expect([errors, ['solved', 'wrong', 'everyone-taken'].includes(played.ending)]).toEqual([[], true]);
      expect(played.report).toContain(`**Twist:** ${t(`twist-${twist}`)}`);
      const heights = panels.filter(showsIt).map(panelHeight);
      expect(heights.filter((height) => height > PHONE_HEIGHT).length / heights.length).toBeLessThan(0.05);
      if (played.debrief.named) return;
    }
    expect.unreachable('No crew chose a name');
  });
});

describe('a blackout', () => {
  const dark = () => veiledHunt({ twist: 'blackout' }).edit((hunt) => Object.assign(mains(hunt), { room: 'hall' }));

  it('hides every hiding place until the fuse is thrown, and each stalk trips it', () => {
    const game = dark().place(0, 'hall');
    const places = () => game.fork().warn().view().peril.places.length;
    expect([game.view().room.dark, places()]).toEqual([true, 0]);
    expect(game.refusal(0, { kind: 'set-test', test: 'switch' })).toBe('no-power');
    new Thumb(game).press('Throw the fuse');
    expect([game.view().room.dark, places()]).toEqual([false, 1]);
    expect(afterStalk(game).place(0, 'hall').view().room.dark).toBe(true);
  });

  it('shows the way to the fuse box, which works only there', () => {
    const game = dark();
    expect(text(game)).toContain('**Hall**, by the Porch');
    expect(game.place(0, 'porch').refusal(0, { kind: 'meddle' })).toBe('not-here');
  });
});

describe('a storm', () => {
  it('covers noise while it thunders, and punishes it in a lull', () => {
    const game = veiledHunt({ twist: 'storm', players: 2 }).lock().place(1, 'study');
    const ask = { kind: 'ask', question: 'why' };
    const usual = angerFrom(veiledHunt({ players: 2 }).lock(), ask);
    expect([angerFrom(game, ask) > usual, text(game)]).toEqual([true, expect.stringContaining('A lull')]);
    game.pass(4000);
    expect([angerFrom(game, ask) < usual / 2, text(game)]).toEqual([true, expect.stringContaining('Thunder covers')]);
    game.act(0, ask);
    expect([game.view(1).heard, danger(game.hunt).lastNoise]).toEqual([[], undefined]);
  });

  it('drowns the next room, except for someone who stands still', () => {
    const heard = (listening) => {
      const game = veiledHunt({ twist: 'storm', players: 2 }).place(0, 'porch').place(1, 'parlour');
      game.edit((hunt) => Object.assign(walker(playerAt(hunt, 1)), { listening }));
      game.act(0, { kind: 'move', room: 'hall' });
      return game.view(1).heard.length;
    };
    expect([heard(false), heard(true)]).toEqual([0, 1]);
  });
});

describe('a flood', () => {
  const WING = ['scullery', 'cellar', 'parlour', 'kitchen'];
  const wet = () => veiledHunt({ twist: 'flood' }).edit((hunt) => Object.assign(lowRooms(hunt), { rooms: WING }));

  it('makes every step into it loud, and floats kit away', () => {
    const game = wet().drawOut().place(0, 'hall');
    game.act(0, { kind: 'stance', stance: 'crouch' });
    expect([
      angerFrom(game, { kind: 'move', room: 'porch' }),
      angerFrom(game, { kind: 'move', room: 'parlour' }) > 8,
    ]).toEqual([0, true]);
    const [piece] = kit(game.hunt).carried;
    expect(game.refusal(0, { kind: 'set-test', test: piece })).toBeUndefined();
    game.place(0, 'parlour');
    expect([piece, 'call'].map((test) => game.refusal(0, { kind: 'set-test', test }))).toEqual([
      'under-water',
      undefined,
    ]);
  });

  it('rises, and gives the ghost away only while it wades', () => {
    const game = wet();
    expect([flooded(game.hunt).length, game.view().twist.bearing]).toEqual([3, undefined]);
    game.pass(120_000);
    expect([flooded(game.hunt).length, game.view().twist.bearing.room]).toEqual([4, 'kitchen']);
  });
});

describe('a dead radio', () => {
  const cutOff = (setup = {}) =>
    veiledHunt({ twist: 'dead-radio', ...setup }).edit((hunt) =>
      Object.assign(reception(hunt), { rooms: ['van', 'attic'] }),
    );

  it('takes marks and the name only where there is a signal', () => {
    const game = cutOff().place(0, 'kitchen');
    const tried = () =>
      [
        { kind: 'mark', marks: { personality: 'shy' } },
        { kind: 'vote', ghost: 'onyx' },
      ].map((one) => game.refusal(0, one));
    expect([tried(), text(game)]).toEqual([
      ['no-signal', 'no-signal'],
      expect.stringContaining('**Attic**, by the Pantry'),
    ]);
    game.place(0, 'attic');
    expect(tried()).toEqual([undefined, undefined]);
  });

  it('places nobody who is alone without one, and carries no call to them or from them', () => {
    const game = cutOff({ players: 2 }).place(0, 'attic').place(1, 'hall');
    const rooms = () => game.board.crew.map(({ room }) => room);
    expect([rooms(), game.view(1).mayCall]).toEqual([['Attic', '?'], []]);
    game.act(0, { kind: 'radio-call', call: 'come' });
    expect([0, 1].map((seat) => text(game, seat).includes(t('call-come.says', { room: 'Attic' })))).toEqual([
      true,
      false,
    ]);
    game.place(0, 'hall');
    expect(rooms()).toEqual(['Hall', 'Hall']);
  });
});

describe('the last crew', () => {
  it('left every piece indoors, with one use, for whoever walks in', () => {
    const game = veiledHunt({ twist: 'last-crew' });
    const { pieces } = strewn(game.hunt);
    expect([new Set(pieces.map(({ room }) => room)).size, kit(game.hunt).carried]).toEqual([6, []]);
    expect(game.refusal(0, { kind: 'pack-kit', pieces: ['flour', 'bell'] })).toBe('kit-is-inside');
    for (const { room } of pieces.slice(0, 3)) game.place(0, room);
    const held = game.board.kit.tests.filter(({ id, toHand }) => toHand && pieces.some(({ piece }) => piece === id));
    expect(held.map(({ id, uses }) => [id, uses]).sort()).toEqual(
      pieces
        .slice(0, 3)
        .map(({ piece }) => [piece, 1])
        .sort(),
    );
    const [, , , { piece, room }] = pieces;
    expect(new Thumb(game).press('More…', 'Kit').text).toContain(
      `${t(`test-${piece}`)}: ${game.layout.room(room).name}`,
    );
  });
});

describe('a ghost that is close behind', () => {
  it('comes a room at a time, and is angered only by someone who stays', () => {
    const game = veiledHunt({ twist: 'follower' }).place(0, 'parlour');
    expect(game.passUntil(() => game.hunt.ghost.room === 'parlour')).toBe(16_000);
    expect(text(game)).toContain('It has caught up');
    const gone = game.fork().place(0, 'hall');
    for (const one of [game, gone]) one.pass(12_000);
    expect([anger(game) >= 25, anger(gone), gone.hunt.ghost.room]).toEqual([true, 0, 'hall']);
  });
});

describe('a light sleeper', () => {
  it('is slow to anger and shows it, and wakes badly', () => {
    const [game, usual] = [veiledHunt({ twist: 'light-sleeper' }).lock(), veiledHunt().lock()];
    const ask = { kind: 'ask', question: 'why' };
    expect(angerFrom(game, ask)).toBeLessThan(0.7 * angerFrom(usual, ask));
    expect(text(game.edit((hunt) => Object.assign(danger(hunt), { agitation: 70 })))).toContain('▰▰▰▱▱▱▱▱▱▱');
    expect([game, usual].map((one) => pressure(afterStalk(one).hunt).worse)).toEqual([4, 1]);
  });

  it('does not wake badly for the sending', () => {
    const game = veiledHunt({ twist: 'light-sleeper' }).name().place(0, 'hall').stalk();
    expect(pressure(game.hunt).worse).toBe(0);
  });
});

describe('clockwork', () => {
  it('stalks exactly when the panel says, whatever the crew does, and later for incense', () => {
    const game = veiledHunt({ twist: 'clockwork' }).lock().carry(0, 'incense');
    expect(angerFrom(game, { kind: 'ask', question: 'why' })).toBe(0);
    game.pass(45_000);
    const { until } = game.view().twist;
    const soothed = game.fork();
    soothed.act(0, { kind: 'use', item: 'incense' });
    expect(soothed.view().twist.until).toBe(until + 24_000);
    game.passUntil(() => game.threat === 'warning');
    expect(game.hunt.now).toBe(until);
  });
});

describe('a watchdog', () => {
  const withDog = (setup = {}) => veiledHunt({ twist: 'dog', ...setup });

  it('leads the way at heel, and gives away whoever stays with him', () => {
    const game = withDog().place(0, 'parlour');
    expect(text(game)).toContain('growls towards the **Study**');
    game.warn().act(0, { kind: 'hide', place: 'curtain' });
    expect(text(game)).toContain('Bosun will give this room away');
    game.passUntil(() => game.hunt.ghost.room === 'parlour');
    expect(postureOf(game)).toBe('found');
  });

  it('is a decoy where he is left, at the price of his howling', () => {
    const game = withDog().place(0, 'attic');
    new Thumb(game).press('Stay, Bosun');
    game.place(0, 'parlour').pass(20_000);
    expect(anger(game)).toBeGreaterThanOrEqual(10);
    game.stalk().passUntil(() => game.hunt.ghost.room === 'attic');
    expect([postureOf(game), game.view().twist.line]).toEqual(['exposed', 'twist-dog.quiet']);
  });

  it('cannot be kept in the van', () => {
    const game = withDog({ players: 2 });
    expect(game.refusal(0, { kind: 'meddle' })).toBe('dog-will-not-stay');
    expect(game.place(1, 'porch').view(1).twist.line).toBe('twist-dog.heel');
  });
});
