import { describe, expect, it } from 'vitest';
import { habitAt } from '../../../../src/features/habits/content.js';
import { STEERED_GRIP, TRACE_AFTER } from '../../../../src/features/modes/possessed/powers.js';
import { escapeChance } from '../../../../src/features/stalk/exposure.js';
import { ether } from '../../../../src/features/tools/spirit-box/signal.js';
import { nextSteps, noiseIn, roomsOf } from '../../../support/danger.js';
import { times } from '../../../support/hunt.js';
import { callSeance, possessedHunt, testAlone } from '../../../support/possessed.js';
import { Thumb } from '../../../support/thumb.js';

const calm = () => possessedHunt({ settings: { agitation: 0 } });
const TAMPER = { kind: 'tamper', source: 'flour' };

describe('Tamper', () => {
  it('makes one tool show the twin from then on', () => {
    const game = calm();
    const wraith = game.pack.ghosts.find(({ id }) => id === 'wraith');
    new Thumb(game, 1).press('More…', 'My side', ['Tamper with…', 'Flour']);
    const seen = times(12, (seed) => game.fork(seed)).flatMap((tried) =>
      [0, 2].map((seat) => testAlone(tried, seat, 'flour')),
    );
    expect(habitAt(game.stage.ghost, 'flour')).toBeUndefined();
    expect(new Set(seen)).toEqual(new Set([habitAt(wraith, 'flour'), 'usual']));
  });

  it('is for the possessed alone, once, on something that the crew can use', () => {
    const game = calm();
    expect(game.refusal(0, TAMPER)).toBe('loyal');
    expect(['doll', 'thermal', 'peek'].map((source) => game.refusal(1, { kind: 'tamper', source }))).toEqual(
      times(3, () => 'not-possible'),
    );
    expect(game.fork().take(1).refusal(1, TAMPER)).toBe('taken');
    expect(
      game
        .fork()
        .edit((hunt) => Object.assign(ether(hunt), { answered: 2 }))
        .refusal(1, TAMPER),
    ).toBe('no-shape');
    game.act(1, TAMPER);
    expect(game.refusal(1, TAMPER)).toBe('power-spent');
  });

  it('leaves a trace a minute later, or at a séance, that names those who were there but not the tool', () => {
    const game = calm().place(1, 'study').place(2, 'study').place(4, 'study');
    game.act(1, TAMPER);
    expect(callSeance(game.fork()).board.hearsay.traces).toHaveLength(1);
    expect(game.passUntil(() => game.board.hearsay.traces.length > 0)).toBe(TRACE_AFTER);
    expect(new Thumb(game).text).toMatch(/tampered with.*<t:\d+:R>, in the Study, by \*\*Moth, Ember or Thistle\*\*/);
    expect(JSON.stringify(game.board.hearsay)).not.toContain('flour');
  });

  it('names the nearest too, to make up over half of the living', () => {
    const game = calm().place(1, 'kitchen').place(3, 'study').place(4, 'parlour');
    expect(game.view(1).side.secret.near).toEqual([1, 3, 4]);
  });
});

describe('Steer', () => {
  const stalked = (steered) => {
    const game = possessedHunt().place(0, 'hall').place(2, 'attic');
    if (steered) new Thumb(game, 1).press('More…', 'My side', ['Steer the next stalk at…', 'Ember']);
    return noiseIn(game.stalk(), 'hall');
  };

  it('sends the next stalk for one player, whatever it hears, and it grips them harder', () => {
    const [steered, usual] = [stalked(true), stalked(false)];
    const odds = (game, seat) => escapeChance(game.stage, game.player(seat));
    expect([0, 2].map((seat) => odds(usual, seat) - odds(steered, seat))).toEqual([0, STEERED_GRIP]);
    const steps = steered.layout.doors('kitchen', 'attic');
    expect([steered, usual].map((game) => roomsOf(nextSteps(game, steps)).at(-1) === 'attic')).toEqual([true, false]);
  });

  it('is still theirs once taken, at the price of a trace that names only the taken', () => {
    const game = possessedHunt().take(1).take(3);
    new Thumb(game, 1).press('More…', 'My side', ['Steer the next stalk at…', 'Ember']);
    game.stalk().passUntil(() => game.threat === 'calm');
    expect(game.board.hearsay.traces).toMatchObject([{ power: 'steer', near: [1, 3] }]);
  });

  it('leaves its trace when that stalk is over, and works once', () => {
    const game = stalked(true);
    expect(game.board.hearsay.traces).toEqual([]);
    game.passUntil(() => game.threat === 'calm');
    expect(game.board.hearsay.traces).toMatchObject([{ power: 'steer', target: 2, near: [1, 3, 4] }]);
    expect(game.refusal(1, { kind: 'steer', seat: 3 })).toBe('power-spent');
  });
});
