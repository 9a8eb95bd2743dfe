import { describe, expect, it } from 'vitest';
import { DIFFICULTIES } from '../../../src/engine/settings.js';
import { SAYINGS } from '../../../src/features/sending/rules.js';
import { sendGhost } from '../../../src/features/sending/tactics.js';
import { mind } from '../../../src/features/talk/state.js';
import { furnishings } from '../../../src/features/things/state.js';
import { builtInPack, openLobby, stagedHunt, times } from '../../support/hunt.js';
import { Thumb } from '../../support/thumb.js';

const SAY = { kind: 'say-name' } as const;

/** Keeps the ghost far off, so that only the rules of the saying are in play. */
function sayWhenAble(game) {
  game.passUntil(() => game.placeGhost('lodge').refusal(0, SAY) === undefined);
  game.act(0, SAY);
}

describe('the sending', () => {
  it('hides one keepsake on the site, away from the favourite room', () => {
    for (const game of times(60, (seed) => openLobby({ seed: `${seed}`, pack: builtInPack }))) {
      const [world, { ghost }] = [furnishings(game.hunt), game.hunt];
      const spots = Object.keys(world.stash).filter((thing) => world.stash[thing] === 'keepsake');
      const holding = game.stage.site.rooms.filter(({ things }) => things.some(({ id }) => spots.includes(id)));
      expect(spots).toHaveLength(1);
      expect(holding.map(({ id }) => id)).toEqual([world.keepsakeRoom]);
      expect(world.keepsakeRoom).not.toBe(ghost.favourite);
    }
  });

  it('needs a name, the keepsake and the favourite room', () => {
    const game = stagedHunt().place(0, 'hall');
    expect(game.refusal(0, SAY)).toBe('not-named');
    expect(game.name().refusal(0, SAY)).toBe('no-keepsake');
    game.verb(0, 'search', 'clock');
    expect(game.refusal(0, SAY)).toBe('wrong-room');
    expect(game.place(0, 'kitchen').refusal(0, SAY)).toBeUndefined();
  });

  it('pulls a player who knows where to the keepsake, wherever it lies, and then to the favourite room', () => {
    const facts = ['ghost.favourite', 'ghost.keepsake'].map((id) => ({ id, at: 0, from: 'test' }));
    const game = stagedHunt().place(0, 'attic');
    expect(game.edit(({ players }) => Object.assign(mind(players[0]), { facts })).view().sending).toBeUndefined();
    expect(game.name().view().sending).toMatchObject({ goal: 'keepsake', pulled: true, door: { id: 'pantry' } });
    game.place(0, 'hall').verb(0, 'search', 'clock');
    expect(game.view().sending).toMatchObject({ goal: 'favourite', pulled: true, door: { id: 'parlour' } });
    game.place(0, 'attic').act(0, { kind: 'drop', item: 'keepsake' });
    expect(game.place(0, 'kitchen').view().sending).toMatchObject({ goal: 'keepsake', door: { id: 'pantry' } });
  });

  it('pulls anyone else only from near by, except on Novice', () => {
    const pulled = (difficulty, room) => stagedHunt({ difficulty }).place(0, room).name().view().sending.pulled;
    expect([pulled('standard', 'attic'), pulled('standard', 'parlour'), pulled('novice', 'attic')]).toEqual([
      false,
      true,
      true,
    ]);
  });

  it('shows where the crew has felt nothing, and no way to go', () => {
    const game = stagedHunt({ players: 2 }).place(0, 'porch');
    game
      .edit((hunt) => Object.assign(furnishings(hunt), { stash: { trunk: 'keepsake' }, keepsakeRoom: 'attic' }))
      .name();
    for (const room of ['lodge', 'hall']) game.place(1, room);
    expect(game.view().sending).toMatchObject({
      pulled: false,
      door: undefined,
      tried: ['porch', 'van', 'lodge', 'hall'],
    });
    expect(sendGhost(game.view())).toMatchObject({ kind: 'move' });
  });

  it('can be finished however late in a stalk it is begun', () => {
    for (const late of [0, 20_000, 44_000]) {
      const game = stagedHunt().name().bringKeepsake().stalk();
      // Out of its reach, so that only the clock can stop the name.
      const wait = (ms) => game.edit((hunt) => Object.assign(hunt.features.stalk.threat, { stepAt: 10 ** 9 })).pass(ms);
      game.edit(({ players }) => Object.assign(players[0].features.stalk, { posture: { status: 'still' } }));
      wait(late);
      while (!game.ending) {
        game.act(0, SAY);
        if (!game.ending) wait(game.view().sending.readyAt - game.hunt.now + 5000);
      }
      expect(game.ending).toBe('solved');
    }
  });

  it('tells the crew when a stalk ends with the name unfinished', () => {
    const game = stagedHunt({ players: 2 }).name().bringKeepsake();
    game.act(0, SAY);
    game.place(0, 'lodge').luckily(
      (fork) => fork.passUntil(() => fork.threat === 'calm'),
      (fork) => !fork.player().taken,
    );
    for (const seat of [0, 1]) expect(new Thumb(game, seat).text).toContain('the count is back at zero');
  });

  it('calls up a last stalk, through which the name must be said again', () => {
    const game = stagedHunt().name().bringKeepsake();
    game.act(0, SAY);
    expect([game.threat, game.refusal(0, SAY)]).toEqual(['warning', 'not-listening-yet']);
    sayWhenAble(game);
    expect([game.threat, game.refusal(0, SAY)]).toEqual(['stalk', 'too-soon']);
    times(SAYINGS - 2, () => sayWhenAble(game));
    expect(game.ending).toBe('solved');
  });

  it('tells right from wrong only at the last saying', () => {
    const [right, wrong] = ['onyx', 'echo'].map((ghost) => {
      const game = stagedHunt({ ghost }).name('onyx').bringKeepsake().fork('same dice');
      game.act(0, SAY);
      const view = game.view();
      times(SAYINGS - 1, () => sayWhenAble(game));
      return { view, ending: game.ending };
    });
    expect({ ...right.view, thought: 0, sign: 0 }).toEqual({ ...wrong.view, thought: 0, sign: 0 });
    expect([right.ending, wrong.ending]).toEqual(['solved', 'wrong']);
  });

  it('can be finished within one stalk on every difficulty', () => {
    for (const difficulty of DIFFICULTIES) {
      const game = stagedHunt({ difficulty }).name().bringKeepsake();
      times(SAYINGS, () => sayWhenAble(game));
      expect(game.ending).toBe('solved');
    }
  });

  it('starts from nothing once its stalk has passed, whatever brings the next', () => {
    const game = stagedHunt().name().bringKeepsake();
    times(SAYINGS - 1, () => sayWhenAble(game));
    game.place(0, 'van').passUntil(() => game.threat === 'calm');
    expect(game.board.phase.said).toBe(0);
    expect(game.fork().warn().board.phase.said).toBe(0);
    game.place(0, 'kitchen').act(0, SAY);
    expect(game.board.phase.said).toBe(1);
  });

  it('is not held up by an idle carrier, who lets the keepsake fall', () => {
    const game = stagedHunt({ players: 2, settings: { agitation: 0 } })
      .name()
      .bringKeepsake(1);
    game.passUntil(() => game.board.phase.carrier === undefined);
    expect(game.ending).toBeUndefined();
    expect(game.place(0, 'kitchen').thing(0, 'keepsake').kind).toBe('item');
  });

  it('leaves the keepsake with a carrier who has stood there a while and is saying the name', () => {
    const game = stagedHunt({ players: 2, settings: { agitation: 0 } })
      .name()
      .bringKeepsake();
    const patience = (idle) => idle.passUntil(() => idle.board.phase.carrier === undefined);
    game.pass(patience(game.fork()) - 1000);
    game.act(0, SAY);
    game.pass(1000);
    expect(game.board.phase.carrier).toBe(0);
  });

  it('can be taken over by a crewmate when the carrier is taken', () => {
    const game = stagedHunt({ players: 2 }).name().bringKeepsake(1).stalk();
    game.passUntil(() => game.player(1).taken && game.threat === 'calm');
    game.place(0, 'kitchen').verb(0, 'take', 'keepsake');
    expect(game.board.phase.carrier).toBe(0);
    expect(game.refusal(0, SAY)).toBeUndefined();
  });
});
