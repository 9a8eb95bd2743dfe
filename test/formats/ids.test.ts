// Set 001 holds names where there are now ids, and a column for each detail of evidence.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { parse, stringify } from 'yaml';
import { restore } from '../../src/archive/backup/backup.js';
import { openArchive } from '../../src/archive/open.js';
import { openLiveStore } from '../../src/hunts/stores/open.js';
import { openPackRegistry } from '../../src/packs/registry.js';
import { silentLog as log } from '../../src/system/log.js';
import { crew, gather, result } from '../archive/archives.js';
import { filed, filesOf, say, upload } from '../servers/office.js';
import { checkEachPackOnce } from '../support/known-checks.js';
import { builtInPack } from '../support/row-house.js';
import { shown } from '../support/stand-in.mjs';
import { storePairs } from '../support/stores.js';
import { folderFor, reopen, SETS, saved, unpack } from './sets.js';

checkEachPackOnce();

/** With the one that the set's server uploaded. */
const GHOSTS = builtInPack.ghosts.length + 1;
const slug = (name?: string) => name?.toLowerCase().replace(' ', '-');

function upgraded({ question, category, celsius, ...record }) {
  const { site, ghost, named } = record;
  return record.kind === 'evidence'
    ? { ...record, details: { question, category, celsius } }
    : { ...record, siteId: slug(site), ghostId: slug(ghost), namedId: slug(named), veiled: false };
}

async function open(stores) {
  const packs = await openPackRegistry({ log });
  const archive = await openArchive({ ...stores, packs, log });
  onTestFinished(() => archive.close());
  return archive;
}

for (const pair of storePairs)
  describe.skipIf(pair.missing)(pair.name, () => {
    it.each(['database', 'backup'])('gives the rows of its %s their ids and details', async (source) => {
      const stores = await pair.create();
      const folder = join(SETS, '001', folderFor(stores));
      await (source === 'backup' ? restore(stores, join(folder, 'archive.backup')) : unpack('001', stores));
      const archive = await open(stores);
      const { subject, archived } = saved(folder, 'state.json.gz');
      expect(archived.hunts[0].evidence.filter(({ celsius, category }) => celsius || category).length).toBeGreaterThan(
        1,
      );
      for (const { evidence, result } of archived.hunts)
        expect(await archive.hunt(subject.guildId, result.huntId)).toEqual({
          evidence: evidence.map(upgraded),
          result: upgraded(result),
        });
    });

    it('saves the records in its outbox with their ids and details', { timeout: 60_000 }, async () => {
      const stores = await pair.create();
      const { subject } = await unpack('001', stores);
      const store = await openLiveStore({ ...stores, log });
      const owed = await store.owed(subject.guildId, 1000).finally(() => store.close());
      const records = owed.map(({ json }) => JSON.parse(json)).filter(({ kind }) => kind !== 'memory');
      expect(records).toContainEqual(expect.objectContaining({ kind: 'result' }));
      expect(records).toContainEqual(expect.objectContaining({ question: expect.any(String) }));

      const { wire } = await reopen('001', pair);
      await filed(wire);
      for (const record of records) {
        const { evidence, result } = await wire.services.archive.hunt(subject.guildId, record.huntId);
        expect([...evidence, result]).toContainEqual(upgraded(record));
      }
    });

    it("shows details in /admin hunt, and keeps a live hunt's fields in /privacy export", {
      timeout: 60_000,
    }, async () => {
      const { wire, state } = await reopen('001', pair);
      const { evidence, result } = state.archived.hunts[0];
      const panel = await shown(wire.admin.run(wire.channel, '/admin hunt', { hunt: result.huntId }));
      let { text } = await shown(wire.admin.press(panel, 'Evidence log'));
      while (panel.offers('Next')) text += `\n${(await shown(wire.admin.press(panel, 'Next'))).text}`;
      const [word, reading] = ['category', 'celsius'].map((detail) => evidence.find((found) => found[detail]));
      expect(text).toMatch(new RegExp(`${word.finding}\\*\\* \\(${word.category}.*\\n.* you.*\\?$`, 'im'));
      expect(text).toContain(`${reading.celsius}`);

      const files = filesOf(await shown(wire.ash.run(wire.channel, '/privacy export')));
      const live = JSON.parse(files['my-live-hunts-1.json']).flatMap((hunt) => hunt.evidence);
      expect(live.map((found) => `${Object.keys(found)}`)).toContain('at,room,tool,callSign,question,finding');
    });

    it('keeps a collection in /stats me when its ghosts are renamed', { timeout: 60_000 }, async () => {
      const { wire } = await reopen('001', pair);
      const { ash, guild, channel, services } = wire;
      const win = (huntId: string, parts) =>
        services.archive.save([result(guild.id, huntId, { ...parts, named: parts.ghost, players: crew(ash.id) })]);
      await win('old', { ghost: 'Commuter', ghostId: undefined, namedId: undefined });
      expect(await say(ash, channel, '/stats me')).toContain(`Ghosts: 2 of ${GHOSTS}\nBanshee · Commuter\n`);

      const pack = parse(readFileSync(join(SETS, '001/packs/pack.yaml'), 'utf8'));
      const banshee = services.packs.current().pack.ghosts.find(({ id }) => id === 'banshee');
      pack.ghosts = [
        { ...pack.ghosts[0], name: 'Traveller' },
        { ...banshee, name: 'Keener' },
      ];
      await upload(wire, { name: 'renamed.yaml', data: Buffer.from(stringify(pack)) });
      const renamed = `Ghosts: 2 of ${GHOSTS}\nKeener · Traveller\n`;
      expect(await say(ash, channel, '/stats me')).toContain(renamed);
      await win('new', { ghost: 'Traveller', ghostId: 'commuter', namedId: 'commuter' });
      await win('newer', { ghost: 'Keener', ghostId: 'banshee', namedId: 'banshee' });
      expect(await say(ash, channel, '/stats me')).toContain(renamed);
    });

    it('exports the fields that it had, in their order, and new ones after them', async () => {
      const stores = await pair.create();
      const { guildId, memberId } = (await unpack('001', stores)).subject;
      const archive = await open(stores);
      const texts = async (parts) => (await gather<{ data: Buffer }>(parts)).map(({ data }) => data.toString());
      const tables = await texts(archive.exportServer(guildId, { format: 'csv', maxBytes: 1e6 }));
      expect(tables.map((table) => table.split('\r\n')[0].slice(1))).toEqual([
        'huntId,channelId,openedAt,endedAt,durationMs,site,difficulty,mode,daily,dev,ghost,named,truth,ending,won,score,siteId,ghostId,namedId,truthId,veiled,twist,caseId,events,bounty,ranked',
        'huntId,memberId,callSign,role,survived,post,won,score,departure,ranked,points,offLeaderboard',
        'huntId,sequence,atMs,callSign,room,tool,question,finding,category,celsius,details',
      ]);
      expect(tables[0]).toMatch(/,solved,TRUE,\d+,gannet-quay,banshee,banshee,,FALSE,+TRUE\r\n/);

      const first = async (parts) => JSON.parse((await texts(parts))[0])[0];
      const hunt = await first(archive.exportServer(guildId, { format: 'json', maxBytes: 1e6 }));
      const mine = await first(archive.exportMember(guildId, memberId, 1e6));
      const start =
        'huntId,channelId,openedAt,endedAt,durationMs,site,ghost,named,difficulty,mode,dev,ending,won,score';
      expect(`${Object.keys(hunt)}`).toBe(`${start},players,report,evidence,siteId,ghostId,namedId,veiled,ranked`);
      expect(`${Object.keys(mine)}`).toBe(
        `${start},memberId,callSign,role,survived,evidence,siteId,ghostId,namedId,veiled,ranked,rankPoints,firstHunt`,
      );
      expect(hunt.evidence.map((found) => `${Object.keys(found)}`)).toEqual(
        expect.arrayContaining([
          'atMs,sequence,callSign,room,tool,question,finding,category',
          'atMs,sequence,callSign,room,tool,finding,celsius',
        ]),
      );
    });
  });
