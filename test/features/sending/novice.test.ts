import { describe, expect, it } from 'vitest';
import { peril } from '../../../src/features/stalk/state.js';
import { furnishings } from '../../../src/features/things/state.js';
import { cornered } from '../../support/danger.js';
import { builtInPack, openLobby, stagedHunt, times } from '../../support/hunt.js';
import { Thumb } from '../../support/thumb.js';

const SAY = { kind: 'say-name' };

/** Said twice, and then chased out of its room until the stalk is over. */
function chasedOff(difficulty) {
  const game = stagedHunt({ difficulty }).name().bringKeepsake();
  game.act(0, SAY);
  game.passUntil(() => game.threat === 'stalk');
  game.act(0, SAY);
  const away = new Thumb(game.place(0, 'lodge')).text;
  game.place(0, 'van').passUntil(() => game.threat === 'calm');
  return { game, away };
}

describe('a Novice hunt', () => {
  it('keeps the count of a name that was left unfinished', () => {
    const { game } = chasedOff('novice');
    expect(new Thumb(game).text).toContain('**2 of 3** times, and will not forget');
    const thumb = new Thumb(game.place(0, 'kitchen'));
    expect(thumb.hint).toContain('once more');
    expect(thumb.press(/^Say/).game.ending).toBe('solved');
    expect(chasedOff('standard').game.board.phase.said).toBe(0);
  });

  it('tells whoever has run from its room where the name must be said', () => {
    expect(chasedOff('novice').away).toContain('The rest must be said in its room.');
  });

  it('leaves a slow reader time to pick a door', () => {
    const timeToRun = (difficulty) => {
      const game = cornered({ difficulty });
      game.edit((hunt) => Object.assign(peril(hunt.players[0]), { alert: true, posture: { status: 'exposed' } }));
      game.place(0, 'parlour').edit((hunt) => Object.assign(hunt.ghost, { room: 'study' }));
      game.act(0, { kind: 'run', room: 'study' });
      return peril(game.player()).posture.takenAt - game.hunt.now;
    };
    expect(['novice', 'standard'].map(timeToRun)).toEqual([12_000, 5000]);
  });

  it('lets a hiding place work again in the next stalk', () => {
    const usedAfter = (difficulty) => {
      const game = stagedHunt({ difficulty }).place(0, 'attic').stalk();
      game.act(0, { kind: 'hide', place: 'trunk' });
      game.place(0, 'van').passUntil(() => game.threat === 'calm');
      return peril(game.player()).usedPlaces;
    };
    expect(['novice', 'standard'].map(usedAfter)).toEqual([[], ['trunk']]);
  });

  it('never locks the keepsake away', () => {
    const isLocked = (difficulty) => (seed) => {
      const { hunt, layout } = openLobby({ seed: `${seed}`, difficulty, pack: builtInPack });
      return layout.indoors.some(({ things }) =>
        things.some(({ id, lock }) => lock && furnishings(hunt).stash[id] === 'keepsake'),
      );
    };
    expect(times(60, isLocked('novice'))).not.toContain(true);
    expect(times(60, isLocked('standard'))).toContain(true);
  });
});
