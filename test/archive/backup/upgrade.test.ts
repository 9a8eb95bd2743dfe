import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { backUp, restore } from '../../../src/archive/backup/backup.js';
import { scratchDataDir, storePairs } from '../../support/stores.js';

const release = vi.hoisted(() => ({ folder: '.' }));
vi.mock('../../../src/system/package-path.js', async () => {
  const { resolve } = await import('node:path');
  return { packagePath: (...parts: string[]) => resolve(parts[0] === 'prisma' ? release.folder : '.', ...parts) };
});

const SAVED = 'test/fixtures/formats/001/embedded/archive.backup';

/** From now on the package has one more migration, which changes both a column and its rows. */
function upgrade() {
  release.folder = scratchDataDir();
  onTestFinished(downgrade);
  cpSync('prisma', join(release.folder, 'prisma'), { recursive: true });
  for (const provider of ['sqlite', 'postgresql']) {
    const folder = join(release.folder, 'prisma/migrations', provider, '99990101000000_later');
    mkdirSync(folder);
    const sql = `ALTER TABLE "Secret" RENAME COLUMN "value" TO "key";\nUPDATE "Secret" SET "name" = 'moved';\n`;
    writeFileSync(join(folder, 'migration.sql'), sql);
  }
}

function downgrade() {
  release.folder = '.';
}

async function backupText(stores: Parameters<typeof backUp>[0]) {
  const file = join(scratchDataDir(), 'night.backup');
  await backUp(stores, file, new Date());
  return gunzipSync(readFileSync(file)).toString();
}

for (const pair of storePairs)
  describe.skipIf(pair.missing)(pair.name, () => {
    it("takes an older backup's rows through the later migrations, and the older version then refuses", async () => {
      const stores = await pair.create();
      upgrade();
      await restore(stores, SAVED);
      expect(await backupText(stores)).toMatch(/"columns":\["name","key"\]\}\n\["moved","\w{64}"\]/);
      downgrade();
      await expect(backupText(stores)).rejects.toThrow(/does not know \(99990101000000_later\)/);
    });

    it('backs up an older database without migrating it', async () => {
      const stores = await pair.create();
      await restore(stores, SAVED);
      upgrade();
      expect(await backupText(stores)).toMatch(/"columns":\["name","value"\]\}\n\["daily"/);
    });
  });
