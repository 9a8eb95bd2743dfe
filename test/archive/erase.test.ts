import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { Prisma } from '../../src/archive/generated/postgresql/client.js';
import { everythingIn } from '../hunts/stores/disk.js';
import { crew, evidence, memory, newGuild, OPENED_AT, onBothDatabases, result } from './archives.js';

const NOW = OPENED_AT + 3_600_000;

function wholeHunt(guild, huntId, members = ['m1']) {
  return [evidence(guild, huntId, 1), memory(guild, huntId, 2), result(guild, huntId, { players: crew(...members) })];
}

onBothDatabases((opened) => {
  /** Every row of every table in the schema, and every report file. */
  async function contents() {
    const lines = readdirSync(join(opened.dataDir, 'reports'));
    for (const table of Object.values(Prisma.ModelName)) {
      for (const row of await opened.client.$queryRawUnsafe(`SELECT * FROM "${table}"`)) {
        lines.push(`${table} ${JSON.stringify(row)}`);
      }
    }
    return lines.sort();
  }

  async function expectGone(subject, expected, changing = /^Tombstone/) {
    const after = await contents();
    expect(after.filter((line) => !changing.test(line))).toEqual(
      expected.filter((line) => !changing.test(line)).sort(),
    );
    expect(after.join()).not.toContain(subject);
    expect(everythingIn(opened.dataDir).includes(subject)).toBe(false);
  }

  it('deletes a hunt and nothing else, for good', async () => {
    const { archive } = opened;
    const guild = newGuild();
    await archive.save(wholeHunt(guild, 'kept'));
    const before = await contents();
    await archive.save(wholeHunt(guild, 'doomed'));

    expect(await archive.erase.hunt(newGuild(), 'doomed')).toBe(false);
    expect(await archive.hunt(guild, 'doomed')).toBeDefined();
    expect(everythingIn(opened.dataDir).includes('Report on doomed')).toBe(true);
    expect(await archive.erase.hunt(guild, 'doomed')).toBe(true);
    await expectGone('doomed', before);
    await archive.save(wholeHunt(guild, 'doomed'));
    await expectGone('doomed', before);
  });

  it('leaves nothing when a delivery and a deletion race', async () => {
    const { archive } = opened;
    const guild = newGuild();
    await archive.save(wholeHunt(guild, 'bystander'));
    const before = await contents();
    for (const id of ['racer1', 'racer2', 'racer3']) {
      await Promise.all([
        archive.save(wholeHunt(guild, id)),
        archive.erase.hunt(guild, id),
        archive.save(wholeHunt(guild, id)),
      ]);
    }
    await expectGone('racer', before);
  });

  it('forgets a member, even in a result that arrives late, and lets them start afresh', async () => {
    const { archive } = opened;
    const guild = newGuild();
    const shared = wholeHunt(guild, 'shared', ['forgotten', 'm1']);
    await archive.save(shared);
    const change = { json: '{}', at: NOW, summary: 'Barred' };
    await archive.settings.change(guild, { ...change, revision: 0, memberId: 'forgotten', subjectId: 'm1' });
    await archive.settings.change(guild, { ...change, revision: 1, memberId: 'm1', subjectId: 'forgotten' });
    const expected = (await contents())
      .filter((line) => !(line.startsWith('Player') && line.includes('forgotten')))
      .map((line) => line.replace('"forgotten"', 'null'));

    expect(await archive.erase.member(guild, 'forgotten', NOW)).toEqual({ hunts: 1 });
    await archive.save(shared);
    await expectGone('forgotten', expected, /^(Tombstone|Tally)/);

    await archive.erase.member(guild, 'forgotten', 0);
    await archive.save(wholeHunt(guild, 'late', ['m1', 'forgotten']));
    expect((await archive.hunt(guild, 'late'))?.result?.players).toEqual(crew('m1'));
    await archive.save([result(guild, 'new', { openedAt: NOW + 1, players: crew('forgotten') })]);
    expect(await archive.memberStats(guild, 'forgotten')).toMatchObject({ hunts: 1 });
  });

  it("leaves a member's hunts on other servers alone", async () => {
    const [guild, other] = [newGuild(), newGuild()];
    await opened.archive.save(wholeHunt(other, 'before'));
    await opened.archive.erase.member(guild, 'm1', NOW);
    await opened.archive.save(wholeHunt(other, 'after'));
    expect(await opened.archive.memberStats(other, 'm1')).toMatchObject({ hunts: 2 });
  });

  it('erases a server and nothing else, and lets it start afresh', async () => {
    const { archive } = opened;
    const guild = newGuild();
    await archive.save(wholeHunt(newGuild(), 'neighbour'));
    const before = await contents();
    const records = [...wholeHunt(guild, 'gone'), evidence(guild, 'running', 1), memory(guild, 'running', 2)];
    await archive.save(records);
    const pack = { name: 'pack.yaml', text: 'ghosts: []' };
    await archive.settings.change(guild, { revision: 0, json: '{}', pack, at: NOW, memberId: 'm1', summary: 'Pack' });
    // Enough to need a second batch.
    const row = await opened.client.hunt.findFirstOrThrow({ where: { guildId: guild } });
    await opened.client.hunt.createMany({
      data: Array.from({ length: 220 }, (_, n) => ({ ...row, huntId: `copy${n}` })),
    });

    expect(await archive.erase.server(guild, NOW)).toEqual({ hunts: 221 });
    await archive.save([...records, ...wholeHunt(guild, 'late')]);
    await expectGone(guild, before);

    await archive.save([result(guild, 'new', { openedAt: NOW + 1 })]);
    expect(await archive.hasPlayed(guild, 'm1')).toBe(true);
  });
});
