import { expect, it } from 'vitest';
import { PEACE_MS } from '../../src/archive/nemesis.js';
import { crew, gather, newGuild, OPENED_AT, onBothDatabases, result } from './archives.js';

const NOW = OPENED_AT + 3_600_000;
const LOST = { ending: 'everyone-taken', won: false, score: 0 };
const rose = (guild, huntId, parts = {}) =>
  result(guild, huntId, { ...LOST, nemesis: { outcome: 'rose', name: `Name of ${huntId}` }, ...parts });
const sent = (guild, huntId, id, parts = {}) =>
  result(guild, huntId, { twist: 'nemesis', nemesis: { outcome: 'sent', id, bounty: 600 }, ...parts });

onBothDatabases((opened) => {
  const waitingOn = async (guild) => (await opened.archive.nemesis(guild, NOW)).waiting;

  async function haunted() {
    const guild = newGuild();
    await opened.archive.save([rose(guild, 'first', { players: crew('victim') })]);
    return { guild, id: (await waitingOn(guild)).id };
  }

  it('keeps one Nemesis a server, which names no member, changes its kind and counts its crews', async () => {
    const { guild, id } = await haunted();
    const faced = (huntId, outcome, ghost) => result(guild, huntId, { ...LOST, ghost, nemesis: { outcome, id } });
    const later = [rose(guild, 'second'), faced('third', 'fed', 'Shade'), faced('fourth', 'missed', 'Onyx')];
    await opened.archive.save([...later, ...later]);
    expect(await waitingOn(guild)).toEqual({
      id,
      name: 'Name of first',
      site: 'harrow-house',
      crews: 2,
      lastKind: 'onyx',
    });
    expect(JSON.stringify(await opened.client.nemesis.findMany())).not.toMatch(/victim|m1/);
    expect(await opened.archive.nemesis(newGuild(), NOW)).toEqual({ mayRise: true });
  });

  it('pays its bounty once, to each of one crew, though two race and each result comes twice', async () => {
    const { archive } = opened;
    const { guild, id } = await haunted();
    const rivals = [
      sent(guild, 'a', id, { players: crew('a1', 'a2') }),
      sent(guild, 'b', id, { players: crew('b1', 'b2') }),
    ];
    await Promise.all([...rivals, ...rivals].map((one) => archive.save([one])));
    const points = await Promise.all(
      ['a1', 'a2', 'b1', 'b2'].map(async (one) => (await archive.trackRecord(guild, one)).points),
    );
    expect([
      [700, 700, 100, 100],
      [100, 100, 700, 700],
    ]).toContainEqual(points);
    expect((await archive.leaderboard(guild)).rows.map(({ score }) => score)).toEqual([700, 700, 100, 100, 0]);
    expect(await archive.nemesis(guild, NOW)).toEqual({ mayRise: false });
  });

  it('lets no other rise for a day, and pays nothing for one that has been replaced', async () => {
    const { archive } = opened;
    const { guild, id } = await haunted();
    await archive.save([
      sent(guild, 'sending', id, { endedAt: NOW }),
      rose(guild, 'soon', { endedAt: NOW + PEACE_MS - 1 }),
    ]);
    expect(await waitingOn(guild)).toBeUndefined();
    await archive.save([rose(guild, 'next', { endedAt: NOW + PEACE_MS }), sent(guild, 'stale', id)]);
    expect([(await waitingOn(guild)).name, (await archive.hunt(guild, 'stale')).result.score]).toEqual([
      'Name of next',
      100,
    ]);
  });

  it('outlasts its hunt and its victims, and goes with its server for good', async () => {
    const { archive } = opened;
    const { guild } = await haunted();
    await archive.erase.member(guild, 'victim', NOW);
    await archive.erase.hunt(guild, 'first');
    expect(await waitingOn(guild)).toBeDefined();
    await archive.erase.server(guild, NOW);
    await archive.save([rose(guild, 'late')]);
    expect(await opened.client.nemesis.count({ where: { guildId: guild } })).toBe(0);
  });

  it('exports the twist, case, events and bounty after the older columns, to an admin and to the member', async () => {
    const { archive } = opened;
    const { guild, id } = await haunted();
    await archive.save([sent(guild, 'sending', id, { caseId: 'a-case', events: 'door draught' })]);
    const [hunts] = await gather(archive.exportServer(guild, { format: 'csv', maxBytes: 9000 }));
    expect(`${hunts.data}`).toMatch(
      /,veiled,twist,caseId,events,bounty\b[\s\S]*,FALSE,nemesis,a-case,door draught,600\b/,
    );
    const [mine] = await gather(archive.exportMember(guild, 'm1', 9000));
    expect(JSON.parse(`${mine.data}`)).toMatchObject([
      { twist: 'nemesis', events: 'door draught', bounty: 600, score: 700 },
    ]);
  });

  it('tells what a member has met, latest first, from hunts that they saw through, until they are forgotten', async () => {
    const { archive } = opened;
    const guild = newGuild();
    await archive.save([
      result(guild, 'old', { endedAt: OPENED_AT + 1, truth: 'Told', truthId: 'old-case/told' }),
      result(guild, 'new', {
        ghost: 'Shade',
        site: 'Quay',
        twist: 'storm',
        caseId: 'new-case',
        events: 'door draught',
      }),
      result(guild, 'stopped', { endedAt: NOW, ghost: 'Onyx', ending: 'stopped' }),
      result(guild, 'staged', { ghost: 'Echo', dev: true }),
      result(guild, 'theirs', { ghost: 'Widow', players: crew('m2') }),
    ]);
    expect(await archive.past(guild, 'm1')).toEqual({
      latest: 'new',
      met: {
        ...{ sites: ['quay', 'harrow-house'], ghosts: ['shade', 'wraith'], twists: ['storm'] },
        ...{ cases: ['new-case', 'old-case'], truths: ['old-case/told'], events: ['door', 'draught'] },
      },
    });
    await archive.erase.member(guild, 'm1', NOW);
    expect(Object.values((await archive.past(guild, 'm1')).met).flat()).toEqual([]);
  });
});
