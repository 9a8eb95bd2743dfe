import { afterAll, beforeAll, describe } from 'vitest';
import { type Archive, archiveOn } from '../../src/archive/archive.js';
import type { Client } from '../../src/archive/database.js';
import { openDatabase } from '../../src/archive/open.js';
import type { EvidenceRecord, MemoryRecord, ResultRecord } from '../../src/archive/records.js';
import { ReportFolder } from '../../src/archive/report-folder.js';
import { silentLog } from '../../src/system/log.js';
import { cleanUps, postgres, scratchDatabaseUrl, scratchDataDir } from '../support/stores.js';

export const databases = [
  { name: 'SQLite', missing: false, scratchUrl: async () => undefined },
  { ...postgres, scratchUrl: scratchDatabaseUrl },
];

export interface Opened {
  archive: Archive;
  client: Client;
  dataDir: string;
  databaseUrl?: string;
}

/** The tests share one archive on each database, so each takes a server of its own from `newGuild`. */
export function onBothDatabases(tests: (opened: Opened) => void) {
  for (const { name, missing, scratchUrl } of databases) {
    describe.skipIf(missing)(name, () => {
      const { later, run } = cleanUps();
      const opened = {} as Opened;
      afterAll(run);
      beforeAll(async () => {
        opened.dataDir = scratchDataDir(later);
        opened.databaseUrl = await scratchUrl(later);
        const database = await openDatabase({ ...opened, log: silentLog });
        opened.client = database.client;
        opened.archive = await archiveOn(database, new ReportFolder(opened.dataDir));
        later(() => opened.archive.close());
      });
      tests(opened);
    });
  }
}

let lastGuild = 1_234_567_890_123_456_000n;
export const newGuild = () => String(++lastGuild);

export const OPENED_AT = Date.UTC(2026, 9, 31, 20);

export function crew(...memberIds: string[]) {
  const callSigns = ['Lantern', 'Moth', 'Wick', 'Ember'];
  return memberIds.map((memberId, seat) => ({
    memberId,
    callSign: callSigns[seat] ?? '',
    role: 'Detective',
    survived: true,
  }));
}

/** Unless it is given, an id is its name in lower case. */
export function result(guildId: string, huntId: string, parts: Partial<ResultRecord> = {}): ResultRecord {
  const made: ResultRecord = {
    ...{ kind: 'result', guildId, huntId, sequence: 99, openedAt: OPENED_AT, channelId: '987654321098765432' },
    ...{ endedAt: OPENED_AT + 605_000, durationMs: 600_000, site: 'Harrow House', ghost: 'Wraith', named: 'Wraith' },
    ...{ difficulty: 'Standard', mode: 'Classic', dev: false, veiled: false, ending: 'solved', won: true, score: 100 },
    players: crew('m1'),
    report: { title: `Harrow House ${huntId}`, author: 'Lantern', text: `# Report on ${huntId}\n` },
    ...parts,
  };
  const ids = ['site', 'ghost', 'named', 'truth'].flatMap((column) =>
    made[column] ? [[`${column}Id`, made[column].toLowerCase().replaceAll(' ', '-')]] : [],
  );
  return { ...Object.fromEntries(ids), ...made };
}

export function evidence(guildId: string, huntId: string, sequence: number, parts = {}): EvidenceRecord {
  const key = { guildId, huntId, sequence, openedAt: OPENED_AT };
  return {
    kind: 'evidence',
    ...key,
    at: sequence * 1000,
    callSign: 'Lantern',
    room: 'Pantry',
    tool: 'spirit-box',
    details: {},
    ...parts,
  };
}

export function memory(guildId: string, huntId: string, sequence: number, parts = {}): MemoryRecord {
  const lesson = { kind: 'close-call', text: `Hid in ${huntId}`, importance: 0.9, outcome: 'survived', ...parts };
  return { kind: 'memory', guildId, huntId, sequence, openedAt: OPENED_AT, memory: lesson };
}

export async function gather<T>(stream: AsyncIterable<T>) {
  const all: T[] = [];
  for await (const item of stream) all.push(item);
  return all;
}
