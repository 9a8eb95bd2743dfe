import { describe, expect, it } from 'vitest';
import { Dice } from '../../../src/engine/dice.js';
import { hider } from '../../../src/features/hiding/state.js';
import { Character } from '../../../src/players/companions/character.js';
import { ModelChooser } from '../../../src/players/companions/model-chooser.js';
import { Investigator } from '../../../src/players/investigator.js';
import { NO_ADVISER } from '../../../src/players/models/open.js';
import { Pace } from '../../../src/players/pace.js';
import { textFor } from '../../../src/text/messages.js';
import { withCompanions } from '../../support/companions.js';
import type { TestHunt } from '../../support/hunt.js';
import { choose, facing, nearGhost, packWith, setAgitation, untilEvent } from './staging.js';

const decide = (style, game: TestHunt) => new Investigator(style).decide(game.view());

/** Both snuff a candle, and only the Wraith leaves no prints. */
const betweenTwins = (game: TestHunt) => game.edit((hunt) => Object.assign(hunt, { suspects: ['wraith', 'onyx'] }));

function companionFacing(companion, event: string) {
  const game = withCompanions([companion], { veiled: true, pack: packWith(event) });
  untilEvent(betweenTwins(game).drawOut().place(1, 'study'), 1);
  return setAgitation(game, 50);
}

function turnOf(companion, game: TestHunt) {
  const model = new ModelChooser(NO_ADVISER, 'test', companion);
  return new Character({ companion, t: textFor(), dice: Dice.seeded('voice'), model }).takeTurn(game.view(1));
}

describe('scripted players', () => {
  it('careful takes a test that is telling, and otherwise the safer choice', async () => {
    expect(await decide('careful', betweenTwins(facing('split-sack')))).toEqual(choose(0, 1));
    expect(await decide('careful', betweenTwins(facing('last-match')))).toEqual(choose(1, 1));
  });

  it.each(['checklist', 'rote', 'darer', 'driver', 'one-tool'])('%s passes up a telling test', async (style) => {
    expect(await decide(style, betweenTwins(facing('plaster-dust')))).toEqual(choose(0, 1));
  });

  it('weigh a trade by what they are trying to do', async () => {
    const game = betweenTwins(facing('three-knocks'));
    expect([await decide('rote', game), await decide('darer', game)]).toEqual([choose(0, 1), choose(1, 1)]);
  });

  it('let an event pass sooner than spend a last breath on it', async () => {
    const game = betweenTwins(facing('pull-cord'));
    expect(await decide('rote', game)).toEqual(choose(0, 1));
    game.edit(({ players }) => Object.assign(hider(players[0]), { breaths: 1 }));
    expect(await decide('rote', game)).toBeUndefined();
  });

  it('lose the press that they were about to make, and keep the screen', () => {
    const game = nearGhost({ pack: packWith('three-knocks') });
    const [pace, ask] = [new Pace(Dice.seeded('pace')), { kind: 'ask', question: 'why' }];
    pace.schedule(game.view(), ask);
    expect(pace.pending(game.view())).toBe(ask);
    untilEvent(game);
    expect(pace.pending(game.view())).toBeUndefined();
    expect(pace.schedule(game.view(), choose(0, 1)).action).toEqual(choose(0, 1));
    expect(pace.schedule(game.view(), ask).action).toBe(ask);
  });
});

describe('companions', () => {
  it.each(['strategist', 'mediator', 'survivor'])('the %s answers an event, and says why', async (companion) => {
    const tested = await turnOf(companion, companionFacing(companion, 'split-sack'));
    expect(tested).toMatchObject({ action: choose(0, 1), say: expect.stringContaining('the Flour test') });
    const traded = await turnOf(companion, companionFacing(companion, 'last-match'));
    expect(traded).toMatchObject({ action: choose(1, 1), say: expect.stringContaining('something to throw') });
  });

  it('keep a small trade to themselves while the radio is busy', async () => {
    const game = companionFacing('mediator', 'last-match');
    game.act(1, { kind: 'radio', text: 'Still here.' });
    expect(await turnOf('mediator', game)).toMatchObject({ action: choose(1, 1), say: undefined });
  });

  it('do not provoke it when told to keep quiet, or as the Survivor when it is angry', async () => {
    const hushed = companionFacing('strategist', 'split-sack');
    hushed.act(0, { kind: 'request', seat: 1, order: 'quiet' });
    expect(await turnOf('strategist', hushed)).toMatchObject({ action: choose(1, 1), say: undefined });
    const angry = setAgitation(companionFacing('survivor', 'split-sack'), 80);
    expect((await turnOf('survivor', angry)).action).toEqual(choose(1, 1));
  });
});
