import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Gateway } from './gateway.js';
import { type RestHooks, restListener } from './rest/server.js';
import { World, type WorldOptions } from './world/world.js';

export interface StandIn {
  /** For discord.js's `rest.api` option. */
  readonly apiUrl: string;
  readonly token: string;
  readonly world: World;
  readonly gateway: Gateway;
  /** Leaves the voice service running: it belongs to the caller. */
  close(): Promise<void>;
}

/** Starts a stand-in for Discord's REST API, CDN and gateway on a free port of loopback. */
export async function startStandIn(options: WorldOptions, hooks: RestHooks = {}): Promise<StandIn> {
  const server = createServer({ keepAliveTimeout: 120_000 });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const world = new World(`127.0.0.1:${(server.address() as AddressInfo).port}`, options);
  const gateway = new Gateway(world);
  server.on('request', restListener(world, hooks));
  server.on('upgrade', (request, socket, head) => gateway.upgrade(request, socket, head));
  return {
    apiUrl: `http://${world.host}/api`,
    token: world.token,
    world,
    gateway,
    async close(): Promise<void> {
      gateway.close();
      world.close();
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}
