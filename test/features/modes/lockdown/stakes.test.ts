import { describe, expect, it } from 'vitest';
import { seal } from '../../../../src/features/modes/lockdown/exits.js';
import { atTheVote, withCompanions } from '../../../support/companions.js';
import { Thumb } from '../../../support/thumb.js';

function getOut(game, plan) {
  for (const { seat } of game.board.crew) game.act(seat, { kind: 'choose-plan', plan });
  return game.luckily(
    (one) => one.pass(60_000),
    (one) => one.ending === 'solved',
  );
}

const scoresIn = (game) => game.board.crew.map(({ seat }) => game.view(seat).earnings.score);
const sealed = (change = {}) =>
  withCompanions(['strategist', 'mediator'], { mode: 'lockdown' }).edit((hunt) => Object.assign(seal(hunt), change));

describe('the stakes of a Lockdown', () => {
  it('pay those who get out the hunt’s points and the haul, and those who stay half', () => {
    expect(new Thumb(atTheVote()).text).toContain(
      'Staying halves your points. The door adds 300 each, and the vent 600.',
    );
    const byDoor = getOut(atTheVote(), { exit: 'door', seats: [0, 1] });
    const { total } = byDoor.board.phase.debrief.score;
    expect(scoresIn(byDoor)).toEqual([total + 300, total + 300, Math.round(total / 2)]);
    expect(new Thumb(byDoor).text).toContain(`Lantern ${total + 300} · Moth`);
    const byVent = getOut(atTheVote(), { exit: 'vent', seats: [2] });
    expect(scoresIn(byVent)[2]).toBe(byVent.board.phase.debrief.score.total + 600);
    expect(byVent.view(0).earnings.won).toBe(true);
  });

  it('make the door likelier to buckle with each stalk, as Exits says', () => {
    const game = sealed();
    expect(new Thumb(game).press('More…', 'Exits').text).toContain('**20%** that the door buckles');
    game.edit(({ players }) => players.map((player) => Object.assign(player, { room: 'attic' })));
    game
      .stalk()
      .edit((hunt) => Object.assign(hunt.features.stalk.threat, { endsAt: hunt.now }))
      .pass(1);
    expect(game.board.lockdown.stakes.risk).toBe(35);
    const buckles = (strain) => sealed({ strain }).percentOf(60, (one) => one.send().board.lockdown.stakes.buckled);
    expect(buckles(0)).toBeLessThan(35);
    expect(buckles(9)).toBeGreaterThan(50);
  });

  it('can make one by the vent a better plan than two by the door', () => {
    const game = atTheVote().edit((hunt) => Object.assign(seal(hunt), { buckled: 55 }));
    expect(new Thumb(game).text).toContain('The main door buckled');
    game.pass(120_000);
    expect(game.board.phase.plan.exit).toBe('vent');
  });

  it('are not raised in a hunt that was stored without them', () => {
    const old = () => sealed({ stakes: false, strain: 9 });
    expect(old().percentOf(10, (one) => seal(one.send().hunt).buckled > 0)).toBe(0);
    expect(new Set(scoresIn(getOut(old().send(), { exit: 'door', seats: [0, 1] }))).size).toBe(1);
  });
});
