import { describe, expect, it } from 'vitest';
import { PHONE_HEIGHT, panelHeight } from '../../../src/discord/panel/height.js';
import { TIME_TO_CHOOSE } from '../../../src/features/events/rules.js';
import { haunting } from '../../../src/features/events/state.js';
import { caselessPack, type TestHunt } from '../../support/hunt.js';
import { Thumb } from '../../support/thumb.js';
import { choose, EVENTS, facing, madeUp, nearGhost, outcomeOf, packWith, setAgitation, untilEvent } from './staging.js';

const nameOf = (id: string) => caselessPack.ghosts.find((ghost) => ghost.id === id).name;

/** Strikes out every other suspect. */
function leaving(game: TestHunt, ...ghosts: string[]) {
  game.edit((hunt) => Object.assign(hunt, { suspects: [...new Set([...hunt.suspects, ...ghosts])] }));
  for (const ghost of game.board.suspects) game.act(0, { kind: 'strike', ghost, out: !ghosts.includes(ghost) });
  return game;
}

function snuffed(game: TestHunt) {
  return game.luckily(
    (lucky) => lucky.act(0, choose(0)),
    (lucky) => outcomeOf(lucky).habit !== undefined,
  );
}

describe('an event’s screen', () => {
  it('covers the open screen with two buttons, and gives it back with the outcome', () => {
    const game = nearGhost({ pack: packWith('row-of-buttons') });
    const thumb = new Thumb(game).press('Spirit Box');
    const box = thumb.labels;
    untilEvent(game);
    expect(thumb.labels).toEqual(['Steal one to throw', 'Give it one from your pocket']);
    expect(thumb.text).toMatch(/throws ×2\n.*Buttons are being laid out.*or do nothing/s);
    thumb.press('Steal one to throw');
    expect(thumb.labels).toEqual(box);
    expect(thumb.text).toMatch(/You take a heavy brass one.*\n-# One more thing to throw in a stalk. It is angrier./);
  });

  it.each([
    ['Comfort', (thumb) => thumb.press('More…', 'Comfort')],
    ['naming the ghost', (thumb) => thumb.press('More…', 'Journal', [/^Name the ghost/, 'onyx'])],
    ['leaving', (thumb) => thumb.press('More…', 'Crew', /^Leave/)],
  ])('never covers %s, and is there on going back', (_what, open) => {
    const game = nearGhost({ pack: packWith(madeUp('draught')) });
    const thumb = open(new Thumb(game));
    const { labels } = thumb;
    untilEvent(game);
    expect(thumb.labels).toEqual(labels);
    expect(thumb.press('Back').labels).toEqual(['Try it', 'Stand firm']);
  });

  it('never covers a conversation that a late press began', () => {
    const game = nearGhost({ pack: packWith(madeUp('draught')) });
    untilEvent(game.placeGhost('porch').place(0, 'lodge'));
    game.verb(0, 'talk', 'witness');
    expect(game.view().event).toBeDefined();
    expect(new Thumb(game).labels).toContain(game.view().talk.replies[0].text);
  });

  it('shows the line for doing nothing', () => {
    const game = facing(madeUp('draught'));
    game.pass(TIME_TO_CHOOSE);
    expect(new Thumb(game).text).toContain('It comes to nothing.');
  });

  it('shows a pack’s Markdown as typed', () => {
    const thumb = new Thumb(facing(madeUp('x', { outcome: '# *Loud*' }, { text: '**Boo** @everyone' })));
    expect(thumb.text).toContain('\\*\\*Boo\\*\\* @\u200beveryone');
    expect(thumb.press('Try it').text).toContain('\\# \\*Loud\\*');
  });

  it('gives one line to the others in the room, and none to anyone else', () => {
    const game = nearGhost({ players: 3, pack: packWith('row-of-buttons') });
    game.pass(25_000);
    untilEvent(game.place(1, 'study').place(2, 'parlour'));
    const line = `A row of buttons is growing towards ${game.view().callSign}'s foot.`;
    expect([0, 1, 2].map((seat) => new Thumb(game, seat).text.includes(line))).toEqual([false, true, false]);
    expect(new Thumb(game, 1).press('More…').text).not.toContain(line);
  });

  it('fits a phone, for every built-in event', () => {
    const game = leaving(facing('last-match', { pack: caselessPack }), 'onyx', 'banshee', 'shade');
    setAgitation(game, 80);
    for (const { id, text } of EVENTS) {
      const thumb = new Thumb(game.edit((hunt) => Object.assign(haunting(hunt).open, { event: id })));
      expect(thumb.text).toContain(text);
      expect(panelHeight(thumb.layout.parts), id).toBeLessThanOrEqual(PHONE_HEIGHT);
    }
  });

  it('has a view that holds no outcome', () => {
    expect(JSON.parse(JSON.stringify(facing('last-match').view().event.choices))).toEqual([
      { label: 'Light the candle', effects: [], test: 'candle' },
      { label: 'Smash the saucer, to throw', effects: ['gain-throw', 'noise'] },
    ]);
  });
});

describe('a test on an event’s screen', () => {
  it('has its emoji on its button alone', () => {
    expect(new Thumb(facing('last-match')).controls.map(({ emoji }) => emoji?.name)).toEqual(['🕯️', undefined]);
  });

  it.each([
    [['onyx', 'banshee'], 'Candle would tell Onyx (snuffs a candle) from Banshee.'],
    [['onyx', 'banshee', 'shade'], 'Candle would tell Onyx (snuffs a candle) from Banshee and Shade.'],
    [['wraith', 'onyx'], 'Candle would not tell Wraith and Onyx apart.'],
    [['onyx'], `Candle has nobody to tell ${nameOf('onyx')} from.`],
    [['onyx', 'banshee', 'shade', 'wraith'], 'This is the Candle test, and will anger it.'],
  ])('says whom it would tell apart, with %j left', (ghosts, line) => {
    expect(new Thumb(leaving(facing('last-match'), ...ghosts)).text).toContain(`-# 🕯️ ${line}`);
  });

  it('is told once to the player, and in the usual words to the crew', () => {
    const game = snuffed(facing('last-match', { players: 2 }));
    const [own, other] = [0, 1].map((seat) => new Thumb(game, seat).text);
    expect(own).toMatch(/🕯️ It has barely caught.*\n-# \*\*A habit: it snuffs a candle.\*\* It is angrier./);
    expect([own, other].map((text) => text.includes('snuffed the candle'))).toEqual([false, true]);
  });

  it('is still told if a warning wipes the outcome', () => {
    expect(new Thumb(snuffed(facing('last-match')).warn()).text).toContain('snuffed the candle');
  });
});
