import { describe, expect, it } from 'vitest';
import { PHONE_HEIGHT, panelHeight } from '../../../src/discord/panel/height.js';
import { Dice } from '../../../src/engine/dice.js';
import { inquiry } from '../../../src/features/case/inquiry.js';
import { masked, riddleFor, roomsLeft } from '../../../src/features/clues/riddle.js';
import { CLUE_EVERY } from '../../../src/features/clues/rules.js';
import { game as rules } from '../../../src/features/index.js';
import { sendGhost } from '../../../src/features/sending/tactics.js';
import { walker } from '../../../src/features/site/state.js';
import { mind } from '../../../src/features/talk/state.js';
import { furnishings } from '../../../src/features/things/state.js';
import { perform } from '../../players/companions/stage.js';
import { withCompanions } from '../../support/companions.js';
import { beginHunt, builtInPack, cuesIn, rowHouse, rowHousePack, stagedHunt, times } from '../../support/hunt.js';
import { Thumb } from '../../support/thumb.js';

const PEACE = { veiled: true, experience: 0, settings: { agitation: 0 } };
const keptIn = (game, room, thing) =>
  game.edit((hunt) => Object.assign(furnishings(hunt), { stash: { [thing]: 'keepsake' }, keepsakeRoom: room }));
/** The keepsake is in the pantry crock, and the ghost is out of the way. */
const staged = (setup = {}) => keptIn(stagedHunt({ ...PEACE, ...setup }), 'pantry', 'crock').placeGhost('cellar');
const tell = (game, seat, id) =>
  game.edit(({ players }) => mind(players[seat]).facts.push({ id, at: 0, from: 'test' }));
const heard = (game) => game.board.clues.heard.flatMap(({ clues }) => clues);
const spotsOn = (site) =>
  site.rooms.flatMap(({ id, things }) => things.filter(({ hidden }) => !hidden).map((thing) => [id, thing.id]));

/** Plays seat 0 until it has the keepsake, and gives the rooms that it set out for. */
function search(game) {
  const moves = [];
  while (game.board.phase.carrier === undefined) {
    const action = game.view().journey ? undefined : sendGhost(game.view());
    if (action) game.act(0, action);
    if (action?.kind === 'move') moves.push(action.room);
    game.pass(2000);
    expect(game.ending).toBeUndefined();
  }
  return moves;
}

describe('the pull', () => {
  it('does not lead to a keepsake that has never been found, even from next door', () => {
    const game = tell(staged(), 0, 'ghost.keepsake').place(0, 'kitchen').name();
    expect(game.view().sending).toMatchObject({ goal: 'keepsake', pulled: false, door: undefined });
    const thumb = new Thumb(game);
    expect(thumb.text).not.toContain('draws you');
    expect(JSON.stringify(thumb.controls)).not.toContain('this way');
    expect(game.view().map.rooms.find(({ id }) => id === 'pantry').marks).toContain('keepsake');
  });

  it('still leads to the favourite room, and back to a keepsake that was dropped', () => {
    const game = staged().name().place(0, 'pantry');
    game.verb(0, 'search', 'crock');
    expect(game.view().sending).toMatchObject({ goal: 'favourite', door: { id: 'kitchen' } });
    game.act(0, { kind: 'drop', item: 'keepsake' });
    expect(game.place(0, 'hall').view().sending).toMatchObject({ goal: 'keepsake', door: { id: 'parlour' } });
    expect(game.board.clues).toBeUndefined();
  });

  it('stays, with no clues, where there are hints or there is no veil', () => {
    for (const setup of [{ settings: { hints: true } }, { veiled: false }]) {
      const game = staged(setup).place(0, 'kitchen').name();
      expect(game.view().sending.door.id).toBe('pantry');
      expect(game.board.clues).toBeUndefined();
    }
  });
});

describe('the clues', () => {
  it('are true, leave two or three rooms at first, and end with the room, on every site', () => {
    for (const site of builtInPack.sites) {
      for (const mode of ['hunt', 'lockdown']) {
        const { stage } = beginHunt({ ...PEACE, pack: builtInPack, site: site.id, mode });
        for (const { id } of stage.layout.indoors) {
          for (const sayings of times(6, (seed) => riddleFor(stage, id, Dice.seeded(`${seed}`)))) {
            expect([2, 3], `${site.id} ${id}`).toContain(roomsLeft(stage, sayings[0]).length);
            expect(roomsLeft(stage, sayings.flat())).toEqual([id]);
            expect(sayings.at(-1)[0]).toMatchObject({ kind: 'room', id });
            expect(JSON.stringify(sayings.slice(0, -1))).not.toContain(`"${id}"`);
          }
        }
      }
    }
  });

  it('say what the map shows', () => {
    const { stage } = staged();
    const all = times(20, (seed) => riddleFor(stage, 'cellar', Dice.seeded(`${seed}`))).flat(2);
    expect(new Set(all.map((clue) => JSON.stringify(clue)))).toEqual(
      new Set(
        [
          { kind: 'part', part: 'back', from: 6, to: 7, name: 'Van' },
          { kind: 'beside', id: 'scullery', name: 'Scullery' },
          { kind: 'light', dark: true },
          { kind: 'doors', doors: 1 },
          { kind: 'room', id: 'cellar', name: 'Cellar' },
        ].map((clue) => JSON.stringify(clue)),
      ),
    );
  });

  it('keep the room’s name out of the name of what holds it', () => {
    expect(masked('Old kitchen dresser', 'Kitchen')).toBe('Old … dresser');
    expect(masked('Dresser', 'Kitchen')).toBe('Dresser');
  });

  it('come unasked at the naming, and then every 40 s', () => {
    const game = staged();
    expect(game.board.clues).toBeUndefined();
    game.name();
    expect(cuesIn(game.events)).toContain('static');
    expect(game.board.clues).toMatchObject({ holder: 'The crock', more: true });
    expect(rules.parse(JSON.parse(JSON.stringify(game.hunt)), game.pack)).toEqual(game.hunt);
    game.passUntil(() => !game.board.clues.more);
    expect(game.board.clues.heard.map(({ at }) => at)).toEqual(times(4, (index) => index * CLUE_EVERY));
    expect(new Thumb(game).text).toContain('…THE PANTRY… THE PANTRY… PLEASE');
  });

  it('wait for a stalk to end', () => {
    const game = staged({ settings: {} }).name();
    game.pass(CLUE_EVERY - 1000);
    game.warn().passUntil(() => game.threat === 'calm');
    game.pass(0);
    expect(game.hunt.now).toBeGreaterThan(CLUE_EVERY);
    expect(game.board.clues.heard.map(({ at }) => at)).toEqual([0, game.hunt.now]);
  });

  it('are told to the whole crew once in full, and kept in brief and in Notes', () => {
    const game = staged({ players: 2 }).place(1, 'hall').name();
    const [one, other] = [new Thumb(game), new Thumb(game, 1)];
    const whisper = (thumb) => /The box switches itself on.*\n.*/.exec(thumb.text)?.[0];
    expect(whisper(one)).toContain('…THE CROCK…');
    expect(whisper(other)).toBe(whisper(one));
    expect(one.press('Notes').text).toMatch(/…THE CROCK… \*what holds the keepsake\*\n….+… \*.+\*/);
    expect(whisper(one.press('Back'))).toBeUndefined();
    expect(one.text).toContain('-# 📻 The crock · ');
  });

  it('fit a phone', () => {
    for (const site of builtInPack.sites) {
      const game = beginHunt({ ...PEACE, pack: builtInPack, site: site.id });
      const busiest = site.rooms.toSorted((one, other) => other.exits.length - one.exits.length)[0];
      tell(game, 0, 'ghost.keepsake').place(0, busiest.id).name();
      for (let saying = 0; saying < 4; saying++) {
        expect(panelHeight(new Thumb(game).layout.parts)).toBeLessThanOrEqual(PHONE_HEIGHT);
        game.pass(CLUE_EVERY);
      }
    }
  });
});

describe('the right room', () => {
  it('stops a journey, and is never marked as tried', () => {
    const game = tell(staged(), 0, 'site.plan').place(0, 'study').name();
    game.act(0, { kind: 'move', room: 'attic' });
    game.pass(10_000);
    expect(game.player().room).toBe('pantry');
    expect(game.view().sending.tried).toEqual(['study', 'kitchen']);
    expect(JSON.stringify(new Thumb(game).controls)).toContain('not there');
  });

  it('says what to search, and that a lock can be forced', () => {
    const game = keptIn(staged(), 'study', 'safe').place(0, 'parlour').name();
    const thumb = new Thumb(game);
    expect(thumb.text).not.toContain('here it is');
    expect(thumb.press('Study').text).toContain('**The safe**, whispers the box, and here it is. It is locked, but');
    thumb.press('Force it (loud): The safe');
    expect(game.board.phase.carrier).toBe(0);
  });

  it('shows a holder that would be hidden', () => {
    const game = keptIn(staged(), 'cellar', 'brick').placeGhost('attic').name().place(0, 'cellar');
    expect(new Thumb(game).labels).toContain('Search: The brick');
  });
});

describe('the keepsake', () => {
  it('is overlooked until someone has a reason to look', () => {
    function finds(game) {
      game.verb(0, 'search', 'crock');
      return game.view().bag.some(({ item }) => item === 'keepsake');
    }
    const game = staged().place(0, 'pantry');
    expect(finds(game)).toBe(false);
    expect(finds(tell(game.fork(), 0, 'ghost.keepsake'))).toBe(true);
    expect(finds(game.name())).toBe(true);
  });
});

describe('a solved case', () => {
  it('tells the whole crew the room, though it is not on their maps', () => {
    const game = staged({ players: 2 });
    expect(game.view(1).toldOf).toBeUndefined();
    game.edit((hunt) => Object.assign(inquiry(hunt), { solved: true }));
    const thumb = new Thumb(game, 1);
    expect(thumb.text).toContain('was left in the **Pantry**');
    expect(thumb.press('More…', 'Notes').text).toContain('**Pantry**, which is not on your map yet');
  });
});

describe('a scripted player', () => {
  it('finds the keepsake from the clues wherever it is, with or without a map', () => {
    for (const site of builtInPack.sites) {
      const begun = beginHunt({ ...PEACE, pack: builtInPack, site: site.id });
      for (const [index, [room, thing]] of spotsOn(site).entries()) {
        const game = keptIn(begun.fork(), room, thing);
        const mapped = index % 2 === 0;
        if (mapped)
          game.edit(({ players }) => Object.assign(walker(players[0]), { seen: site.rooms.map(({ id }) => id) }));
        const moves = search(game.name());
        expect(moves.length, `${site.id} ${thing}`).toBeLessThanOrEqual(mapped ? 3 : site.rooms.length);
      }
    }
  }, 60_000);

  it('is not stuck on a site of two rooms', () => {
    const rooms = rowHouse.rooms
      .slice(0, 3)
      .map((room) => ({ ...room, exits: room.exits.filter((exit) => ['van', 'porch', 'hall'].includes(exit)) }));
    const site = { ...rowHouse, rooms, witness: { ...rowHouse.witness, room: 'porch' } };
    const game = beginHunt({ ...PEACE, pack: { ...rowHousePack, sites: [site] } }).name();
    expect(heard(game).map(({ kind }) => kind)).not.toContain('room');
    expect(search(game)).toEqual(['porch']);
  });
});

describe('a companion', () => {
  it('says which rooms fit, and leaves the search to a human', async () => {
    const game = keptIn(withCompanions(['strategist'], PEACE), 'pantry', 'crock');
    game.edit((hunt) => {
      walker(hunt.players[1]).seen = rowHouse.rooms.map(({ id }) => id);
    });
    const show = await perform(game.name());
    await show.clock.advance(20_000);
    const said = show.board.team.radio.map(({ text }) => text).join('\n');
    expect(said).toMatch(/the Pantry or the Scullery/);
    expect(show.board.phase.carrier).toBeUndefined();
  });

  it('follows them itself when no human is left', async () => {
    const game = keptIn(withCompanions(['strategist'], PEACE), 'pantry', 'crock');
    const show = await perform(game.name().take(0));
    await show.passUntil(() => show.board.phase.carrier !== undefined, 3 * CLUE_EVERY);
    expect(show.board.phase.carrier).toBe(1);
  });
});
