import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { quickHunt } from '../servers/office.js';
import { shown } from '../support/stand-in.mjs';
import { storePairs } from '../support/stores.js';
import { startWire } from '../support/wire.js';

for (const pair of storePairs)
  describe.skipIf(pair.missing)(pair.name, () => {
    it('keeps only the files waiting while reports/ cannot be written, through a restart too', async () => {
      const wire = await startWire({ stores: await pair.create() });
      const { ash, kit, noor, admin, channel, guild } = wire;
      const folder = join(wire.stores.dataDir, 'reports');
      const deleted = await quickHunt(wire, [ash]);
      // A file in its place stops root too, which permissions do not.
      renameSync(folder, `${folder}.away`);
      writeFileSync(folder, '');

      const [kept, neverWritten] = [await quickHunt(wire, [kit]), await quickHunt(wire, [noor])];
      const exported = await shown(admin.run(channel, '/admin export'));
      expect(exported.text).toContain('Export');
      const confirm = async (member, command, values, label) =>
        (await shown(member.press(await shown(member.run(channel, command, values)), label))).text;
      expect(await confirm(kit, '/privacy forget', {}, 'Forget me')).toContain('out of 1 hunt');
      for (const { huntId } of [deleted, neverWritten])
        expect(await confirm(admin, '/admin delete', { hunt: huntId }, 'Delete this hunt')).toMatch(
          /is deleted.*as soon as/s,
        );

      await wire.restart();
      const { result } = await wire.services.archive.hunt(guild.id, kept.huntId);
      rmSync(folder);
      renameSync(`${folder}.away`, folder);
      expect(readdirSync(folder)).toEqual([expect.stringContaining(deleted.huntId)]);
      const later = async () => {
        await wire.clock.advance(30_000);
        return readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
      };
      await expect.poll(later).toEqual([result.report.text]);
      await expect.poll(() => wire.services.archive.erase.filesLeft(guild.id)).toBe(0);
    });
  });
