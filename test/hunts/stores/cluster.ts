import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { Redis } from 'ioredis';
import { onTestFinished, vi } from 'vitest';
import { scratchDataDir } from '../../support/stores.js';
import { freePort } from './relay.js';

type Later = NonNullable<Parameters<typeof scratchDataDir>[0]>;

export const redisCluster = {
  missing: spawnSync('redis-server', ['--version']).status !== 0,
  name: 'Redis Cluster (needs redis-server)',
};

/** A Redis server of the test's own, on loopback, and a connection to it. */
export async function startRedis(settings: object, later: Later = onTestFinished) {
  const port = await freePort();
  const all = { port, bind: '127.0.0.1', save: '', ...settings };
  const args = Object.entries(all).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const cwd = scratchDataDir(later);
  const start = () => spawn('redis-server', args, { cwd, stdio: 'ignore' });
  let server = start();
  const kill = async () => void (server.kill('SIGKILL') && (await once(server, 'exit')));
  later(kill);
  const admin = new Redis(port, '127.0.0.1', { maxRetriesPerRequest: null }).on('error', () => {});
  later(() => admin.disconnect());
  await admin.ping();
  return {
    port,
    admin,
    url: `redis://127.0.0.1:${port}`,
    signal: (signal: NodeJS.Signals) => server.kill(signal),
    /** It comes back with its last SAVE, or empty. */
    async restart() {
      await kill();
      server = start();
      await vi.waitUntil(() => admin.ping().catch(() => false), { timeout: 30_000 });
    },
  };
}

/** Two primaries with half of the slots each. It resolves with the URL of one. */
export async function startCluster(later: Later = onTestFinished, more = async () => ({})) {
  const startNode = async (first: number, last: number) => {
    const bus = await freePort();
    const settings = { 'cluster-enabled': 'yes', 'cluster-port': bus, 'cluster-announce-ip': '127.0.0.1' };
    const node = await startRedis({ ...settings, ...(await more()) }, later);
    await node.admin.call('CLUSTER', 'ADDSLOTSRANGE', first, last);
    return { ...node, bus };
  };
  const nodes = [await startNode(0, 8191), await startNode(8192, 16383)];
  await nodes[0].admin.call('CLUSTER', 'MEET', '127.0.0.1', nodes[1].port, nodes[1].bus);
  for (const { admin } of nodes)
    await vi.waitUntil(async () => (await admin.cluster('INFO')).includes('cluster_state:ok'), { timeout: 30_000 });
  return nodes[0].url;
}
