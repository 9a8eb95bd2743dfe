import { describe, expect, it } from 'vitest';
import { SECOND } from '../../../src/engine/time.js';
import { game as rules } from '../../../src/features/index.js';
import { EXPOSURE } from '../../../src/features/stalk/exposure.js';
import { peril } from '../../../src/features/stalk/state.js';
import { ether } from '../../../src/features/tools/spirit-box/signal.js';
import { cornered, nextSteps, noiseIn, postureOf, roomsOf } from '../../support/danger.js';
import { cuesIn, stagedHunt, times } from '../../support/hunt.js';
import { Thumb } from '../../support/thumb.js';

const timeToGetAway = (game) => peril(game.player()).posture.takenAt - game.hunt.now;

describe('after a stalk', () => {
  it('the taken are no longer told that it has stopped, once it starts again', () => {
    const game = stagedHunt({ players: 2 }).take(1).stalk();
    game.passUntil(() => game.threat === 'calm');
    expect([game.view(1).notice, game.warn().view(1).notice]).toEqual([{ kind: 'stalk-over' }, undefined]);
  });

  it('the panel says so if the room has no hiding place left', () => {
    const told = (difficulty) => {
      const game = stagedHunt({ difficulty }).place(0, 'attic').warn();
      game.act(0, { kind: 'hide', place: 'trunk' });
      game.luckily(
        (tried) => tried.passUntil(() => tried.threat === 'calm'),
        (tried) => tried.view().notice?.kind === 'stalk-over',
      );
      return new Thumb(game).text.includes('has none left');
    };
    expect(['standard', 'novice'].map(told)).toEqual([true, false]);
  });
});

describe('the warning', () => {
  it('reaches everyone on the site, sounds once, and runs its time before the stalk', () => {
    const game = stagedHunt({ players: 3 }).place(0, 'hall').place(1, 'attic').warn();
    const stalkAt = game.hunt.settings.warningSeconds * SECOND;
    expect(times(3, (seat) => game.view(seat).peril?.stalkAt)).toEqual([stalkAt, stalkAt, undefined]);
    expect(game.passUntil(() => game.threat === 'stalk')).toBe(stalkAt);
    expect(cuesIn(game.events).filter((cue) => cue === 'warning')).toHaveLength(1);
  });

  it('locks the van both ways until the stalk is over', () => {
    const game = stagedHunt({ players: 2 }).place(0, 'porch').warn();
    for (const threat of ['warning', 'stalk']) {
      game.passUntil(() => game.threat === threat);
      expect(game.refusal(0, { kind: 'run', room: 'van' })).toBe('van-locked');
      expect(game.refusal(1, { kind: 'move', room: 'porch' })).toBe('van-locked');
    }
  });

  it('turns away a press from the screen before it', () => {
    const game = stagedHunt().drawOut().lock().warn();
    const stale = [
      { kind: 'move', room: 'study' },
      { kind: 'ask', question: 'why' },
      { kind: 'photo' },
      { kind: 'drop', item: 'badge' },
      { kind: 'verb', verb: 'search', thing: game.thing(0, 'dresser').id },
      { kind: 'vote', ghost: 'onyx' },
    ] as const;
    expect(stale.map((action) => game.refusal(0, action))).toEqual(stale.map(() => 'stalking'));
  });

  it('is the first moment at which a player can run, hide or keep still', () => {
    const game = stagedHunt().place(0, 'hall');
    const choices = [
      { kind: 'run', room: 'porch' },
      { kind: 'hide', place: 'closet' },
      { kind: 'keep-still' },
    ] as const;
    expect(choices.map((action) => game.refusal(0, action))).toEqual(choices.map(() => 'no-stalk'));
    game.warn();
    expect(choices.map((action) => game.refusal(0, action))).toEqual(choices.map(() => undefined));
    expect(game.refusal(0, { kind: 'run', room: 'attic' })).toBe('no-way');
  });
});

describe('a stalk', () => {
  it('moves a room at a time, at a steady pace, towards the last noise', () => {
    const game = stagedHunt().place(0, 'porch');
    game.act(0, { kind: 'move', room: 'hall' });
    const steps = nextSteps(game.place(0, 'van').stalk(), 3);
    expect(roomsOf(steps)).toEqual(['study', 'parlour', 'hall']);
    expect(new Set(steps.map(({ wait }) => wait)).size).toBe(1);
  });

  it('turns towards a runner', () => {
    const game = noiseIn(stagedHunt().place(0, 'scullery'), 'porch').stalk();
    expect(roomsOf(nextSteps(game, 1))).toEqual(['study']);
    game.act(0, { kind: 'run', room: 'cellar' });
    expect(roomsOf(nextSteps(game, 2))).toEqual(['kitchen', 'scullery']);
  });

  it('lasts its time, and never enters the van', () => {
    const base = stagedHunt().placeGhost('porch').stalk();
    for (const game of times(20, (seed) => base.fork(seed))) {
      const lasted = game.passUntil(() => game.threat === 'calm' || game.hunt.ghost.room === 'van');
      expect(lasted).toBe(game.hunt.settings.stalkSeconds * SECOND);
      expect(game.view().notice).toEqual({ kind: 'stalk-over' });
    }
  });

  it('ends with the ghost in another room, on another frequency', () => {
    const game = stagedHunt().stalk();
    game.pass(game.hunt.settings.stalkSeconds * SECOND - 1);
    const [{ room }, { frequency }] = [game.hunt.ghost, ether(game.hunt)];
    game.pass(1);
    expect(game.hunt.ghost.room).not.toBe(room);
    expect(ether(game.hunt).frequency).not.toEqual(frequency);
  });

  it('is harder to hide from and to escape at a higher agitation rate', () => {
    const [usual, fierce] = [100, 200].map((agitation) => cornered({ settings: { agitation } }).view().peril);
    expect(fierce.stillChance).toBeLessThan(usual.stillChance);
    expect(fierce.escape.standing).toBeLessThan(usual.escape.standing);
  });

  it('gives more time to get away to someone who has pressed nothing since the warning', () => {
    const idle = cornered();
    const alert = stagedHunt().place(0, 'study').warn();
    alert.act(0, { kind: 'run', room: 'kitchen' });
    alert.passUntil(() => postureOf(alert) === 'found');
    expect(timeToGetAway(alert)).toBeGreaterThan(0);
    expect(timeToGetAway(idle)).toBeGreaterThan(timeToGetAway(alert));
  });
});

describe('hiding', () => {
  /** How often the ghost, coming in next, misses a player who made these choices at the warning. */
  function missed(room, prepare) {
    // Onyx would change the odds by putting out the light.
    const game = noiseIn(stagedHunt({ ghost: 'stray' }).drawOut().place(0, room), room);
    prepare(game);
    const { peril } = game.view();
    game.passUntil(() => game.threat === 'stalk');
    const percent = game.percentOf(400, (tried) => {
      nextSteps(tried, 1);
      return postureOf(tried) !== 'found';
    });
    return { percent, peril };
  }

  const inCurtain = (game) => game.placeGhost('study').warn().act(0, { kind: 'hide', place: 'curtain' });
  const still = (game) => game.warn().act(0, { kind: 'keep-still' });

  it('is a gamble at the odds on the panel', () => {
    const { percent, peril } = missed('parlour', inCurtain);
    expect(peril.places).toMatchObject([{ id: 'curtain', chance: 100 - EXPOSURE.hidden }]);
    expect(Math.abs(percent - peril.places[0].chance)).toBeLessThan(9);
    expect(percent).toBeLessThan(100);
  });

  it('beats keeping still, which the dark and a crouch improve, each at the odds on the panel', () => {
    const crouched = (game) => {
      game.act(0, { kind: 'stance', stance: 'crouch' });
      still(game);
    };
    const trials = [missed('study', still), missed('pantry', still), missed('pantry', crouched)];
    for (const { percent, peril } of trials) expect(Math.abs(percent - peril.stillChance)).toBeLessThan(10);
    const odds = [0, ...trials.map(({ peril }) => peril.stillChance), 100 - EXPOSURE.hidden];
    expect([...new Set(odds)].sort((one, other) => one - other)).toEqual(odds);
  });

  it('fails after a noise', () => {
    const { percent, peril } = missed('parlour', (game) => {
      inCurtain(game);
      game.act(0, { kind: 'snap' });
    });
    expect([percent, peril.places[0].chance]).toEqual([0, 0]);
  });

  it('fails in a place that the player has used already', () => {
    const { percent, peril } = missed('parlour', (game) => {
      inCurtain(game);
      game.place(0, 'van').passUntil(() => game.threat === 'calm');
      inCurtain(noiseIn(game.place(0, 'parlour'), 'parlour'));
    });
    expect([percent, peril.places[0].used]).toEqual([0, true]);
  });

  it('is not spoilt by a second press, or by a crewmate’s use of the place', () => {
    const game = stagedHunt({ players: 2 }).place(0, 'hall').place(1, 'hall').warn();
    for (const seat of [0, 0, 1]) game.act(seat, { kind: 'hide', place: 'closet' });
    for (const seat of [0, 1]) expect(game.view(seat).peril.posture).toMatchObject({ status: 'hidden', blown: false });
  });

  it('needs a place in this room that the player knows', () => {
    const game = stagedHunt().place(0, 'hall').place(0, 'parlour');
    const told = game.fork();
    told.act(0, { kind: 'observe' });
    game.warn();
    for (const place of ['panel', 'closet', 'nowhere'])
      expect(game.refusal(0, { kind: 'hide', place })).toBe('not-here');
    expect(told.warn().refusal(0, { kind: 'hide', place: 'panel' })).toBeUndefined();
  });
});

describe('after downtime', () => {
  const resumed = (game) => game.apply(rules.resume(game.hunt, game.pack));

  it('a calm hunt is just as it was', () => {
    const game = stagedHunt().lock().hearWord();
    expect(rules.resume(game.hunt, game.pack)).toEqual({ kind: 'changed', hunt: game.hunt, events: [] });
  });

  it('a warning starts again', () => {
    const game = stagedHunt().place(0, 'hall').warn();
    const warning = game.hunt.settings.warningSeconds * SECOND;
    game.pass(warning - 1);
    resumed(game);
    expect(game.passUntil(() => game.threat === 'stalk')).toBe(warning);
  });

  it('a stalking ghost waits a warning’s length before its next step', () => {
    const game = stagedHunt().place(0, 'hall').stalk();
    resumed(game);
    expect(nextSteps(game, 1)[0].wait).toBeGreaterThanOrEqual(game.hunt.settings.warningSeconds * SECOND);
  });

  it('someone found gets the longer time to get away, afresh', () => {
    const game = cornered();
    const longer = timeToGetAway(game);
    game.edit(({ players }) => Object.assign(peril(players[0]), { alert: true })).pass(longer - 1);
    resumed(game);
    expect(timeToGetAway(game)).toBe(longer);
  });
});
