import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';

// The whole game is loaded again for each tool, and then played.
vi.setConfig({ testTimeout: 180_000 });

const TOOLS = [
  { folder: 'emf', name: 'emf', intents: [] },
  { folder: 'spirit-box', name: 'spiritBox', intents: ['personality'] },
  { folder: 'camera', name: 'camera', intents: ['photo', 'form'] },
  { folder: 'thermal', name: 'thermal', intents: ['thermal', 'cold'] },
];
const pathOf = (folder: string) => `../../src/features/tools/${folder}/index.js`;

describe.each(TOOLS)('the game without the $folder', ({ folder, name, intents }) => {
  beforeAll(() => {
    vi.resetModules();
    vi.doMock(pathOf(folder), () => ({ [name]: { id: 'nothing' } }));
  });
  afterAll(() => vi.doUnmock(pathOf(folder)));

  it('plays, and offers none of its controls', async () => {
    const { Inspector, inspectHunt } = await import('../support/inspector.js');
    const { loadBuiltInPack } = await import('../../src/packs/load.js');
    const inspector = new Inspector();
    const unoffered = () => TOOLS.flatMap((tool) => tool.intents).filter((intent) => !inspector.intents.has(intent));
    // A hunt may end before anyone has opened the Journal.
    for (const index of [6, 2, 0, 4, 10, 12]) {
      await inspectHunt(inspector, loadBuiltInPack(), index);
      if (unoffered().length <= intents.length) break;
    }

    expect(Object.fromEntries(inspector.faults)).toEqual({});
    expect(unoffered()).toEqual(intents);
  });

  it('is simulated, by a scripted player and companions', async () => {
    const { simulateHunt } = await import('../../src/simulation/simulation.js');
    const { ALONE } = await import('../simulation/scenarios.js');
    const companions = ['strategist', 'mediator', 'survivor'];
    const { ending } = await simulateHunt({ ...ALONE, player: 'careful', crew: 1, companions });
    expect(['error', 'stopped']).not.toContain(ending);
  });
});
