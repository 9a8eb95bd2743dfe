import { describe, expect, it } from 'vitest';
import { prowl } from '../../../../src/features/hiding/state.js';
import { MOST_REPORTS } from '../../../../src/features/modes/possessed/readings.js';
import { noiseIn } from '../../../support/danger.js';
import { cuesIn, evidenceIn, times } from '../../../support/hunt.js';
import { possessedHunt, report, testAlone } from '../../../support/possessed.js';
import { Thumb } from '../../../support/thumb.js';

const withThermal = (setup = {}) => possessedHunt({ veil: 'camera', settings: { agitation: 0 }, ...setup });
const measure = (game, seat) => game.place(seat, 'kitchen').act(seat, { kind: 'thermal' });

describe('a reading in Possessed', () => {
  it('is seen by its taker alone, and reaches no Journal, log or voice channel', () => {
    const game = withThermal().place(2, 'kitchen');
    game.events = [];
    measure(game, 0);
    game.luckily(
      (tried) => testAlone(tried, 0, 'switch'),
      (tried) => tried.view().side.readings[1].finding !== 'usual',
    );
    const [{ finding: cold }, { finding: habit }] = game.view().side.readings;
    const { guide, ...seenByOther } = game.view(2);
    expect(JSON.stringify(seenByOther)).not.toMatch(new RegExp(`"${cold}"|${habit}`));
    expect(evidenceIn(game.events)).toEqual([]);
    expect(cuesIn(game.events).filter((cue) => cue.startsWith('kit'))).toEqual([]);
    expect(new Thumb(game, 2).text).toContain('Only **Lantern** saw how');
    expect(new Thumb(game).hint).toContain('**Report**');
  });

  it('is one of two, unless it showed nothing, and a test counts from when it is set', () => {
    const game = withThermal();
    game.place(0, 'hall').act(0, { kind: 'thermal' });
    expect(game.view().side.readingsLeft).toBe(2);
    measure(game, 0);
    game.place(0, 'hall').act(0, { kind: 'set-test', test: 'flour' });
    expect(new Thumb(game.place(2, 'study'), 2).press('More…', 'Kit').text).toContain('Lantern has set the Flour');
    const more = [{ kind: 'thermal' }, { kind: 'set-test', test: 'candle' }];
    expect(more.map((action) => game.refusal(0, action))).toEqual(['no-readings', 'no-readings']);
    expect(game.place(0, 'kitchen').refusal(0, { kind: 'set-test', test: 'flour' })).toBeUndefined();
  });

  it('goes only to the first who peeks in a stalk', () => {
    const game = noiseIn(possessedHunt().place(0, 'parlour').place(2, 'parlour'), 'parlour').warn();
    for (const seat of [0, 2]) game.act(seat, { kind: 'hide', place: 'curtain' });
    game.passUntil(() => game.view().hiding.search);
    game.edit((hunt) => Object.assign(prowl(hunt).search, { manner: 'passing', inSight: true }));
    for (const seat of [0, 2]) game.act(seat, { kind: 'peek' });
    expect([0, 2].map((seat) => game.view(seat).side.readings.length)).toEqual([1, 0]);
    expect([game.view().glimpsed, game.board.glimpsed]).toEqual([game.stage.ghost.tell, undefined]);
  });

  it('reaches the evidence log when the hunt ends', () => {
    const game = withThermal();
    measure(game, 0);
    const logged = evidenceIn(game.send().events).filter(({ tool }) => tool === 'thermal');
    expect(logged).toMatchObject([{ seat: 0, room: 'Kitchen', finding: game.stage.ghost.thermal }]);
  });
});

describe('a report', () => {
  it('takes the same two presses for a lie as for the truth, and goes in under a call sign', () => {
    const game = withThermal();
    for (const [seat, said] of [
      [0, 'Deep cold'],
      [1, 'Normal'],
    ]) {
      measure(game, seat);
      new Thumb(game, seat).press('Report', ['Say what the Thermal showed…', said]);
    }
    const { text } = new Thumb(game, 2).press('More…', 'Journal');
    expect(text).toMatch(/Thermal: \*\*Deep cold\*\* · Lantern\n.*\n.*Thermal: \*\*Normal\*\* · Moth/);
    expect(game.board.journal.possible).toEqual(game.board.suspects);
  });

  it('can be of something never seen, but not of something that cannot be', () => {
    const game = possessedHunt();
    new Thumb(game, 3).press(
      'More…',
      'Report',
      ['Report something else…', 'Bell'],
      ['Say what the Bell showed…', 'rung once'],
    );
    expect(game.board.hearsay.reports).toMatchObject([{ seat: 3, source: 'bell', finding: 'usual' }]);
    const nonsense = [
      ['bell', 'no-prints'],
      ['emf', '5'],
      ['peek', '@everyone'],
    ];
    expect(nonsense.map(([source, finding]) => game.refusal(3, { kind: 'report', source, finding }))).toEqual(
      times(3, () => 'not-possible'),
    );
  });

  it('corrects an earlier one, leaves the last two standing, and cannot flood the Journal', () => {
    const game = possessedHunt();
    const standing = () => game.board.hearsay.reports.map(({ finding }) => finding);
    report(game, 0, 'camera', 'face');
    report(game, 0, 'camera', 'blur');
    expect(standing()).toEqual(['blur']);
    for (const source of ['flour', 'bell', 'book'].slice(0, MOST_REPORTS - 2)) report(game, 0, source, 'usual');
    expect(game.board.hearsay.reports.map(({ source }) => source)).toEqual(['bell', 'book']);
    expect(game.refusal(0, { kind: 'report', source: 'camera', finding: 'face' })).toBe('reported-enough');
  });

  it('names whoever last changed the marks', () => {
    const game = possessedHunt();
    game.act(1, { kind: 'strike', ghost: 'onyx', out: true });
    expect(new Thumb(game).press('More…', 'Journal').text).toContain('Moth last changed the marks');
  });
});

describe('the debrief of Possessed', () => {
  it('replays every lie beside the truth', () => {
    const game = withThermal();
    const truth = game.stage.ghost.thermal;
    const other = truth === 'normal' ? 'cold-spot' : 'normal';
    for (const seat of [0, 1, 4]) measure(game, seat);
    report(game, 0, 'thermal', truth);
    report(game, 1, 'thermal', other);
    report(game, 3, 'bell', 'rings-twice');
    game.act(1, { kind: 'tamper', source: 'thermal' });
    measure(game, 2);
    report(game, 2, 'thermal', game.view(2).side.readings[0].finding);
    const lines = new Thumb(game.send()).press('The lies').readOn().replaceAll('**', '').split('\n');
    for (const told of [
      /Lantern reported Thermal: .*\. True\./,
      /Moth reported Thermal: .*, and had seen /,
      /Rook reported Bell: rung from two rooms, and never looked\. The truth: rung once/,
      /Moth tampered with the Thermal/,
      /Ember honestly reported .* tampered with\. The truth: /,
      /Thistle saw Thermal: .*, and never said/,
    ])
      expect(lines).toContainEqual(expect.stringMatching(told));
  });
});
