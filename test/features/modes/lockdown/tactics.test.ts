import { describe, expect, it } from 'vitest';
import { MINUTE } from '../../../../src/engine/time.js';
import { seal } from '../../../../src/features/modes/lockdown/exits.js';
import { PUZZLES_FROM_ROUND } from '../../../../src/features/modes/lockdown/tactics/exits.js';
import { nerves } from '../../../../src/features/trust/rules.js';
import { linesOn } from '../../../../src/players/companions/remarks.js';
import { describe as describeResults, simulateMany, summarise } from '../../../../src/simulation/simulate.js';
import { textFor } from '../../../../src/text/messages.js';
import { perform } from '../../../players/companions/stage.js';
import { ALONE } from '../../../simulation/scenarios.js';
import { atTheVote, setTrust, withCompanions } from '../../../support/companions.js';

async function argued(game, ms = 36_000) {
  const show = await perform(game);
  await show.pass(ms);
  const votes = Object.fromEntries(show.done('choose-plan').map(({ companion, action }) => [companion, action.plan]));
  return { show, votes, volunteers: show.board.phase.volunteers };
}

describe('in Lockdown, companions', () => {
  it('fetch the parts, and solve the puzzles only once a human has had the chance', async () => {
    const game = withCompanions(['strategist', 'survivor'], { mode: 'lockdown', settings: { agitation: 0 } });
    const show = await perform(game.place(0, 'hall'));
    await show.pass((PUZZLES_FROM_ROUND - 1) * MINUTE - 1000);
    expect(seal(await show.truth()).parts).toHaveLength(4);
    expect(show.done('work-exit')).toEqual([]);
    await show.pass(2 * MINUTE);
    expect(show.board.lockdown.exits.map(({ ready }) => ready)).toEqual([true, true]);
  });

  it('each argue once, and then vote, leaving the vote open for the human', async () => {
    const { show, votes } = await argued(atTheVote(['strategist', 'survivor']));
    expect(show.done('radio').map(({ companion }) => companion)).toEqual(['strategist', 'survivor']);
    expect(show.board.phase).toMatchObject({ voted: expect.arrayContaining([1, 2]), plan: undefined });
    expect(votes.survivor.seats).toContain(2);
  });

  it('vote for whom they trust', async () => {
    const partnerOf = async (trusts) =>
      (await argued(setTrust(atTheVote(['survivor', 'strategist']), trusts))).votes.survivor;
    expect(await partnerOf({ '0-1': 80, '1-2': 20 })).toEqual({ exit: 'door', seats: [0, 1] });
    expect(await partnerOf({ '0-1': 10, '1-2': 90 })).toEqual({ exit: 'door', seats: [1, 2] });
  });

  it.each([
    ['door', { parts: ['fuse', 'crank'], valvesClosed: 0 }],
    ['vent', { parts: ['screwdriver', 'rope'], lamps: [false, true, true, true] }],
  ])('leave by the %s when that is the exit that is ready', async (exit, state) => {
    const game = atTheVote(['strategist', 'survivor']).edit((hunt) => Object.assign(seal(hunt), state));
    const show = await perform(game);
    await show.passUntil(() => show.snapshot.ended);
    expect(show.done('choose-plan').map(({ action }) => action.plan.exit)).toEqual([exit, exit]);
    expect(show.board.lockdown.getaway).toMatchObject({ exit, chance: 98 });
  });

  it.each([
    ['mediator', 60, []],
    ['mediator', 70, [1]],
    ['survivor', 80, []],
    ['survivor', 90, [1]],
  ])('volunteer by character and trust: the %s at %i gives %j', async (companion, trust, expected) => {
    const game = setTrust(atTheVote([companion], { players: 1 }), { '0-1': trust, '1-2': trust, '0-2': 0 });
    const { show, volunteers } = await argued(game);
    expect(volunteers).toEqual([]);
    await show.pass(60_000);
    expect(show.board.phase.volunteers).toEqual(expected);
  });

  it('vote for the vent when the door has buckled badly', async () => {
    const { votes } = await argued(atTheVote().edit((hunt) => Object.assign(seal(hunt), { buckled: 60 })));
    expect(Object.values(votes).map(({ exit }) => exit)).toEqual(['vent', 'vent']);
  });

  it('do not volunteer when there is room for all the living', async () => {
    const game = setTrust(atTheVote().take(1), { '0-2': 100 });
    game.edit(({ players }) => Object.assign(nerves(players[0]), { stress: 60 }));
    expect((await argued(game, 100_000)).volunteers).toEqual([]);
  });

  it('change their vote when a human volunteers, and answer them', async () => {
    const { show } = await argued(setTrust(atTheVote(), { '0-1': 40, '0-2': 40, '1-2': 40 }));
    await show.act({ kind: 'volunteer', staying: true });
    await show.passUntil(() => show.board.phase.plan);
    expect(show.board.phase.plan).toEqual({ exit: 'door', seats: [1, 2] });
    expect(show.board.team.radio.map(({ text }) => text).join()).toContain('Lantern');
  });

  it.each([
    [20, 'last-bitter'],
    [70, 'last-fond'],
  ])('left behind at trust %i, say last words from %s', async (trust, topic) => {
    const game = setTrust(atTheVote(['strategist', 'survivor']), { '0-2': trust, '1-2': trust });
    for (const seat of [0, 1, 2]) game.act(seat, { kind: 'choose-plan', plan: { exit: 'door', seats: [0, 1] } });
    const show = await perform(game);
    await show.pass(15_000);
    const lines = linesOn(textFor(), 'survivor', topic, 'Lantern and Moth');
    expect(lines).toContain(show.board.lockdown.lastWords[0].text);
    expect(show.snapshot.ended).toBe(true);
  });
});

describe('simulated Lockdowns', () => {
  it.each(['companions', 'careful'])('played by %s let one or two out, and count them', async (player) => {
    const results = await simulateMany(2, { ...ALONE, mode: 'lockdown', difficulty: 'novice', player });
    const { wins, lockdown } = summarise(results);
    expect(wins).toBeGreaterThan(0);
    expect((lockdown.survivors[1] ?? 0) + (lockdown.survivors[2] ?? 0)).toBe(wins);
    expect((lockdown.exits.door ?? 0) + (lockdown.exits.vent ?? 0)).toBe(wins);
    expect(describeResults(results)).toMatch(/How many got out\n.*Exits used\n/s);
  });
});
