import type { Picture, PictureSpec } from './picture.js';

export interface Order {
  name: string;
  spec: PictureSpec;
  fulfil(picture: Picture | undefined): void;
}

/**
 * The pictures that wait to be drawn. Evidence and everything else goes in turn, ahead of maps. A map is soon out of
 * date, so the newest goes first and the oldest gives up its place: in turn, a long line would make every one late.
 */
export class WaitingLine {
  readonly #length: number;
  readonly #maps: Order[] = [];
  readonly #others: Order[] = [];

  constructor(length: number) {
    this.#length = length;
  }

  /** Gives the order that there is no longer room for, which may be this one. */
  join(order: Order): Order | undefined {
    (order.spec.kind === 'map' ? this.#maps : this.#others).push(order);
    if (this.#maps.length + this.#others.length <= this.#length) return undefined;
    return this.#maps.shift() ?? this.#others.pop();
  }

  next(): Order | undefined {
    return this.#others.shift() ?? this.#maps.pop();
  }
}
