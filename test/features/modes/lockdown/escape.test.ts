import { describe, expect, it } from 'vitest';
import { seal } from '../../../../src/features/modes/lockdown/exits.js';
import { ARGUMENT, FAREWELL } from '../../../../src/features/modes/lockdown/rules.js';
import { chanceOf } from '../../../../src/features/modes/lockdown/scenarios.js';
import { nerves } from '../../../../src/features/trust/rules.js';
import { textFor } from '../../../../src/text/messages.js';
import { atTheVote, setTrust, withCompanions } from '../../../support/companions.js';
import { Thumb } from '../../../support/thumb.js';

const door = (...seats) => ({ exit: 'door', seats });
const vent = (...seats) => ({ exit: 'vent', seats });
const vote = (plan) => ({ kind: 'choose-plan', plan });
const scenario = (game, plan) =>
  game.board.lockdown.scenarios.find(({ exit, seats }) => exit === plan.exit && `${seats}` === `${plan.seats}`);
const stress = (game, seat, amount) =>
  game.edit(({ players }) => Object.assign(nerves(players[seat]), { stress: amount }));
const survivors = (game) => game.board.crew.filter(({ taken }) => !taken).map(({ seat }) => seat);

function decided(plan, game = atTheVote()) {
  for (const { seat } of game.board.crew) game.act(seat, vote(plan));
  return game;
}

describe('the scenarios', () => {
  it('are every pair and every lone escape of the living, sorted by chance', () => {
    const { scenarios } = stress(atTheVote(['strategist', 'mediator', 'survivor']), 1, 80).board.lockdown;
    expect(['door', 'vent'].map((way) => scenarios.filter(({ exit }) => exit === way).length)).toEqual([6, 4]);
    expect(scenarios.map(({ chance }) => chance)).toEqual([98, 98, 98, 98, 98, 98, 88, 88, 88, 78]);
    expect(atTheVote().take(1).board.lockdown.scenarios).toMatchObject([door(0, 2), vent(0), vent(2)]);
  });

  it('lose chance to a missing part, an unsolved puzzle and stress', () => {
    const chance = (change) =>
      scenario(
        atTheVote().edit((hunt) => Object.assign(seal(hunt), change)),
        door(0, 1),
      ).chance;
    expect([chance({}), chance({ parts: ['fuse'] }), chance({ lamps: [false, true, true, true] })]).toEqual([
      98, 78, 63,
    ]);
    expect(scenario(stress(atTheVote(), 0, 100), vent(0)).chance).toBe(73);
  });

  it('have no chance over an exit’s capacity, and a vote for one says what is allowed', () => {
    const game = atTheVote();
    for (const plan of [door(0, 1, 2), vent(0, 1)]) {
      expect(chanceOf(game.hunt, plan)).toBe(0);
      expect(textFor()(`refusal-${game.refusal(0, vote(plan))}`)).toMatch(/door takes two.*vent shaft one/);
    }
    for (const plan of [door(0, 0), door(0, 7), vent()]) expect(game.refusal(0, vote(plan))).toBe('not-possible');
  });

  it('are morally harder with trust across the door, and easier with a volunteer', () => {
    const difficulty = (game) => scenario(game, door(0, 1)).moralDifficulty;
    const close = setTrust(atTheVote(), { '0-2': 100, '1-2': 80 });
    expect([difficulty(atTheVote()), difficulty(close)]).toEqual([5, 9]);
    close.act(2, { kind: 'volunteer', staying: true });
    expect(difficulty(close)).toBe(2.7);
    close.act(2, { kind: 'volunteer', staying: false });
    expect(difficulty(close)).toBe(9);
  });
});

describe('the vote', () => {
  it('follows only the right name', () => {
    const wrong = withCompanions([], { mode: 'lockdown' }).send('shade');
    expect([atTheVote().board.phase.status, wrong.ending, survivors(wrong)]).toEqual(['escape', 'wrong', []]);
  });

  it('is secret: nobody’s view depends on how another has voted', () => {
    const [one, other] = [door(0, 1), vent(2)].map((plan) => {
      const game = atTheVote();
      game.act(1, vote(plan));
      return game;
    });
    expect(one.view(0)).toEqual(other.view(0));
    expect([one.board.phase.voted, one.view(1).plan]).toEqual([[1], door(0, 1)]);
  });

  it('goes to the most votes, the taken’s included, once all are in', () => {
    const game = atTheVote().take(1);
    for (const [seat, plan] of [door(0, 2), vent(2), vent(2)].entries()) game.act(seat, vote(plan));
    expect(game.board.phase.plan).toEqual(vent(2));
    expect(game.refusal(0, vote(door(0, 2)))).toBe('already-chosen');
  });

  it('goes to the plan that saves most lives on a tie, or when time runs out with no votes', () => {
    const [tied, silent] = [0, 1].map(() => stress(stress(atTheVote(), 0, 40), 1, 80));
    for (const [seat, plan] of [door(0, 1), vent(1), vent(2)].entries()) tied.act(seat, vote(plan));
    silent.pass(ARGUMENT);
    expect([tied.board.phase.plan, silent.board.phase.plan]).toEqual([door(0, 1), door(0, 2)]);
  });
});

describe('the getaway', () => {
  it('waits for one last word from each who stays, or for a minute', () => {
    const game = decided(vent(0));
    const words = (text) => ({ kind: 'last-words', text });
    expect(game.refusal(0, words('Bye'))).toBe('not-possible');
    game.act(1, words('Go\nnow'));
    expect([game.refusal(1, words('Again')), game.ending]).toEqual(['not-possible', undefined]);
    const silent = game.fork();
    silent.pass(FAREWELL);
    game.act(2, words(''));
    for (const { board } of [game, silent])
      expect(board).toMatchObject({ phase: { status: 'ended' }, lockdown: { lastWords: [{ text: 'Go now' }] } });
  });

  it('lets the chosen out at the chance shown, and is a win for the whole crew', () => {
    const game = decided(
      door(0, 2),
      atTheVote().edit((hunt) => Object.assign(seal(hunt), { parts: [] })),
    );
    const share = game.percentOf(400, (trial) => {
      trial.pass(FAREWELL);
      const { won } = trial.board.phase.debrief;
      expect(survivors(trial)).toEqual(won ? [0, 2] : []);
      return won;
    });
    expect(Math.abs(share - scenario(game, door(0, 2)).chance)).toBeLessThan(8);
  });

  it('is the only way out: stopping the hunt saves nobody', () => {
    const game = atTheVote(['strategist', 'mediator', 'survivor']);
    game.act(0, { kind: 'stop' });
    expect(survivors(game)).toEqual([]);
  });
});

describe('last words that are blank', () => {
  it.each(['   ', '\u200b', '\u3164\u2800'])('are asked for again: %j', (text) => {
    const thumb = new Thumb(decided(door(1, 2))).press(['In my own words', text]);
    expect([thumb.refusal, thumb.labels.includes('In my own words')]).toEqual(['blank-words', true]);
  });
});
