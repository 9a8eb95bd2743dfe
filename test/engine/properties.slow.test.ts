import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { actionRules } from '../../src/engine/action.js';
import { living, underWay } from '../../src/engine/scene.js';
import { MINUTE } from '../../src/engine/time.js';
import { boardView, seatView } from '../../src/engine/view.js';
import { bag, floors } from '../../src/features/bag/state.js';
import { isInvestigating } from '../../src/features/ballot/state.js';
import { inquiry } from '../../src/features/case/inquiry.js';
import { goals } from '../../src/features/debrief/rules.js';
import { passenger } from '../../src/features/driving/rules.js';
import { game as rules } from '../../src/features/index.js';
import { possession } from '../../src/features/modes/possessed/state.js';
import { rounds } from '../../src/features/rounds/rules.js';
import { rite } from '../../src/features/sending/rules.js';
import { sendGhost } from '../../src/features/sending/tactics.js';
import { danger, expose } from '../../src/features/stalk/state.js';
import { mind } from '../../src/features/talk/state.js';
import { furnishings } from '../../src/features/things/state.js';
import { roll } from '../../src/features/tools/camera/rules.js';
import { beginHunt, builtInPack, evidenceIn, TestHunt } from '../support/hunt.js';
import { ACTION_KINDS, actionsOfKind, deepFreeze, type Moment, playbills, playThrough } from '../support/play.js';
import { Ledger } from './ledger.js';
import { SECRETS } from './secrets.js';

// Whichever property runs first plays the hunts.
vi.setConfig({ testTimeout: 180_000 });

const pack = deepFreeze(builtInPack);
const RUNS = { seed: Number(process.env.PROPERTY_SEED ?? 1), numRuns: Number(process.env.PROPERTY_RUNS ?? 12) };
/** Random presses seldom win, so one hunt is played well. */
const WELL_PLAYED = {
  seed: 'well',
  players: 1,
  difficulty: 'novice',
  style: 'careful',
  randomness: 0,
  never: ['stop', 'leave'],
};
const played = new Map<string, Promise<Moment[]>>();

/** Every property sees the same seeded hunts, which are played once. */
function forEveryHunt(holds: (moments: Moment[]) => void) {
  const property = fc.asyncProperty(playbills, async (playbill) => {
    const key = JSON.stringify(playbill);
    if (!played.has(key)) played.set(key, playThrough(playbill));
    holds(await played.get(key));
  });
  return fc.assert(property, { ...RUNS, examples: [[WELL_PLAYED]], unbiased: true, endOnFailure: true });
}

/** About this many states, spread over the hunt. */
const sampled = (moments: Moment[], count: number) =>
  moments.filter((_, index) => index % Math.ceil(moments.length / count) === 0).map(({ hunt }) => hunt);

const reloaded = (value) => JSON.parse(JSON.stringify(value));

/** As `toEqual`, which is too slow to call thousands of times on a whole hunt. */
function expectSame(one, other) {
  const same = JSON.stringify(one) === JSON.stringify(other) || isDeepStrictEqual(reloaded(one), reloaded(other));
  if (same) expect(same).toBe(true);
  else expect(reloaded(one)).toEqual(reloaded(other));
}

describe('the action generator', () => {
  it('knows every kind of action', () => {
    expect(ACTION_KINDS.toSorted()).toEqual(
      actionRules
        .all(rules)
        .map(({ kind }) => kind)
        .sort(),
    );
  });

  it('reaches stalks, the taken and the sending', async () => {
    const reached = new Set();
    await forEveryHunt((moments) => {
      for (const { hunt, press } of moments) {
        reached.add(press?.action.kind).add(danger(hunt).threat.status).add(hunt.phase.ending);
      }
    });
    expect([...reached]).toEqual(
      expect.arrayContaining(['ask', 'reply', 'stalk', 'hide', 'knock', 'say-name', 'solved']),
    );
  });
});

describe('any hunt', () => {
  it('saved and reloaded after every step equals one that was not', () =>
    forEveryHunt(([opening, ...moments]) => {
      let twin = opening.hunt;
      for (const [index, { press, hunt, events }] of moments.entries()) {
        const stored = press || rules.nextWake(twin, pack) <= hunt.now ? reloaded(twin) : twin;
        // Parsing drops any field that no schema has. It is too slow to do every time.
        const saved = index % 4 === 0 ? rules.parse(stored, pack) : stored;
        const change = press ? rules.step(saved, press.seat, press.action, pack) : rules.advance(saved, hunt.now, pack);
        twin = change.hunt;
        expectSame(change.events, events);
        if (index % 10 === 0) expectSame(twin, hunt);
      }
      expectSame(twin, moments.at(-1).hunt);
    }));

  it('comes out the same however often it is woken', () =>
    forEveryHunt((moments) => {
      for (const hunt of sampled(moments, 4)) {
        const often = new TestHunt(hunt, pack);
        for (let wake = 0; wake < 40; wake++) often.pass(1111);
        const once = rules.advance(hunt, often.hunt.now, pack);
        expectSame([often.hunt, often.events], [once.hunt, once.events]);
      }
    }));

  it('takes any action from any seat without throwing or touching its input', () =>
    forEveryHunt((moments) => {
      const states = sampled(moments, 5);
      for (const [index, hunt] of states.entries()) {
        const seat = index % hunt.players.length;
        // A panel that is out of date, or somebody else's, offers what no longer makes sense.
        const views = [rules.view(hunt, seat, pack), rules.view(states.at(index - 1), 0, pack)];
        const actions = views.flatMap((view) => ACTION_KINDS.flatMap((kind) => actionsOfKind(view, kind).slice(-2)));
        expect(Array.isArray(bag(hunt.players[seat]).items) && Object.isFrozen(bag(hunt.players[seat]).items)).toBe(
          true,
        );
        for (const action of actions)
          expect(['changed', 'refused']).toContain(rules.step(hunt, seat, action, pack).kind);
        for (const stranger of [-1, 0.5, 99])
          expect(rules.step(hunt, stranger, { kind: 'join' }, pack).kind).toBe('refused');
        expect(rules.resume(hunt, pack).hunt.now).toBe(hunt.now);
      }
    }));

  it('keeps one truth, which no instrument contradicts', () =>
    forEveryHunt((moments) => {
      const truthOf = (hunt) => {
        const { site, settings, featureIds, ghost } = hunt;
        const { keepsake, keepsakeRoom } = furnishings(hunt);
        const drawn = [goals(hunt).objective, ghost.kind, ghost.favourite, keepsake, keepsakeRoom, inquiry(hunt).truth];
        return JSON.stringify([site, settings, featureIds, drawn]);
      };
      expect(truthOf(moments[0].hunt)).not.toContain('null');
      expect(new Set(moments.map(({ hunt }) => truthOf(hunt))).size).toBe(1);
      const { ghost } = rules.stage(moments[0].hunt, pack);
      // A report is only somebody's word, and a tool that has been tampered with is meant to lie.
      const doctored = possession(moments.at(-1).hunt).tamper?.source;
      for (const { tool, finding, details } of evidenceIn(moments.flatMap(({ events }) => events))) {
        if (tool === 'report' || (details.test ?? tool) === doctored) continue;
        const truths = { kit: ghost.habits, peek: [ghost.tell] }[tool] ?? [ghost[tool]];
        if (!['spirit-box', 'asking'].includes(tool) && finding) expect(truths).toContain(finding);
      }
    }));

  it('keeps one keepsake, one host, and every count within its limits', () =>
    forEveryHunt((moments) => {
      for (const hunt of sampled(moments, 60)) {
        const { players, host, phase } = hunt;
        const { agitation } = danger(hunt);
        const items = [
          ...Object.values(furnishings(hunt).stash),
          ...Object.values(floors(hunt).floor).flat(),
          ...players.flatMap((player) => bag(player).items),
        ];
        expect(items.filter((item) => item === 'keepsake')).toHaveLength(1);
        expect(Math.max(...players.map((player) => bag(player).items.length))).toBeLessThanOrEqual(9);
        expect(players.filter(({ attendance }) => attendance === 'present').length).toBeLessThanOrEqual(
          rules.board(hunt, pack).seats,
        );
        expect(roll(hunt).film >= 0 && agitation >= 0 && agitation <= 100).toBe(true);
        expect(phase.status === 'ended' || players[host].attendance === 'present').toBe(true);
      }
    }));

  it('ends by time alone from any state', () =>
    forEveryHunt((moments) => {
      for (const hunt of sampled(moments, 6)) {
        const left = rules.advance(hunt, hunt.now + 30 * MINUTE, pack).hunt;
        expect([left.phase.status, rules.nextWake(left, pack)]).toEqual(['ended', undefined]);
      }
    }));

  it('leaves a way to the sending while anyone lives, given time and peace', () =>
    forEveryHunt((moments) => {
      for (const hunt of sampled(moments, 6).filter(underWay)) {
        const game = new TestHunt(hunt, pack).edit((draft) => {
          Object.assign(draft, { beganAt: draft.now, settings: { ...draft.settings, agitation: 0 } });
          Object.assign(rounds(draft), { round: 0, unchanged: 0 });
          Object.assign(danger(draft), { agitation: 0, threat: { status: 'calm', restsUntil: 0 } });
          Object.assign(rite(draft), { said: 0, readyAt: undefined });
          for (const player of draft.players) passenger(player).aboard = false;
          draft.players.forEach(expose);
        });
        for (const { seat, companion } of game.board.crew) {
          if (!companion && !game.view(seat).silenced && isInvestigating(game.hunt))
            game.act(seat, { kind: 'vote', ghost: game.board.suspects[0] });
        }
        const seat = game.board.phase.carrier ?? living(game.hunt)[0].seat;
        const tried = [];
        while (!game.ending && game.threat === 'calm') {
          const action = sendGhost(game.view(seat));
          tried.push(`${game.player(seat).room}: ${action && Object.values(action).join(' ')}`);
          if (action && !game.refusal(seat, action)) game.act(seat, action);
          game.pass(1000);
        }
        expect(game.board, tried.slice(-6).join(', ')).toMatchObject({
          threat: 'warning',
          phase: { status: 'sending', said: 1 },
        });
      }
    }));

  it('of six players stays under 24 KB to the last minute', async () => {
    const moments = await playThrough({
      seed: 'long',
      players: 6,
      difficulty: 'novice',
      settings: { agitation: 15 },
      style: 'careful',
      randomness: 70,
      never: ['stop', 'vote', 'leave', 'remove'],
    });
    const late = moments.filter(({ hunt }) => hunt.now > 20 * MINUTE);
    expect(late).not.toEqual([]);
    expect(Math.max(...sampled(late, 50).map((hunt) => JSON.stringify(hunt).length))).toBeLessThan(24 * 1024);
  });
});

describe('any view', () => {
  it('is the same, as is the next wake, whichever moments of the hunt were looked at before', () =>
    forEveryHunt((moments) => {
      for (const [index, { hunt }] of moments.entries()) {
        const seat = index % hunt.players.length;
        const seen = (one) => [rules.view(one, seat, pack), rules.ambience(one, pack), rules.nextWake(one, pack)];
        if (index % 4 > 1) continue;
        // Views share their parts, so nothing may write to one.
        const recalled = deepFreeze(seen(hunt));
        if (index % 4 === 1) expectSame(recalled, seen({ ...hunt, featureIds: [...hunt.featureIds] }));
      }
    }));

  it('has each of its fields from one handler', () =>
    forEveryHunt((moments) => {
      for (const hunt of sampled(moments, 5)) {
        const stage = rules.stage(hunt, pack);
        for (const parts of [boardView.each(stage), seatView.each(stage, hunt.players[0])]) {
          const fields = parts.flatMap(Object.keys);
          expect(fields).toEqual([...new Set(fields)]);
        }
      }
    }));

  it.each(Object.keys(SECRETS))('is the same in a hunt that differs only in %s', async (secret) => {
    const { unseen, alter, shared = (view) => view } = SECRETS[secret];
    let compared = 0;
    await forEveryHunt((moments) => {
      for (const [index, hunt] of sampled(moments, 25).entries()) {
        const seat = index % hunt.players.length;
        const view = rules.view(hunt, seat, pack);
        if (!unseen(view)) continue;
        const twin = structuredClone(hunt);
        alter({ ...rules.stage(hunt, pack), hunt: twin, seat });
        if (isDeepStrictEqual(twin, hunt)) continue;
        expectSame(shared(rules.view(twin, seat, pack)), shared(view));
        compared += 1;
      }
    });
    expect(compared).toBeGreaterThan(RUNS.numRuns);
  });

  it('holds no room, thing, person or fact that the player has not seen or heard', () =>
    forEveryHunt((moments) => {
      const ledger = new Ledger(pack, moments[0].hunt);
      for (const [index, moment] of moments.entries()) {
        ledger.follow(moment);
        const seat = index % moment.hunt.players.length;
        if (index % 7 < 2) expect(ledger.unaccountedFor(rules.view(moment.hunt, seat, pack))).toEqual([]);
      }
    }));

  it('would be caught if it did', () => {
    const { hunt } = beginHunt({ pack });
    const leaky = structuredClone(hunt);
    mind(leaky.players[0]).facts.push({ id: 'site.plan', at: 0, from: 'nowhere' });
    const found = new Ledger(pack, hunt).unaccountedFor(rules.view(leaky, 0, pack));
    expect(found).toEqual(expect.arrayContaining(['fact site.plan', `room ${hunt.ghost.favourite}`]));
  });
});
