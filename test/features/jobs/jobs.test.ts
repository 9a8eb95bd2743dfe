import { describe, expect, it } from 'vitest';
import { PHONE_HEIGHT, panelHeight } from '../../../src/discord/panel/height.js';
import { circle } from '../../../src/features/jobs/rules.js';
import { rite } from '../../../src/features/sending/rules.js';
import { Investigator } from '../../../src/players/investigator.js';
import { postureOf } from '../../support/danger.js';
import { stagedHunt } from '../../support/hunt.js';
import { Thumb } from '../../support/thumb.js';
import { veiledHunt } from '../../support/veil.js';

const SAY = { kind: 'say-name' };
const TEND = { kind: 'tend-candle' };
const job = (name) => ({ kind: 'take-job', job: name });

/** The whole crew is in the kitchen, and seat 0 has said the name once. */
function begun(players = 3, game = veiledHunt({ players })) {
  game.name().bringKeepsake();
  for (let seat = 1; seat < players; seat++) game.place(seat, 'kitchen');
  game.act(0, SAY);
  return game;
}

function saidTwice(game) {
  game.passUntil(() => game.threat === 'stalk');
  game.act(0, SAY);
  return game;
}

const waitIn = ({ hunt }) => rite(hunt).readyAt - hunt.now;
const untilBlow = (game, blows) => game.passUntil(() => circle(game.hunt).blows === blows);

describe('the sending, as a crew', () => {
  it('takes 14 s longer for each job that there are hands for, and is as it was alone', () => {
    const [alone, ...crews] = [1, 2, 3, 5].map((players) => waitIn(saidTwice(begun(players))));
    expect(crews.map((wait) => wait - alone)).toEqual([14_000, 28_000, 28_000]);
    expect(new Thumb(begun(1)).labels).not.toContain('Hold the door');
  });

  it('has no jobs on Novice', () => {
    const game = begun(2, stagedHunt({ players: 2, difficulty: 'novice', veiled: true }));
    expect([new Thumb(game, 1).labels.includes('Hold the door'), game.refusal(1, job('door'))]).toEqual([
      false,
      'not-possible',
    ]);
  });

  it('calls the others to the room, and shows them the way', () => {
    const game = veiledHunt({ players: 2 }).name().bringKeepsake();
    expect(new Thumb(game, 1).hint).toBe('Join Lantern in the Kitchen. The sending needs hands.');
    expect(game.refusal(1, { kind: 'move', room: 'kitchen' })).toBeUndefined();
    expect(new Thumb(game).text).toContain('Wait for Moth');
  });

  it('gives each job to one helper in the room, and frees it when they hide, run or leave', () => {
    const game = begun(4).place(3, 'study');
    new Thumb(game, 1).press('Hold the door');
    expect([0, 2, 3].map((seat) => game.refusal(seat, job('door')))).toEqual([
      'not-possible',
      'job-taken',
      'job-elsewhere',
    ]);
    for (const action of [{ kind: 'hide', place: 'larder' }, { kind: 'run', room: 'pantry' }, { kind: 'leave' }]) {
      const after = game.fork();
      after.act(1, action);
      expect(new Thumb(after, 2).text).toContain('Nobody has the door');
      expect(after.refusal(2, job('door'))).toBeUndefined();
    }
  });

  it('fits a phone, whichever job one has', () => {
    const game = begun(4);
    game.act(1, job('door'));
    game.act(2, job('candle'));
    untilBlow(saidTwice(game), 3);
    for (const seat of [1, 2])
      expect(panelHeight(new Thumb(game, seat).layout.parts)).toBeLessThanOrEqual(PHONE_HEIGHT);
  });

  it('is worked by scripted players with a hand on each job', async () => {
    const game = begun();
    const scripts = [0, 1, 2].map(() => new Investigator('careful'));
    const done = new Set();
    for (let turn = 0; !game.ending && turn < 45; turn++) {
      const action = await scripts[turn % 3].decide(game.view(turn % 3));
      if (action && !game.refusal(turn % 3, action)) done.add(action.job ?? action.kind) && game.act(turn % 3, action);
      game.pass(1000);
    }
    expect([...done]).toEqual(expect.arrayContaining(['door', 'candle', 'tend-candle', 'say-name', 'hide']));
  });
});

describe('the door', () => {
  it('takes three blows 6 s apart, and only its holder feels it going', () => {
    const game = begun();
    game.act(1, job('door'));
    untilBlow(saidTwice(game), 1);
    expect(untilBlow(game, 3)).toBe(12_000);
    expect(game.hunt.ghost.room).not.toBe('kitchen');
    expect([1, 2].map((seat) => new Thumb(game, seat).text.includes('The frame cracks'))).toEqual([true, false]);
  });

  it('may burst after that, and whoever held it is found', () => {
    const game = begun();
    game.act(1, job('door'));
    untilBlow(saidTwice(game), 3);
    const bursts = game.percentOf(100, (one) => untilBlow(one, 4) && circle(one.hunt).burst);
    expect(bursts).toBeGreaterThan(20);
    expect(bursts).toBeLessThan(50);
    game.luckily(
      (one) => untilBlow(one, 4),
      (one) => circle(one.hunt).burst,
    );
    expect([game.hunt.ghost.room, postureOf(game, 1)]).toEqual(['kitchen', 'found']);
  });
});

describe('the candle', () => {
  it('brings the last saying 6 s nearer each time that it is shielded, and goes out if it is not', () => {
    const game = begun();
    game.act(1, job('door'));
    saidTwice(game).act(2, job('candle'));
    expect(game.refusal(2, TEND)).toBe('too-soon');
    game.pass(4000);
    const { readyAt } = rite(game.hunt);
    new Thumb(game, 2).press('Shield the flame');
    expect(rite(game.hunt).readyAt).toBe(readyAt - 6000);
    game.pass(12_000);
    new Thumb(game, 2).press('Light it again');
    expect(rite(game.hunt).readyAt).toBe(readyAt - 6000);
  });
});
