import { describe, expect, it } from 'vitest';
import { newsLines, WEIGHT } from '../../src/discord/panel/news.js';
import { game as rules } from '../../src/features/index.js';
import { HEARD_EVERY, WAITS_FOR } from '../../src/features/waiting/rules.js';
import { wandering } from '../../src/features/wander/rules.js';
import { newSeat } from '../../src/hunts/seat.js';
import { textFor } from '../../src/text/messages.js';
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

  it('is heard under three older lines', () => {
    const game = waitingAt(1);
    game.pass(HEARD_EVERY);
    const older = ['One', 'Two', 'Two', 'Three', 'Four'].map((text) => ({ text, weight: WEIGHT.vital }));
    const [view, seated] = [game.view(), newSeat('m0')];
    const canvas = {
      view,
      board: view.board,
      seated,
      hooks: rules.hooksFor(view.board),
      t: textFor(),
      isRecent: () => false,
    };
    expect(newsLines(canvas, older, true)).toEqual(['One', 'Two', 'Three', expect.stringMatching(/^🔊 A board/)]);
  });

  it('breaks a long warning, and not an ordinary one', () => {
    const saidAfter = (warningSeconds, ms) => {
      const game = stagedHunt({ veiled: true, difficulty: 'standard', settings: { warningSeconds } })
        .place(0, 'hall')
        .warn();
      game.passUntil(() => game.hunt.now >= ms);
      return [game.hunt.now, new Thumb(game).text.includes('Still it does not come')];
    };
    expect(saidAfter(16, 0)).toEqual([0, false]);
    expect(saidAfter(16, HEARD_EVERY)).toEqual([HEARD_EVERY, true]);
    expect(saidAfter(8, HEARD_EVERY)).toEqual([HEARD_EVERY, false]);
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
