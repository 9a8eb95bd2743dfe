import type { MessageView, PageRequest, Result, Room, Update } from '../table/protocol.js';
import { Speaker } from './speaker.js';

const RETRY_MS = 1000;
const RESULT_WITHIN_MS = 30_000;
const LOST: Result = { status: 'refused', reason: 'The practice table is not answering.' };

/** In a column of the side-by-side view, whose eyes it has. */
export const FIXED_MEMBER = new URLSearchParams(location.search).get('as') ?? undefined;
/** The frames of one tab share its storage. */
const LOOK = `look${FIXED_MEMBER ?? ''}`;

/** The page's connection to the table, and the last thing that it showed. */
export class Link {
  room: Room | undefined;
  messages: MessageView[] = [];
  connected = false;
  onChange: () => void = () => {};
  readonly speaker = new Speaker();
  #socket = this.#connect();
  #lastId = 0;
  #clockSkew = 0;
  readonly #waiting = new Map<number, (result: Result) => void>();

  get busy(): boolean {
    return this.#waiting.size > 0;
  }

  /** The stand-in's time, which timestamps count against. */
  now(): number {
    return Date.now() + this.#clockSkew;
  }

  ask(request: PageRequest): Promise<Result> {
    if (!this.connected) return Promise.resolve(LOST);
    const id = ++this.#lastId;
    this.#socket.send(JSON.stringify({ id, request }));
    return new Promise((resolve) => {
      const deadline = setTimeout(() => this.#waiting.get(id)?.(LOST), RESULT_WITHIN_MS);
      this.#waiting.set(id, (result) => {
        clearTimeout(deadline);
        this.#waiting.delete(id);
        resolve(result);
        this.onChange();
      });
      this.onChange();
    });
  }

  talk(frame: Int16Array<ArrayBuffer>): void {
    if (this.connected) this.#socket.send(frame);
  }

  #connect(): WebSocket {
    const socket = new WebSocket(`ws://${location.host}/`);
    socket.binaryType = 'arraybuffer';
    socket.onopen = () => {
      this.connected = true;
      void this.ask({ type: 'look', memberId: FIXED_MEMBER, ...JSON.parse(sessionStorage.getItem(LOOK) ?? '{}') });
    };
    socket.onmessage = ({ data }) =>
      typeof data === 'string' ? this.#apply(JSON.parse(data)) : this.speaker.play(data);
    socket.onclose = () => {
      this.connected = false;
      for (const settle of this.#waiting.values()) settle(LOST);
      this.onChange();
      setTimeout(() => {
        this.#socket = this.#connect();
      }, RETRY_MS);
    };
    return socket;
  }

  #apply(update: Update): void {
    if (update.type === 'result') {
      this.#waiting.get(update.id)?.(update.result);
      return;
    }
    const { room, now, order, changed } = update;
    const known = new Map([...this.messages, ...changed].map((message) => [message.id, message]));
    this.messages = order.flatMap((id) => known.get(id) ?? []);
    this.room = room;
    this.#clockSkew = now - Date.now();
    sessionStorage.setItem(LOOK, JSON.stringify({ memberId: room.memberId, channelId: room.channelId }));
    this.onChange();
  }
}
