import { describe, expect, it } from 'vitest';
import { FURY } from '../../../src/features/stalk/state.js';
import { beginHunt, builtInPack, stagedHunt, times } from '../../support/hunt.js';
import { nextSteps, noiseIn, roomsOf } from './danger.js';

/** The ghosts for which something holds, so that a tell is shown to be one ghost's and nobody else's. */
const ghostsThat = (shows) => builtInPack.ghosts.map(({ id }) => id).filter((ghost) => shows(ghost));
const soundsOfGhost = (game) => game.player().heard.filter(({ source }) => source === 'ghost');

/** A stalk from the kitchen that has reached the study, in the hearing of a player in the parlour. */
function approaching(ghost, seed = 0) {
  const game = stagedHunt({ ghost }).place(0, 'hall').fork(seed);
  game.act(0, { kind: 'move', room: 'parlour' });
  nextSteps(game.stalk(), 1);
  return game;
}

describe('tells', () => {
  it('the Wraith stalks through walls, without footsteps', () => {
    const throughTheWall = (ghost) => {
      const game = noiseIn(stagedHunt({ ghost }).placeGhost('study'), 'cellar').stalk();
      return roomsOf(nextSteps(game, 1))[0] === 'cellar';
    };
    expect(ghostsThat(throughTheWall)).toEqual(['wraith']);
    expect(ghostsThat((ghost) => soundsOfGhost(approaching(ghost)).length === 0)).toEqual(['wraith']);
  });

  it('the Wraith reaches a noise no later than doors would take it, on every built-in site', () => {
    const late = builtInPack.sites.flatMap(({ id: site }) => {
      const base = beginHunt({ pack: builtInPack, site, ghost: 'wraith', settings: { stalkSeconds: 120 } }).stalk();
      const { layout } = base;
      const pairs = layout.indoors.flatMap((from) => layout.indoors.map((to) => [from.id, to.id]));
      return pairs
        .filter(([from, to]) => {
          if (from === to) return false;
          const game = noiseIn(base.fork().placeGhost(from), to);
          return !roomsOf(nextSteps(game, layout.doors(from, to))).includes(to);
        })
        .map(([from, to]) => `${site}: ${from} to ${to}`);
    });
    expect(late).toEqual([]);
  });

  it('Onyx puts out the light in rooms it passes', () => {
    expect(ghostsThat((ghost) => approaching(ghost).place(0, 'study').view().room.dark)).toEqual(['onyx']);
  });

  it('the Trickster gives false warnings, which look like true ones', () => {
    const warnedEarly = (ghost) => {
      const game = stagedHunt({ ghost }).place(0, 'hall');
      return game.edit(({ danger }) => Object.assign(danger, { agitation: FURY - 1 }));
    };
    expect(ghostsThat((ghost) => warnedEarly(ghost).threat === 'warning')).toEqual(['trickster']);
    const game = warnedEarly('trickster');
    expect(game.view().peril).toEqual(stagedHunt().place(0, 'hall').warn().view().peril);
    game.passUntil(() => game.threat !== 'warning');
    expect([game.threat, game.view().notice.kind]).toEqual(['calm', 'false-alarm']);
    expect(game.stalk().threat).toBe('stalk');
  });

  it('the Banshee stalks one chosen player, whoever makes the noise', () => {
    const ignoresNoise = (ghost) => {
      const game = stagedHunt({ ghost, players: 2 }).place(0, 'attic').place(1, 'hall').stalk();
      const [own, other] = game.hunt.danger.chosen === 0 ? ['pantry', 'hall'] : ['study', 'attic'];
      return roomsOf(nextSteps(noiseIn(game, other), 1))[0] === own;
    };
    expect(ghostsThat(ignoresNoise)).toEqual(['banshee']);
  });

  it('the Shade holds back while someone is in its room', () => {
    const inCompany = (ghost) => stagedHunt({ ghost }).place(0, 'kitchen').warn();
    expect(ghostsThat((ghost) => inCompany(ghost).threat === 'calm')).toEqual(['shade']);
    const game = inCompany('shade');
    game.act(0, { kind: 'move', room: 'study' });
    expect(game.threat).toBe('warning');
  });

  it('the Shade starts no stalk beside someone who came in during the warning', () => {
    const game = stagedHunt({ ghost: 'shade' }).place(0, 'study').warn();
    game.act(0, { kind: 'run', room: 'kitchen' });
    game.pass(game.view().peril.stalkAt - game.hunt.now);
    expect(game.threat === 'stalk' && game.hunt.ghost.room === 'kitchen').toBe(false);
  });

  it('the Poltergeist throws things into the next room', () => {
    const crashes = (ghost, tries) =>
      times(tries, (seed) => soundsOfGhost(approaching(ghost, seed)))
        .flat()
        .filter(({ sound }) => sound === 'crash');
    expect(ghostsThat((ghost) => crashes(ghost, ghost === 'poltergeist' ? 30 : 5).length > 0)).toEqual(['poltergeist']);
    for (const { room } of crashes('poltergeist', 30)) expect(['parlour', 'kitchen']).toContain(room);
  });

  it('a photograph ends the Phantom’s stalk', () => {
    const endsOnFilm = (ghost) => {
      const game = stagedHunt({ ghost }).drawOut().place(0, 'hall').stalk().place(0, 'kitchen');
      game.luckily(
        (tried) => tried.act(0, { kind: 'snap' }),
        (tried) => tried.board.journal.form !== undefined,
      );
      return game.threat === 'calm';
    };
    expect(ghostsThat(endsOnFilm)).toEqual(['phantom']);
  });

  it('the Stray wanders twice as often', () => {
    const meanWait = (ghost) =>
      times(60, (seed) => nextSteps(beginHunt({ ghost, seed: `${seed}` }), 1)[0].wait).reduce(
        (sum, wait) => sum + wait,
      );
    expect(meanWait('onyx') / meanWait('stray')).toBeCloseTo(2, 1);
  });

  it('the Drowned is slow, and leaves the floor wet', () => {
    const pace = (ghost) => nextSteps(stagedHunt({ ghost }).stalk(), 1)[0].wait;
    expect(ghostsThat((ghost) => pace(ghost) > pace('onyx'))).toEqual(['drowned']);
    expect(ghostsThat((ghost) => approaching(ghost).place(0, 'study').view().room.wet)).toEqual(['drowned']);
  });

  it('the Echo repeats the last sound that a player made', () => {
    const rummages = (ghost) => {
      const game = stagedHunt({ ghost }).place(0, 'hall');
      game.verb(0, 'search', 'closet');
      nextSteps(game.stalk(), 1);
      return game.view().heard.some(({ sound }) => sound === 'rummaging');
    };
    expect(ghostsThat(rummages)).toEqual(['echo']);
  });
});
