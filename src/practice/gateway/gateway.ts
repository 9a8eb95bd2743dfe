import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import type { World } from '../world/world.js';
import { Connection, type Shared } from './connection.js';

export class Gateway implements Shared {
  readonly connections = new Set<Connection>();
  readonly identifiedAt = new Map<number, number>();
  readonly counts = { identifies: 0, resumes: 0, heartbeats: 0 };
  acknowledging = true;
  accepting = true;
  readonly #server = new WebSocketServer({ noServer: true, maxPayload: 2 ** 20 });

  constructor(readonly world: World) {}

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    const url = URL.parse(`ws://${this.world.host}${request.url}`);
    if (!this.accepting || !url) {
      stream.destroy();
      return;
    }
    this.#server.handleUpgrade(request, stream, head, (socket) => {
      const connection = new Connection(this, socket, url);
      this.connections.add(connection);
      socket.on('close', () => this.connections.delete(connection));
    });
  }

  close(): void {
    this.accepting = false;
    for (const connection of this.connections) connection.close();
    this.#server.close();
  }
}
