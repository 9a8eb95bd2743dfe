// Reads the built-in pack and deals its lists, so that no start has to. A broken pack is left for the start to report.
import { renameSync, writeFileSync } from 'node:fs';
import { assemble } from '../dist/src/packs/assemble.js';
import { readSource } from '../dist/src/packs/disk.js';
import { BUILT_IN_PACK } from '../dist/src/packs/load.js';
import { PREPARED_FILE, prepared } from '../dist/src/packs/prepared.js';

assemble([readSource(BUILT_IN_PACK)], []);
writeFileSync(`${PREPARED_FILE}.unfinished`, prepared().save());
renameSync(`${PREPARED_FILE}.unfinished`, PREPARED_FILE);
