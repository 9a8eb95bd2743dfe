import { describe, expect, it } from 'vitest';
import { MINUTE } from '../../../src/engine/time.js';
import { bag, floors } from '../../../src/features/bag/state.js';
import { LONGEST_REMARK } from '../../../src/features/companions/rules.js';
import { COMPANIONS } from '../../../src/features/crew/state.js';
import { walker } from '../../../src/features/site/state.js';
import { danger } from '../../../src/features/stalk/state.js';
import { MANNERS } from '../../../src/features/tools/spirit-box/tactics.js';
import { linesOn } from '../../../src/players/companions/remarks.js';
import { SOURCES } from '../../../src/text/generated/messages.js';
import { textFor } from '../../../src/text/messages.js';
import { setTrust, withCompanions } from '../../support/companions.js';
import { rowHouse } from '../../support/hunt.js';
import { PSEUDO, untranslated } from '../../support/pseudo-locale.js';
import { perform } from './stage.js';

const linesIn = (show) => show.done('radio').map(({ action }) => action.text);

describe('beside a human, companions', () => {
  it('gather some evidence and say what they see, but leave the film, the marks and the name alone', async () => {
    const show = await perform(withCompanions());
    await show.passUntil(() => show.snapshot.ended);
    const { journal } = show.board;
    expect(journal.answered).toBeGreaterThanOrEqual(3);
    expect(journal.answered).toBeLessThanOrEqual(MANNERS.wordsInAll);
    expect(journal.temperature?.finding).toBe('deep-cold');
    expect(linesIn(show).join()).toContain('Deep cold');
    const tried = show.presses.map(({ action }) => action?.kind);
    for (const kind of ['photo', 'mark', 'vote', 'read', 'consent', 'say-name']) expect(tried).not.toContain(kind);
  });

  it('ask nothing in the first round, and two questions a round at most after it', async () => {
    const show = await perform(withCompanions(['strategist'], { settings: { agitation: 0 } }));
    const began = show.clock.now();
    await show.pass(5 * MINUTE);
    const rounds = show.done('ask').map(({ at }) => Math.floor((at - began) / MINUTE) + 1);
    expect(Math.min(...rounds)).toBe(MANNERS.firstRound);
    expect(Math.max(...rounds.map((round) => rounds.filter((each) => each === round).length))).toBe(2);
  });

  it('leave the Spirit Box to a human in the same room', async () => {
    const game = withCompanions(['strategist'], { settings: { agitation: 0 } });
    const show = await perform(game.place(0, 'kitchen').place(1, 'kitchen'));
    await show.pass(3 * MINUTE);
    expect(show.board.journal.asked).toBe(0);
    expect(linesIn(show).some((line) => linesOn(textFor(), 'strategist', 'yours').includes(line))).toBe(true);
  });

  it('stop questioning an angry ghost, and wait by a hiding place', async () => {
    const game = withCompanions(['strategist'], { settings: { agitation: 0 } })
      .place(1, 'parlour')
      .place(1, 'study');
    const show = await perform(game.edit((hunt) => Object.assign(danger(hunt), { agitation: 80 })));
    await show.pass(3 * MINUTE);
    expect([show.board.journal.asked, show.roomOf(1)]).toEqual([0, 'Parlour']);
  });

  it('put the keepsake down, and say where', async () => {
    const show = await perform(withCompanions(['survivor']));
    await show.pass(90_000);
    expect(floors(await show.truth()).floor.hall).toContain('keepsake');
    expect(linesIn(show).join('\n')).toMatch(/(Keepsake|trinket).*Hall/);
  });

  it('carry out the sending only once no human is left alive', async () => {
    const waiting = await perform(withCompanions(['strategist']).name());
    await waiting.pass(2 * MINUTE);
    expect(waiting.board.phase).toMatchObject({ status: 'sending', carrier: undefined });

    const bereaved = await perform(withCompanions(['strategist']).name().take(0));
    await bereaved.passUntil(() => bereaved.done('say-name').length > 0);
    expect(bereaved.roomOf(1)).toBe('Kitchen');
  });

  it('speak sparingly, and never repeat a line', async () => {
    const show = await perform(withCompanions());
    await show.pass(5 * MINUTE);
    const lines = linesIn(show);
    expect(lines.length).toBeGreaterThan(4);
    expect(lines.length).toBeLessThanOrEqual(15);
    expect(new Set(lines).size).toBe(lines.length);
  });
});

describe('the Mediator', () => {
  it('keeps the human company, and hands over what it finds', async () => {
    const show = await perform(withCompanions(['mediator']).carry(1, 'salt').place(0, 'parlour'));
    await show.pass(MINUTE);
    expect(show.roomOf(1)).toBe('Parlour');
    expect(bag((await show.truth()).players[0]).items).toContain('salt');
  });
});

describe('a companion that has agreed', () => {
  async function asked(companion, order, game = withCompanions([companion], { settings: { agitation: 0 } })) {
    const show = await perform(setTrust(game, { '0-1': 90 }));
    await show.act({ kind: 'request', seat: 1, order });
    return show;
  }

  it.each(COMPANIONS)('to follow does so: %s', async (companion) => {
    const show = await asked(companion, 'follow');
    for (const room of ['porch', 'lodge']) await show.act({ kind: 'move', room });
    await show.pass(MINUTE);
    expect(show.roomOf(1)).toBe('Lodge');
    expect(show.done('move')).toHaveLength(2);
  });

  it.each(COMPANIONS)('to stay does so until it is freed: %s', async (companion) => {
    const show = await asked(companion, 'stay');
    await show.act({ kind: 'move', room: 'porch' });
    await show.pass(MINUTE);
    expect(show.roomOf(1)).toBe('Van');
    await show.act({ kind: 'request', seat: 1, order: 'free' });
    await show.pass(15_000);
    expect(show.roomOf(1)).not.toBe('Van');
  });

  it.each(COMPANIONS)('to take a reading takes one: %s', async (companion) => {
    const show = await asked(companion, 'reading');
    await show.passUntil(() => !show.board.crew[1].order);
    expect(show.board.journal.asked).toBe(1);
  });

  it.each(COMPANIONS)('to keep quiet crouches, and neither speaks nor rummages: %s', async (companion) => {
    const show = await asked(companion, 'quiet');
    await show.pass(3 * MINUTE);
    expect(walker((await show.truth()).players[1]).stance).toBe('crouch');
    expect(show.done().filter(({ action }) => !['stance', 'move'].includes(action.kind))).toEqual([]);
  });
});

describe('a briefing', () => {
  it.each([
    ['strategist', [/^Round 2, \d+ min left/, /^Failures: /, /^Resources: film for \d/]],
    ['mediator', [/^Team: /, /^Stress: /, /^My trust: Lantern 0\.\d\d/]],
    ['survivor', [/^Threat: \w+, \d+%.*Plan: \w/, /^I remember: \w/, /odds.*50%/, /^Resources: /]],
  ])('of the %s has its three parts, and is renewed each round', async (companion, parts) => {
    const show = await perform(withCompanions([companion]));
    await show.pass(75_000);
    expect(show.snapshot.chat.seats[1].briefing).toEqual(parts.map((part) => expect.stringMatching(part)));
    expect(show.presses.filter(({ briefing }) => briefing)).toHaveLength(2);
  });
});

describe('their lines', () => {
  const ids = SOURCES['en-GB'].match(/^say-[\w-]+/gm);

  it('are each one companion’s own, and fit the radio with the longest filling', () => {
    const lines = ids.flatMap((id) => textFor().list(id, { about: 'x'.repeat(24) }));
    expect(lines.length).toBeGreaterThan(200);
    expect(new Set(lines).size).toBe(lines.length);
    expect(lines.filter((line) => line.length > LONGEST_REMARK)).toEqual([]);
  });

  it('cover every topic for all three, apart from those that only some remark on', () => {
    const topics = new Set(ids.map((id) => id.replace(/^say-\w+-/, '')));
    const particular = [...topics].filter((topic) => COMPANIONS.some((who) => !ids.includes(`say-${who}-${topic}`)));
    expect(particular.sort()).toEqual(['door-ready', 'enough', 'hiding', 'memory', 'vent-ready', 'withdraw', 'yours']);
  });

  it.each(['hunt', 'lockdown'])('are in the locale of a %s, as are briefings and memories', async (mode) => {
    const game = withCompanions(undefined, { mode });
    const show = await perform(game.place(3, 'hall').warn(), { locale: PSEUDO });
    await show.pass(5 * MINUTE);
    const briefings = show.presses.flatMap(({ briefing = [] }) => briefing);
    const memories = (await show.memories.list()).map(({ text }) => text);
    for (const texts of [linesIn(show), briefings, memories]) expect(texts).not.toEqual([]);
    const { crew, journal } = show.board;
    const names = [rowHouse, ...rowHouse.rooms].map(({ name }) => name);
    const data = [
      ...names,
      ...crew.map(({ callSign }) => callSign),
      ...journal.words.map(({ word }) => word),
      '°C',
      / and /,
    ];
    expect(untranslated([...linesIn(show), ...briefings, ...memories], data)).toEqual([]);
  });
});
