import { describe, expect, it } from 'vitest';
import { DIFFICULTIES } from '../../../src/engine/settings.js';
import { goals } from '../../../src/features/debrief/rules.js';
import { FEW_QUESTIONS } from '../../../src/features/tools/spirit-box/rules.js';
import { ether } from '../../../src/features/tools/spirit-box/signal.js';
import { textFor } from '../../../src/text/messages.js';
import { openLobby, rowHouse, stagedHunt, times } from '../../support/hunt.js';

const OBJECTIVES = ['stalk-photo', 'unheard', 'every-room', 'confidant', 'few-questions'];
const scoreOf = ({ board }) => board.phase.debrief.score;
const aiming = (objective, setup = {}) => stagedHunt(setup).edit((hunt) => Object.assign(goals(hunt), { objective }));

describe('the score', () => {
  it('pays for the right name only', () => {
    expect(scoreOf(stagedHunt().send()).name).toBeGreaterThan(0);
    expect(scoreOf(stagedHunt().send('echo')).name).toBe(0);
  });

  it('pays for the share of the crew that survives, counting the taken who left', () => {
    const whole = scoreOf(stagedHunt({ players: 2 }).send()).survivors;
    const game = stagedHunt({ players: 2 }).take(1);
    game.act(1, { kind: 'leave' });
    expect(whole).toBeGreaterThan(0);
    expect(scoreOf(game.send()).survivors).toBe(Math.round(whole / 2));
  });

  it('is nothing for a crew that stops at once', () => {
    for (const objective of OBJECTIVES) {
      const game = aiming(objective);
      game.act(0, { kind: 'stop' });
      expect(scoreOf(game).total).toBe(0);
    }
  });

  it('is the sum of its parts, multiplied more for a harder hunt', () => {
    const scores = DIFFICULTIES.map((difficulty) => scoreOf(aiming('unheard', { difficulty }).send()));
    for (const { total, multiplier, ...parts } of scores) {
      expect(parts.objective).toBeGreaterThan(0);
      expect(total).toBe(Math.round(Object.values<number>(parts).reduce((sum, part) => sum + part) * multiplier));
    }
    expect(scores[0].total).toBeLessThan(scores[1].total);
    expect(scores[1].total).toBeLessThan(scores[2].total);
  });
});

describe('the objective', () => {
  it('is drawn from the seed', () => {
    const drawn = times(100, (seed) => openLobby({ seed: `${seed}` }).board.objective.kind);
    expect(new Set(drawn)).toEqual(new Set(OBJECTIVES));
  });

  it('of a stalk photo needs its form on film during the stalk itself', () => {
    const game = aiming('stalk-photo').drawOut().place(0, 'kitchen');
    const caught = (tried) => tried.view().notice?.form !== undefined;
    game.luckily((tried) => tried.act(0, { kind: 'photo' }), caught);
    game.warn().luckily((tried) => tried.act(0, { kind: 'snap' }), caught);
    expect(game.board.objective.met).toBe(false);
    game.passUntil(() => game.threat === 'stalk');
    game.luckily((tried) => tried.act(0, { kind: 'snap' }), caught);
    expect(game.board.objective.met).toBe(true);
  });

  it('of finishing unheard is lost by running, and by a wrong name', () => {
    expect(aiming('unheard').send().board.objective.met).toBe(true);
    expect(aiming('unheard').send('echo').board.objective.met).toBe(false);
    const game = aiming('unheard');
    game.act(0, { kind: 'stance', stance: 'sprint' });
    game.act(0, { kind: 'move', room: 'porch' });
    expect(game.send().board.objective.met).toBe(false);
  });

  it('of every room pools what the crew has seen', () => {
    const game = aiming('every-room', { players: 2 });
    for (const [index, { id }] of rowHouse.rooms.entries()) {
      expect(game.board.objective.met).toBe(false);
      game.place(index % 2, id);
    }
    expect(game.board.objective.met).toBe(true);
  });

  it('of few questions holds up to its limit', () => {
    const met = (asked) =>
      aiming('few-questions')
        .edit((hunt) => Object.assign(ether(hunt), { asked }))
        .send().board.objective.met;
    expect([met(FEW_QUESTIONS), met(FEW_QUESTIONS + 1)]).toEqual([true, false]);
    expect(textFor()('objective-few-questions')).toContain(` ${FEW_QUESTIONS} `);
  });

  it('of the witness’s trust is met at full trust', () => {
    const game = aiming('confidant').place(0, 'lodge');
    game.verb(0, 'talk', 'witness');
    expect(game.board.objective.met).toBe(false);
    while (game.view().talk.replies.length > 0)
      game.act(0, { kind: 'reply', topic: game.view().talk.replies[0].topic });
    game.verb(0, 'show', 'witness');
    expect(game.board.objective.met).toBe(true);
  });
});
