import { resolve } from 'node:path';
import type { Command } from 'commander';
import type { ArchivePlace } from '../archive/backup/backup.js';
import type { Tally } from '../archive/backup/transfer.js';
import { embeddedPath } from '../archive/sqlite-thread.js';
import { count } from '../text/format.js';
import { loadAndWarn } from './settings.js';

function archivePlace(): ArchivePlace {
  const { DATA_DIR, DATABASE_URL } = loadAndWarn().settings;
  return { dataDir: DATA_DIR, databaseUrl: DATABASE_URL };
}

function describe(tally: Tally): string {
  const rows = Object.values(tally).reduce((sum, each) => sum + each, 0);
  return `${count(tally.Hunt ?? 0, 'finished hunt')} (${count(rows, 'row')})`;
}

async function backup(file: string | undefined): Promise<void> {
  const { backUp } = await import('../archive/backup/backup.js');
  const now = new Date();
  const path = resolve(file ?? `deadair-${now.toISOString().replace(/\D/g, '').slice(0, 14)}UTC.backup`);
  console.log(`Saved ${describe(await backUp(archivePlace(), path, now))} to ${path}`);
}

async function restoreFrom(file: string, { check }: { check?: boolean }): Promise<void> {
  const { checkBackup, restore } = await import('../archive/backup/backup.js');
  const { tally, madeAt } = await (check ? checkBackup(resolve(file)) : restore(archivePlace(), resolve(file)));
  console.log(`${check ? 'The backup is whole, and holds' : 'Restored'} ${describe(tally)} as of ${madeAt}.`);
}

async function move(): Promise<void> {
  const { moveToPostgres } = await import('../archive/backup/backup.js');
  const place = archivePlace();
  console.log(`Copied ${describe(await moveToPostgres(place))} to PostgreSQL.`);
  console.log(`Start the bot, then delete ${embeddedPath(place.dataDir)}*, which no erasure reaches from now on.`);
}

export function addBackupCommands(program: Command): void {
  program
    .command('backup')
    .description('save the archive and its reports to one file, even while the bot runs')
    .argument('[file]', 'a new file (default: one named by the time, in this folder)')
    .action(backup);
  program
    .command('restore')
    .description('load a backup into an empty database, of either kind')
    .argument('<file>', 'a file that `deadair backup` wrote')
    .option('--check', 'only read the file through, and say whether it is whole')
    .action(restoreFrom);
  program
    .command('move-to-postgres')
    .description('copy the embedded database into the empty one at DATABASE_URL')
    .action(move);
}
