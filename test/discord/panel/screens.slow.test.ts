import { describe, expect, it } from 'vitest';
import { openPackRegistry } from '../../../src/packs/registry.js';
import { silentLog } from '../../../src/system/log.js';
import { LARGEST_SITE, writeHostilePack } from '../../support/hostile-pack.js';
import { Inspector, inspectHunt } from '../../support/inspector.js';
import { scratchDataDir } from '../../support/stores.js';

const HUNTS = Number(process.env.SCREEN_HUNTS ?? 10);

async function inspect(contentDir?: string, everyOtherSite?: string) {
  const packs = await openPackRegistry({ contentDir, log: silentLog });
  await packs.close();
  const inspector = new Inspector();
  for (let index = 0; index < HUNTS; index++) await inspectHunt(inspector, packs.current(), index, everyOtherSite);
  expect(Object.fromEntries(inspector.faults)).toEqual({});
  expect(inspector.screens.size).toBeGreaterThan(1000);
  for (const intent of ['role', 'move', 'verb', 'ask', 'item', 'name', 'vote', 'hide', 'run', 'say', 'knock'])
    expect(inspector.intents.get(intent), intent).toBe(true);
}

describe('every screen of hunts played at random is one that Discord takes', { timeout: HUNTS * 24_000 }, () => {
  it('with the built-in pack', () => inspect());

  it('with the most text, and the most hostile, that a pack may hold', () => {
    const contentDir = scratchDataDir();
    writeHostilePack(contentDir);
    return inspect(contentDir, LARGEST_SITE);
  });
});
