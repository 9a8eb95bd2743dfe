import { describe, expect, it } from 'vitest';
import { Dice } from '../../src/engine/dice.js';
import { crew, result } from '../archive/archives.js';
import { filed, say, start } from '../servers/office.js';
import { Hand, play } from '../support/crew.js';
import { shown } from '../support/stand-in.mjs';
import { storePairs } from '../support/stores.js';
import { startWire, type Wire } from '../support/wire.js';

const GHOSTS = ['Wraith', 'Onyx', 'Shade', 'Echo', 'Stray'];
const MEMBERS = Array.from({ length: 24 }, (_, index) => String(10n ** 17n + BigInt(index)));
/** Days before 31 October: either side of each period's first day, and of two month ends. */
const MIDNIGHTS = [0, 1, 5, 6, 7, 12, 20, 28, 29, 30, 31, 59, 60, 61, 62];
const dayOf = (time: number) => new Date(time).toISOString().slice(0, 10);
const titled = (name: string) => name[0].toUpperCase() + name.slice(1);

/** Hunts that end within a millisecond of midnight, with dev hunts among them. */
async function seedHunts({ guild, services, ash }: Wire, length: number) {
  const dice = Dice.seeded('office');
  const hunts = Array.from({ length }, (_, index) => {
    const [ghost, guess] = [dice.pick(GHOSTS), dice.pick(GHOSTS)];
    const ending = dice.pick(['solved', 'solved', 'wrong', 'stopped', 'stagnant']);
    const named = ending === 'solved' ? ghost : ending === 'wrong' && guess !== ghost ? guess : undefined;
    return result(guild.id, `h${index}`, {
      ...{ ghost, named, ending, won: ending === 'solved', dev: index % 11 === 0 },
      endedAt: Date.UTC(2026, 9, 31 - MIDNIGHTS[index % MIDNIGHTS.length]) + dice.pick([-1, 0, 1]),
      durationMs: dice.between(60, 900) * 1000,
      difficulty: dice.pick(['novice', 'standard', 'nightmare']),
      site: dice.pick(['Mill', 'Ward', 'Pier']),
      score: dice.between(0, 300),
      truth: index % 2 === 0 ? dice.pick(['The flood', 'The debt']) : undefined,
      players: crew(...dice.shuffled(MEMBERS).slice(0, dice.between(1, 3)), ...(index % 3 === 0 ? [ash.id] : [])),
    });
  });
  await services.archive.save(hunts);
  return hunts.filter(({ dev }) => !dev);
}

type Hunts = Awaited<ReturnType<typeof seedHunts>>;

function linesBy(hunts: Hunts, key: (hunt: Hunts[number]) => string, line: (name: string, group: Hunts) => string) {
  return [...new Set(hunts.map(key))]
    .map((name) =>
      line(
        name,
        hunts.filter((hunt) => key(hunt) === name),
      ),
    )
    .sort();
}

const membersOf = (hunts: Hunts) => [
  ...new Set(hunts.flatMap(({ players }) => players.map(({ memberId }) => memberId))),
];
const playedBy = (hunts: Hunts, memberId: string) => hunts.filter((hunt) => membersOf([hunt]).includes(memberId));
const wins = (hunts: Hunts) => hunts.filter(({ won }) => won).length;
const points = (hunts: Hunts) => hunts.reduce((sum, { score }) => sum + score, 0);
const share = (part: number, whole: number) => `${Math.round((100 * part) / whole)}%`;
const rate = (name: string, group: Hunts) =>
  `${name}: ${share(wins(group), group.length)} (${wins(group)} of ${group.length})`;

/** The lines that match on every page of a panel, without their bold. */
async function everyPage(member, panel, pattern: RegExp) {
  let text = panel.text;
  while (panel.offers('Next')) text += `\n${(await shown(member.press(panel, 'Next'))).text}`;
  return text
    .replaceAll('**', '')
    .split('\n')
    .filter((line) => pattern.test(line));
}

for (const pair of storePairs) {
  describe.skipIf(pair.missing)(`figures on ${pair.name}`, () => {
    it('/admin stats equals a count of the hunts, across midnights and month ends', async () => {
      const wire = await startWire({ stores: await pair.create() });
      const { admin, channel } = wire;
      const all = await seedHunts(wire, 75);
      const periods = [
        [{ from: '2026-08-31', to: '2026-09-01' }, '2026-08-31', '2026-09-01'],
        [{}, '2026-10-02', '2026-10-31'],
        [{ period: 'All time' }, '', '2026-10-31'],
      ] as const;
      for (const [options, from, to] of periods) {
        const upToTheEnd = all.filter(({ endedAt }) => dayOf(endedAt) <= to);
        const hunts = upToTheEnd.filter(({ endedAt }) => dayOf(endedAt) >= from);
        const returning = membersOf(hunts).filter(
          (id) => new Set(playedBy(upToTheEnd, id).map(({ endedAt }) => dayOf(endedAt))).size > 1,
        );
        const lengths = hunts.map(({ durationMs }) => durationMs).sort((a, b) => a - b);
        const median = Math.floor((lengths[(lengths.length - 1) >> 1] + lengths[lengths.length >> 1]) / 2000);
        const panel = await shown(admin.run(channel, '/admin stats', options));
        expect(panel.text).toContain(`Hunts: **${hunts.length}** · won: **${wins(hunts)}**`);
        expect(panel.text).toContain(`Players: **${membersOf(hunts).length}** · returning: **${returning.length}**`);
        expect(panel.text).toContain(`**${Math.floor(median / 60)}:${String(median % 60).padStart(2, '0')}**`);

        const mistakes = hunts.filter(({ named, ghost }) => named && named !== ghost);
        const topics = {
          'Hunts and players a day': linesBy(
            hunts,
            ({ endedAt }) => dayOf(endedAt),
            (day, group) => `${day}: ${group.length} hunt, ${membersOf(group).length} player`,
          ),
          'Win rate by difficulty': linesBy(hunts, ({ difficulty }) => titled(difficulty), rate),
          'Win rate by site': linesBy(hunts, ({ site }) => site, rate),
          'Win rate by ghost': linesBy(hunts, ({ ghost }) => ghost, rate),
          'Mistaken ghosts': linesBy(
            mistakes,
            ({ ghost, named }) => `${ghost} taken for ${named}`,
            (name, group) => `${name}: ${group.length}`,
          ),
          'How hunts end': linesBy(
            hunts,
            ({ ending }) => (ending === 'wrong' ? 'Wrong name' : titled(ending)),
            (name, group) => `${name}: ${group.length} (${share(group.length, hunts.length)})`,
          ),
        };
        for (const [topic, expected] of Object.entries(topics)) {
          await shown(admin.pick(panel, 'Figures', topic));
          const lines = await everyPage(admin, panel, /^(?!Hunts|Players|Median)[\w -]+: \d/);
          expect(lines.map((line) => line.replace(/(hunt|player)s/g, '$1')).sort(), topic).toEqual(expected);
        }
      }
      wire.expectCleanWire();
    });

    it("/stats pages the leaderboard by score, and shows a member's own record", async () => {
      const wire = await startWire({ stores: await pair.create() });
      const { ash, channel } = wire;
      const all = await seedHunts(wire, 45);
      const panel = await shown(ash.run(channel, '/stats leaderboard'));
      for (const [period, from] of [
        ['All time', ''],
        ['Last 7 days', '2026-10-25'],
      ]) {
        const hunts = all.filter(({ endedAt }) => dayOf(endedAt) >= from);
        const standings = membersOf(hunts)
          .sort()
          .map((id) => [id, points(playedBy(hunts, id))] as const)
          .sort((a, b) => b[1] - a[1]);
        await shown(ash.pick(panel, 'Period', period));
        expect(panel.text).toContain('Page 1 of');
        const rows = (await everyPage(ash, panel, /<@/)).map((row) => /<@(\d+)> ([\d,]+)/.exec(row));
        expect(rows.map(([, id, score]) => [id, Number(score.replace(',', ''))])).toEqual(standings);
      }
      const mine = playedBy(all, ash.id);
      const { text } = await shown(ash.press(panel, 'My record'));
      const ahead = membersOf(all).filter((id) => points(playedBy(all, id)) > points(mine)).length;
      expect(text).toContain(`**${points(mine).toLocaleString('en')} points** · rank ${ahead + 1} `);
      expect(text).toContain(`${mine.length} hunts · ${wins(mine)} won`);
      const collected = { Ghosts: mine.map(({ won, ghost }) => won && ghost), Truths: mine.map(({ truth }) => truth) };
      for (const [what, found] of Object.entries(collected)) {
        const names = [...new Set(found.filter(Boolean))].sort();
        expect(names).not.toEqual([]);
        expect(text).toMatch(new RegExp(`${what}: ${names.length} of \\d+\n${names.join(' · ')}$`, 'm'));
      }
      wire.expectCleanWire();
    });
  });
}

describe('stats', () => {
  it('greets an empty server, shows it nothing of another, and explains a bad period', async () => {
    const wire = await startWire();
    await seedHunts(wire, 15);
    const { guild, channel, moderator, admin } = wire.addServer();
    for (const member of [guild.addMember('ash', { id: wire.ash.id }), moderator, admin]) {
      expect(await say(member, channel, '/stats me')).toContain('no finished hunts');
      expect(await say(member, channel, '/stats leaderboard')).toContain('Nobody is on it yet');
    }
    const panel = await shown(admin.run(channel, '/admin stats'));
    expect((await shown(admin.pick(panel, 'Period', 'All time'))).text).toMatch(/Up to 2026-10-31.*\nNo hunts ended/);
    expect(await say(admin, channel, '/admin stats', { from: '2026-02-30' })).toContain('YYYY-MM-DD, from 2000-01-01');
    expect(await say(admin, channel, '/admin stats', { from: '2026-10-05', to: '2026-10-01' })).toContain(
      'after it ends',
    );
    wire.expectCleanWire();
  });

  it('draws one chart at a time, with the figures that are in the text', async () => {
    const wire = await startWire({ pictures: true });
    await seedHunts(wire, 15);
    const panel = await shown(wire.admin.run(wire.channel, '/admin stats'));
    expect(panel.attachments).toMatchObject([{ description: expect.stringContaining('Hunts and players a day') }]);
    await shown(wire.admin.pick(panel, 'Figures', 'Win rate by site'));
    const [, percent] = /Mill: \*\*(\d+%)/.exec(panel.text);
    expect(panel.attachments).toMatchObject([{ description: expect.stringMatching(`Mill\\D+${percent}`) }]);
    wire.expectCleanWire();
  });

  it('counts a hunt that was played through the panel', async () => {
    const wire = await startWire();
    const { ash, channel } = wire;
    const hand = new Hand(wire, ash, (await start(wire, ash)).panel);
    await hand.press('Begin');
    await play(wire, [hand]);
    await filed(wire);
    const { won, score, ghost } = hand.snapshot.board.phase.debrief;
    const record = await say(ash, channel, '/stats me');
    expect(record).toContain(`**${score.total} points** · rank 1`);
    expect(record.includes(ghost.name)).toBe(won);
    expect(await say(wire.admin, channel, '/admin stats', { period: 'Today' })).toContain(
      `Hunts: **1** · won: **${Number(won)}**`,
    );
  });
});
