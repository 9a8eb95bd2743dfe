import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { openArchive } from '../../src/archive/open.js';
import { openPackRegistry } from '../../src/packs/registry.js';
import { silentLog as log } from '../../src/system/log.js';
import { checkEachPackOnce } from '../support/known-checks.js';
import { scratchDataDir } from '../support/stores.js';
import { databases, OPENED_AT, result } from './archives.js';

checkEachPackOnce();

const PACK = readFileSync('docs/examples/pack.yaml', 'utf8');
const RENAMED = PACK.replace('name: Commuter', 'name: Traveller').replace('name: Nether Halt', 'name: Upper Halt');
const builtIn = (id, name) => `
  - { id: ${id}, name: ${name}, blurb: It is cross., personality: aggressive, answerRate: 75, commonRate: 20,
      camera: silhouette, thermal: normal, tell: through-walls }`;

let hunts = 0;
/** A win, later than the last. */
function won(parts) {
  const names = { named: parts.ghost, ...(parts.ghostId && { namedId: parts.ghostId }), ...parts };
  return result('g', `h${++hunts}`, { endedAt: OPENED_AT + hunts, ...names });
}

/** As 0.1.0 recorded it. */
function nameless(parts) {
  const { siteId, ghostId, namedId, truthId, ...record } = won(parts);
  return record;
}

const COMMUTER = { ghost: 'Commuter', site: 'Nether Halt' };
const TRAVELLER = { ghost: 'Traveller', ghostId: 'commuter', site: 'Upper Halt', siteId: 'nether-halt' };
const ghostsOf = async (archive) => (await archive.memberStats('g', 'm1')).ghosts;
const statsOf = (archive) => archive.serverStats('g', { to: '2026-10-31' });

async function upload(archive, text) {
  const revision = (await archive.settings.read('g'))?.revision ?? 0;
  const pack = text ? { name: 'pack.yaml', text } : null;
  await archive.settings.change('g', { revision, json: '{}', pack, at: OPENED_AT, memberId: 'm1', summary: 'Pack' });
}

for (const { name, missing, scratchUrl } of databases)
  describe.skipIf(missing)(name, { timeout: 60_000 }, () => {
    /** A database with old results in it. `start` opens it as the bot does, with these files in CONTENT_DIR. */
    async function oldArchive(records, uploaded?) {
      const place = { databaseUrl: await scratchUrl(), dataDir: scratchDataDir(), log };
      const old = await openArchive(place);
      if (uploaded) await upload(old, uploaded);
      await old.save(records.map(nameless)).finally(old.close);
      return async function start(...texts) {
        const contentDir = scratchDataDir();
        for (const [n, text] of texts.entries()) writeFileSync(join(contentDir, `${n}.yaml`), text);
        const packs = await openPackRegistry({ contentDir, log });
        const archive = await openArchive({ ...place, packs });
        onTestFinished(async () => void (await Promise.all([archive.close(), packs.close()])));
        return archive;
      };
    }

    it("counts an uploaded pack's ghost and site once across a rename, and keeps their last names", async () => {
      const mistake = { ghost: 'Stray', named: 'Commuter', won: false };
      const archive = await (await oldArchive([COMMUTER, mistake], PACK))();
      await upload(archive, RENAMED);
      expect(await ghostsOf(archive)).toEqual(['Traveller']);
      expect((await statsOf(archive)).mistakes).toEqual([{ ghost: 'Stray', named: 'Traveller', hunts: 1 }]);
      await archive.save([won(TRAVELLER), won({ ...mistake, named: 'Traveller', namedId: 'commuter' })]);
      for (const pack of [RENAMED, undefined]) {
        await upload(archive, pack);
        expect(await ghostsOf(archive)).toEqual(['Traveller']);
        expect(await statsOf(archive)).toMatchObject({
          byGhost: [
            { name: 'Stray', hunts: 2, wins: 0 },
            { name: 'Traveller', hunts: 2, wins: 2 },
          ],
          bySite: [{ name: 'Harrow House' }, { name: 'Upper Halt', hunts: 2 }],
          mistakes: [{ ghost: 'Stray', named: 'Traveller', hunts: 2 }],
        });
      }
    });

    it('needs only one start to learn the ids in CONTENT_DIR, of truths too', async () => {
      const story = readFileSync('docs/examples/case.yaml', 'utf8');
      const start = await oldArchive([
        { ...COMMUTER, truth: 'The Gift' },
        { ghost: 'Onyx', truth: 'The Typist' },
      ]);
      await (await start(PACK, story)).close();
      const archive = await start(RENAMED, story.replace('title: The Gift', 'title: The Present'));
      await archive.save([won({ ...TRAVELLER, truth: 'The Present', truthId: 'second-prize/gift' })]);
      expect(await archive.memberStats('g', 'm1')).toMatchObject({
        ghosts: ['Onyx', 'Traveller'],
        truths: ['The Present', 'The Typist'],
      });
    });

    it('keeps a name whose pack had gone, and joins it up when the pack comes back', async () => {
      const archive = await (await oldArchive([COMMUTER, { ghost: 'Lodger' }]))();
      expect(await ghostsOf(archive)).toEqual(['Commuter', 'Lodger']);
      for (const pack of [PACK, RENAMED]) await upload(archive, pack);
      await archive.save([won(TRAVELLER)]);
      expect(await ghostsOf(archive)).toEqual(['Lodger', 'Traveller']);
    });

    it('learns an id from a hunt that outlived its pack', async () => {
      const archive = await (await oldArchive([COMMUTER]))();
      await archive.save([won({ ghost: 'Commuter', named: undefined, namedId: undefined, won: false })]);
      expect(await statsOf(archive)).toMatchObject({ byGhost: [{ name: 'Commuter', hunts: 2 }], mistakes: [] });
    });

    it('gives a late record from the outbox its ids before a rename can hide them', async () => {
      const start = await oldArchive([]);
      const before = await start(PACK);
      await before.save([nameless(COMMUTER)]).finally(before.close);
      expect(await ghostsOf(await start(RENAMED))).toEqual(['Traveller']);
    });

    it('knows a built-in name that a pack has since replaced', async () => {
      const start = await oldArchive([{ ghost: 'Wraith' }, { ghost: 'Spook' }]);
      expect(await ghostsOf(await start(`format: 1\nghosts:${builtIn('wraith', 'Spook')}`))).toEqual(['Spook']);
    });

    it('believes a pack that gives a built-in name to a ghost of its own', async () => {
      const pack = PACK.replace('name: Commuter', 'name: Wraith').replace(
        '\nghosts:',
        `\nghosts:${builtIn('wraith', 'Spook')}`,
      );
      const archive = await (await oldArchive([{ ghost: 'Wraith' }], pack))();
      await archive.save([won({ ghost: 'Wraith', ghostId: 'commuter' })]);
      expect((await statsOf(archive)).byGhost).toEqual([{ name: 'Wraith', hunts: 2, wins: 2 }]);
    });

    it('lists a name once in a collection, though its id has changed', async () => {
      const archive = await (await oldArchive([COMMUTER], PACK))();
      await upload(archive, PACK.replace('id: commuter', 'id: traveller'));
      await archive.save([won({ ghost: 'Commuter', ghostId: 'traveller' })]);
      expect(await ghostsOf(archive)).toEqual(['Commuter']);
    });
  });
