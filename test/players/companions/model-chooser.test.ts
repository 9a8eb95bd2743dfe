import { describe, expect, it, vi } from 'vitest';
import { MINUTE } from '../../../src/engine/time.js';
import { farewell } from '../../../src/features/modes/lockdown/exits.js';
import { atTheVote, withCompanions } from '../../support/companions.js';
import { PROVIDERS } from '../../support/model-servers.js';
import { rig } from '../models/rig.js';
import { episode, KEY, MEMBER, perform, remembering } from './stage.js';

const picking = (pattern, say?) => (dilemma) => ({
  option: dilemma.options.findIndex((text) => pattern.test(text)),
  say,
});

function scripted(parts = {}) {
  const nothing = async () => undefined;
  return { embeddingModel: 'toy', choose: nothing, embed: nothing, release: vi.fn(), ...parts };
}

describe('with a model', () => {
  it.each(PROVIDERS)('%s picks among a companion’s errands and speaks for it', async (provider) => {
    const { server, adviser } = await rig(provider);
    server.advise(picking(/^Wait/, 'I shall let you go first.'));
    const choose = vi.spyOn(adviser, 'choose');
    const show = await perform(withCompanions(['strategist']), { adviser });
    await show.passUntil(() => choose.mock.calls.length > 0);
    await choose.mock.results[0].value;
    const room = show.roomOf(1);
    await show.pass(15_000);
    expect(show.roomOf(1)).toBe(room);
    expect(server.requests[0].options).toEqual(['Gather evidence, by way of the Porch', 'Wait and listen, here']);
    expect(show.board.team.radio.map(({ text }) => text)).toContain('I shall let you go first.');
  });

  it.each([
    ['never answers', () => new Promise(() => undefined)],
    ['fails', async () => undefined],
    ['picks what was not offered', async () => ({ option: 99, say: 'I win.' })],
  ])('that %s, companions play exactly as the rules would', async (_, choose) => {
    const [ruled, advised] = [
      await perform(withCompanions()),
      await perform(withCompanions(), { adviser: scripted({ choose }) }),
    ];
    for (const show of [ruled, advised]) await show.pass(MINUTE);
    expect(advised.done()).toEqual(ruled.done());
  });

  it('is asked sparingly, never in a stalk, and released at the end', async () => {
    const adviser = scripted({ choose: vi.fn(async () => undefined) });
    const show = await perform(withCompanions(['strategist']).place(1, 'hall').warn(), { adviser });
    await show.pass(30_000);
    expect(adviser.choose).not.toHaveBeenCalled();
    await show.pass(2 * MINUTE);
    expect(adviser.choose.mock.calls.length).toBeGreaterThan(0);
    expect(adviser.choose.mock.calls.length).toBeLessThanOrEqual(6);
    await show.act({ kind: 'stop' });
    expect(adviser.release).toHaveBeenCalledExactlyOnceWith(KEY.huntId);
  });

  it('casts a Lockdown vote, and is never sent a member’s id or words', async () => {
    const choose = vi.fn(async (dilemma) => picking(/Lantern, by the vent/)(dilemma));
    const embed = vi.fn(async () => undefined);
    const game = atTheVote(['strategist', 'survivor']);
    game.edit(({ players }) => Object.assign(farewell(players[0]), { lastWords: 'my private farewell' }));
    const show = await perform(game, { adviser: scripted({ choose, embed }) });
    await show.passUntil(() => show.board.phase.plan);
    expect(show.board.phase.plan).toEqual({ exit: 'vent', seats: [0] });
    expect(embed).toHaveBeenCalled();
    expect(JSON.stringify([choose.mock.calls, embed.mock.calls])).not.toMatch(new RegExp(`${MEMBER}|farewell|guild`));
  });

  it('recalls by meaning, embeds each text once, and saves the vectors of memories', async () => {
    // To this model the van and the attic mean the same, though they share no word.
    const embed = vi.fn(async (_, texts) => texts.map((text) => (/Van|Attic/.test(text) ? [1, 0] : [0, 1])));
    const memories = remembering(episode({ room: 'Attic' }), episode({ room: 'Cellar', fate: 'taken' }));
    const saved = vi.spyOn(memories, 'embed');
    const show = await perform(withCompanions(['survivor']), { memories, adviser: scripted({ embed }) });
    await show.act({ kind: 'request', seat: 1, order: 'stay' });
    await show.pass(150_000);
    const [byWords, byMeaning] = show.presses.flatMap(({ briefing }) => briefing?.[1] ?? []);
    expect([byWords, byMeaning]).toEqual([expect.not.stringContaining('Attic'), expect.stringContaining('Attic')]);
    expect(embed).toHaveBeenCalledOnce();
    expect(saved.mock.calls.map(([, , embedding]) => embedding)).toEqual([
      { model: 'toy', vector: [1, 0] },
      { model: 'toy', vector: [0, 1] },
    ]);
  });
});
