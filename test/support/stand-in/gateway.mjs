import { GatewayOpcodes as Op } from 'discord-api-types/v10';

export class GatewayControls {
  #gateway;

  constructor(gateway) {
    this.#gateway = gateway;
    this.counts = gateway.counts;
  }

  /** Whether every server has a connected session. */
  get online() {
    return this.#gateway.world.botOnline;
  }

  /** Breaks every connection, with a close code if one is given. Sessions can be resumed unless the code says not. */
  drop(closeCode) {
    for (const connection of this.#gateway.connections) connection.close(closeCode);
  }

  askToReconnect() {
    for (const connection of this.#gateway.connections) connection.send(Op.Reconnect);
  }

  askForHeartbeat() {
    for (const connection of this.#gateway.connections) connection.send(Op.Heartbeat);
  }

  /** Ends every session, so that the bot must identify afresh. */
  invalidate() {
    for (const connection of this.#gateway.connections) connection.invalidate();
    this.#gateway.world.sessions.clear();
  }

  /** Leaves heartbeats unacknowledged until cancelled. */
  goDeaf() {
    this.#gateway.acknowledging = false;
    return () => {
      this.#gateway.acknowledging = true;
    };
  }

  /** Nothing passes either way on the connections that are open, not even a close, until cancelled. New ones work. */
  goSilent() {
    const sockets = [...this.#gateway.connections].map(({ socket }) => socket);
    for (const socket of sockets) {
      socket.pause();
      socket._socket.cork();
    }
    return () => {
      for (const socket of sockets) {
        socket._socket.uncork();
        socket.resume();
      }
    };
  }

  /** Drops every connection and refuses new ones until cancelled, with an HTTP status if given. Events wait for the resume. */
  goDown(status) {
    this.#gateway.refusal = status ? `HTTP/1.1 ${status} Error\r\nContent-Length: 0\r\n\r\n` : '';
    this.#gateway.accepting = false;
    this.drop();
    return () => {
      this.#gateway.accepting = true;
    };
  }
}
