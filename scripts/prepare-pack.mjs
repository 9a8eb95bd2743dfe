// Reads and checks the built-in pack and deals its lists, so that no start has to. The start reports a broken one.
import { renameSync, writeFileSync } from 'node:fs';
import { assembleOnce } from '../dist/src/packs/assemble.js';
import { readSource } from '../dist/src/packs/disk.js';
import { BUILT_IN_PACK } from '../dist/src/packs/load.js';
import { PREPARED_FILE, prepared } from '../dist/src/packs/prepared.js';

assembleOnce([readSource(BUILT_IN_PACK)]);
writeFileSync(`${PREPARED_FILE}.unfinished`, prepared().save());
renameSync(`${PREPARED_FILE}.unfinished`, PREPARED_FILE);
