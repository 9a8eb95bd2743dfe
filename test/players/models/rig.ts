import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { readSettings } from '../../../src/cli/settings.js';
import { openAdviser } from '../../../src/players/models/open.js';
import { ManualClock } from '../../../src/system/clock.js';
import { createLog } from '../../../src/system/log.js';
import { type ProviderName, startModelServer } from '../../support/model-servers.js';

export const adviceRequest = {
  huntId: 'hunt-31',
  persona: 'You are the Survivor, and you speak in warnings.',
  briefing: 'Moth is in the Pantry. The EMF reads 5.',
  options: ['Hide in the larder', 'Run to the Hall', 'Keep still'],
};

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'deadair-models-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function settingsOf(environment: Record<string, string>) {
  const folder = scratchFolder();
  return readSettings({ DATA_DIR: folder, ...environment }, join(folder, '.env'));
}

export async function rig(provider: ProviderName, settings: Record<string, string> = {}) {
  const server = await startModelServer(provider);
  onTestFinished(() => server.close());
  const lines: string[] = [];
  const clock = new ManualClock();
  const log = createLog('trace', { write: (line) => void lines.push(line) });
  const adviser = await openAdviser(settingsOf({ ...server.environment, ...settings }), { log, clock });
  onTestFinished(() => adviser.close());
  return { server, adviser, clock, lines, logged: () => lines.join('') };
}
