import { describe, expect, it } from 'vitest';
import { panelHeight } from '../../../src/discord/panel/height.js';
import { curse } from '../../../src/features/cursed/state.js';
import { TESTS } from '../../../src/features/habits/content.js';
import { casebook } from '../../../src/features/habits/meeting.js';
import { MANNERS } from '../../../src/features/hiding/state.js';
import { LESSONS } from '../../../src/features/lessons/table.js';
import { applyPress } from '../../../src/hunts/press.js';
import { textFor } from '../../../src/text/messages.js';
import { openLobby, times } from '../../support/hunt.js';
import { Thumb } from '../../support/thumb.js';
import { searchedFor, veiledHunt } from '../../support/veil.js';
import { facing, madeUp } from '../events/staging.js';

const t = textFor();

/** The panel of a member in their nth veiled hunt, with fifty older ones behind them. */
function inHunt(nth, game, seat = 0) {
  const thumb = new Thumb(game, seat);
  if (nth) thumb.seats[seat].record = { hunts: 49 + nth, veiledHunts: nth - 1, collected: [] };
  return thumb;
}

const lessonsOn = ({ text }) => LESSONS.flatMap(({ id }) => (text.includes(`🎓 ${t(`teach-${id}`)}`) ? id : []));

/** Beside the ghost, with its personality marked. */
function marked(setup = {}) {
  const game = veiledHunt(setup).drawOut().place(0, 'kitchen');
  game.act(0, { kind: 'mark', marks: { personality: game.stage.ghost.personality } });
  return game;
}

function readOpenInstrument(game) {
  const kind = game.board.veil.tool === 'camera' ? 'thermal' : 'photo';
  return game.luckily(
    (fork) => fork.act(0, { kind }),
    ({ board }) => Object.values(board.journal.shown).some(Boolean),
  );
}

const withTwinsLeft = (setup = {}) => readOpenInstrument(marked(setup));

function afterTest(habit?, certain = false) {
  const game = withTwinsLeft();
  return game.edit((hunt) =>
    casebook(hunt).seen.push({ test: TESTS[0], room: 'kitchen', habit, certain, at: hunt.now }),
  );
}

function besidePapers() {
  const game = veiledHunt();
  const room = game.layout.indoors.find(({ id }) =>
    game
      .place(0, id)
      .view()
      .room.things.some(({ kind }) => kind === 'artifact'),
  );
  return game.place(0, room.id);
}

function besideCursedObject() {
  const game = veiledHunt({ experience: 2 });
  return game.place(0, curse(game.hunt).room);
}

const MOMENTS = {
  veil: () => openLobby({ veiled: true }),
  contracts: () => openLobby({ veiled: true, offers: { seed: 'offers', twists: [{ id: 'storm', multiplier: 2 }] } }),
  twins: withTwinsLeft,
  mark: () => readOpenInstrument(veiledHunt().drawOut().place(0, 'kitchen')),
  nothing: () => afterTest(),
  proof: () => afterTest('no-prints'),
  listening: () => searchedFor('listening'),
  rummaging: () => searchedFor('rummaging'),
  passing: () => searchedFor('passing'),
  peek: () => searchedFor('passing'),
  dare: () => searchedFor('listening', { players: 1 }),
  event: () => facing(madeUp('draught')),
  ask: () => veiledHunt().lock(),
  cursed: besideCursedObject,
  case: besidePapers,
  drive: () => withTwinsLeft().place(0, 'van'),
};

describe('a lesson', () => {
  it.each([
    ['veil', [1]],
    ['contracts', [4]],
    ['mark', [1, 2]],
    ['twins', [1, 2]],
    ['nothing', [1, 2]],
    ['proof', [1, 2]],
    ['listening', [1, 2]],
    ['rummaging', [1, 2]],
    ['passing', [1]],
    ['peek', [2, 3, 4]],
    ['event', [2]],
    ['dare', [3, 4]],
    ['ask', [2, 3]],
    ['cursed', [3, 4]],
    ['case', [3, 4]],
    ['drive', [4, 5]],
  ])('teaches %s at its moment, in veiled hunts %j alone', (id, hunts) => {
    const game = MOMENTS[id]();
    const taughtIn = times(7, (index) => index + 1).filter((nth) => lessonsOn(inHunt(nth, game)).includes(id));
    expect(taughtIn).toEqual(hunts);
  });

  it('has a moment staged here, and fits two lines of a phone', () => {
    expect(Object.keys(MOMENTS).sort()).toEqual(LESSONS.map(({ id }) => id).sort());
    const twoLines = panelHeight(['a\nb']);
    for (const { id } of LESSONS) expect(panelHeight([`🎓 ${t(`teach-${id}`)}`]), id).toBeLessThanOrEqual(twoLines);
  });

  it('waits for its moment', () => {
    for (const game of [veiledHunt(), veiledHunt().drawOut().place(0, 'porch').warn()])
      expect(lessonsOn(inHunt(undefined, game))).toEqual([]);
    expect(lessonsOn(inHunt(1, withTwinsLeft().warn()))).toEqual([]);
    expect(lessonsOn(inHunt(1, afterTest(undefined, true)))).not.toContain('nothing');
  });

  it('shows on whichever screen is open, and is gone for good at the next press', () => {
    const game = marked();
    const thumb = inHunt(1, game).press('More…', 'Journal');
    expect([game.board.journal.possible.length, lessonsOn(thumb)]).toEqual([3, []]);
    readOpenInstrument(game);
    game.pass(3000);
    expect([thumb.seats[0].screen.name, lessonsOn(thumb)]).toEqual(['journal', ['twins']]);
    expect(thumb.press('Kit').everyScreen().flatMap(lessonsOn)).toEqual([]);
  });

  it('teaches each manner at its first search alone', () => {
    const thumb = inHunt(1, searchedFor('listening')).press(/Hold breath/);
    const again = (manner) => lessonsOn(new Thumb(searchedFor(manner), 0, thumb.seats));
    expect(MANNERS.map(again)).toEqual([[], ['rummaging'], ['passing']]);
    expect(lessonsOn(inHunt(undefined, searchedFor('passing')).press('Peek'))).not.toContain('passing');
    expect(lessonsOn(inHunt(1, searchedFor('listening', { settings: { hints: true } })))).toEqual([]);
  });

  it('is not spent by a press that could not have followed reading it', () => {
    const thumb = inHunt(1, openLobby({ veiled: true }));
    const pressed = (press) =>
      applyPress(thumb.live, { memberId: 'm0', ...press }, thumb.game.pack).live.seats[0].taught;
    const screen = { name: 'suspects' };
    expect(pressed({ screen, spent: 0 })).toEqual(['veil']);
    expect(pressed({ screen, spent: 0, unseen: true })).toBeUndefined();
    expect(pressed({ action: { kind: 'photo' }, spent: 0 })).toBeUndefined();
    expect(pressed({ action: { kind: 'close-crew', closed: true } })).toBeUndefined();
  });

  it('teaches a seat with no record everything, one at a time', () => {
    const thumb = inHunt(undefined, withTwinsLeft().place(0, 'van'));
    const seen = [lessonsOn(thumb), lessonsOn(thumb.press('More…')), lessonsOn(thumb.press('Back'))];
    expect(seen).toEqual([['twins'], ['drive'], []]);
  });

  it('goes by each member, and changes nothing in the hunt', () => {
    const game = withTwinsLeft({ players: 2 });
    const [learner, veteran] = [inHunt(1, game.fork()), inHunt(9, game.fork())];
    expect([learner, veteran, inHunt(1, game, 1)].map(lessonsOn)).toEqual([['twins'], [], ['twins']]);
    expect(learner.press('More…').game.hunt).toEqual(veteran.press('More…').game.hunt);
  });

  it('never shows without the veil', () => {
    const thumb = inHunt(undefined, openLobby({ difficulty: 'novice', veiled: true }));
    expect(thumb.text).not.toContain('🎓');
    expect(thumb.press('Begin').seats[0].taught).toBeUndefined();
  });
});
