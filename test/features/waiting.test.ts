import { describe, expect, it } from 'vitest';
import { HEARD_EVERY, WAITS_FOR } from '../../src/features/waiting/rules.js';
import { wandering } from '../../src/features/wander/rules.js';
import { stagedHunt } from '../support/hunt.js';
import { Thumb } from '../support/thumb.js';

function waitingAt(doors: number) {
  const game = stagedHunt({ veiled: true, difficulty: 'standard', experience: 0, settings: { agitation: 0 } });
  return game.place(0, game.layout.indoors.find(({ id }) => game.layout.doors(id, 'kitchen') === doors).id);
}

const soundOn = (game) => /^🔊 (.*)$/m.exec(new Thumb(game).text)?.[1];

describe('waiting for the ghost', () => {
  it('tells where it lingers every 8 s, and when it is about to move', () => {
    const game = waitingAt(1);
    game.edit((hunt) => Object.assign(wandering(hunt), { wanderAt: hunt.now + 3.5 * HEARD_EVERY }));
    const sounds = [HEARD_EVERY - 1, 1, HEARD_EVERY, HEARD_EVERY].map((ms) => game.pass(ms) && soundOn(game));
    expect(sounds).toEqual([
      undefined,
      'A board creaking in the Kitchen. It is still there.',
      'A finger tapping in the Kitchen. It is still there.',
      'A door handle turning in the Kitchen. It sounds about to leave.',
    ]);
    game.pass(HEARD_EVERY / 2);
    expect(game.view().lingering).toBeUndefined();
  });

  it('says nothing to someone who is busy, far off or long gone', () => {
    const [busy, far, gone] = [1, 3, 2].map(waitingAt);
    for (const stance of ['walk', 'careful', 'walk']) {
      busy.pass(HEARD_EVERY - 1);
      busy.act(0, { kind: 'stance', stance });
    }
    far.pass(2 * HEARD_EVERY);
    expect([busy.view().lingering, far.view().lingering]).toEqual([undefined, undefined]);
    gone.pass(2 * WAITS_FOR);
    expect(gone.view().lingering.times).toBe(Math.floor(WAITS_FOR / HEARD_EVERY));
  });
});
