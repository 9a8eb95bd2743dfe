import { describe, expect, it } from 'vitest';
import { Dice } from '../../../src/engine/dice.js';
import { presetSettings } from '../../../src/engine/settings.js';
import { drawStory } from '../../../src/features/case/draw.js';
import { inquiry } from '../../../src/features/case/inquiry.js';
import { drawEvent } from '../../../src/features/events/draw.js';
import { haunting } from '../../../src/features/events/state.js';
import { game as rules } from '../../../src/features/index.js';
import { metSchema } from '../../../src/features/novelty/met.js';
import { lineupFor } from '../../../src/features/veil/lineup.js';
import { beginHunt, builtInPack as pack, times } from '../../support/hunt.js';
import { Thumb } from '../../support/thumb.js';
import { contractLobby, twistsOffered } from '../contracts/lobby.js';

const ids = (list) => list.map(({ id }) => id);
const having = (met) => ({ 0: metSchema.parse(met) });
const opening = (seed, met?) => ({ seed: String(seed), settings: presetSettings('standard'), met: met && having(met) });
const shareOf = (list, holds) => list.filter(holds).length / list.length;

describe('the draws', () => {
  it('send a host to a site that is new to them, and then anywhere but the last', () => {
    const [last, ...others] = ids(pack.sites);
    const drawn = (sites) => new Set(times(30, (seed) => rules.open(opening(seed, { sites }), pack).site));
    expect([drawn(others), drawn([last, ...others])]).toEqual([new Set([last]), new Set(others)]);
  });

  it('give a case that is new to most of the crew, and a guest changes nothing that the lobby shows', () => {
    const [one, other, ...rest] = ids(pack.cases);
    for (const seed of times(3, String)) {
      const game = contractLobby({ seed, players: 2, met: having({ cases: rest }) });
      const { board } = game;
      const shown = () => [new Thumb(game).everyScreen().map(({ text }) => text), game.hunt.ghost];
      const before = shown();
      expect([one, other]).toContain(inquiry(game.hunt).case);
      const met = { cases: [one], sites: [game.hunt.site], ghosts: board.suspects, twists: twistsOffered(game) };
      game.act(1, { kind: 'bring-past', met });
      expect([inquiry(game.hunt).case, shown()]).toEqual([other, before]);
    }
  });

  it('favour the one truth that is left, and never so much that it is the likely answer', () => {
    const [{ id, truths }] = pack.cases;
    const met = { cases: ids(pack.cases), truths: ids(truths.slice(1)).map((truth) => `${id}/${truth}`) };
    const drawn = times(
      1500,
      (seed) => drawStory(pack, { ...opening(seed, met), case: id }, Dice.seeded(`${seed}`)).truth,
    );
    expect(shareOf(drawn, (truth) => truth === truths[0])).toBeCloseTo(2 / (truths.length + 1), 1);
  });

  it('favour lists with ghosts that are new, and then draw the ghost evenly from the list', () => {
    const ghosts = ids(pack.ghosts).filter((_, index) => index % 2);
    const isNew = (id) => !ghosts.includes(id);
    const listed = (met?) => times(400, (seed) => lineupFor(opening(seed, met), pack).ghosts).flat();
    expect(shareOf(listed({ ghosts }), isNew)).toBeGreaterThan(shareOf(listed(), isNew) + 0.05);
    const places = (met?) =>
      times(40, (seed) => rules.open(opening(seed, met), pack)).map((hunt) => [
        hunt.suspects.length,
        hunt.suspects.indexOf(hunt.ghost.kind),
      ]);
    const [usual, preferred] = [places(), places({ ghosts })];
    const alike = usual.flatMap(([length], index) => (preferred[index][0] === length ? index : []));
    expect(alike.length).toBeGreaterThan(10);
    expect(alike.map((index) => preferred[index])).toEqual(alike.map((index) => usual[index]));
  });

  it('favour twists that are new, without hiding the rest', () => {
    const twists = ['blackout', 'storm', 'flood', 'dog', 'dead-radio', 'last-crew'];
    const offered = times(25, (index) =>
      twistsOffered(contractLobby({ offerSeed: String(index), met: having({ twists }) })),
    ).flat();
    expect(shareOf(offered, (id) => !twists.includes(id))).toSatisfy((share) => share > 0.55 && share < 1);
  });

  it('favour new events up to a ration, and then those met longest ago', () => {
    const events = ids(pack.events)
      .filter((_, index) => index % 4)
      .slice(0, 24);
    const drawn = (met, experience) =>
      times(12, (seed) => {
        const setup = { site: 'harrow-house', seed: String(seed), experience, met: having({ events: met }) };
        const game = beginHunt({ veiled: true, pack, ...setup })
          .drawOut()
          .place(0, 'kitchen');
        return events.indexOf(drawEvent(game.stage, game.player()).id);
      });
    expect(new Set(drawn(events, 30))).toEqual(new Set([-1]));
    const [lateInList, earlyInList] = [drawn(events, 2), drawn(events.toReversed(), 2)];
    expect(earlyInList).not.toContain(-1);
    expect(Math.min(...lateInList)).toBeGreaterThanOrEqual(Math.max(...earlyInList));
  });

  it('keep what a member has met only for the lobby, and drop it when they are forgotten', () => {
    const [event] = ids(pack.events);
    const game = contractLobby({ met: having({ ghosts: ['a-ghost-of-mine'], events: [event] }) });
    expect(game.view().met.ghosts).toEqual(['a-ghost-of-mine']);
    const holds = (hunt) => [JSON.stringify(hunt).includes('a-ghost-of-mine'), haunting(hunt).familiar.includes(event)];
    expect([holds(game.hunt), holds(rules.forget(game.hunt, 0, pack).hunt)]).toEqual([
      [true, true],
      [false, false],
    ]);
    game.act(0, { kind: 'begin' });
    expect([holds(game.hunt), holds(rules.forget(game.hunt, 0, pack).hunt)]).toEqual([
      [false, true],
      [false, false],
    ]);
  });
});
