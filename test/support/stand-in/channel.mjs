import { addThread, announceChannel, deleteChannel, updateThread } from '../../../dist/src/practice/world/channels.js';
import { bitsOf } from '../../../dist/src/practice/world/permissions.js';
import { Message } from './message.mjs';

export class Channel {
  #world;

  constructor(world, state) {
    this.#world = world;
    this.state = state;
  }

  get id() {
    return this.state.id;
  }

  get name() {
    return this.state.name;
  }

  /** The public messages, oldest first. `member.sees(channel)` adds that member's private ones. */
  get messages() {
    return [...this.state.messages.values()]
      .filter(({ onlyFor }) => !onlyFor)
      .map((each) => new Message(this.#world, each));
  }

  get threads() {
    const inside = [...this.state.guild.channels.values()].filter(({ thread }) => thread?.parent === this.state);
    return inside.map((thread) => new Channel(this.#world, thread));
  }

  get archived() {
    return this.state.thread?.archived ?? false;
  }

  /** The target is a member, a role, `guild.bot` or `guild.everyone`. */
  allow(target, ...permissions) {
    const bits = bitsOf(permissions);
    this.#overwrite(target, ({ allow, deny }) => ({ allow: allow | bits, deny: deny & ~bits }));
  }

  deny(target, ...permissions) {
    const bits = bitsOf(permissions);
    this.#overwrite(target, ({ allow, deny }) => ({ allow: allow & ~bits, deny: deny | bits }));
  }

  /** The options are `private` and `idleMinutes`. */
  addThread(name, options = {}) {
    const plan = { ...options, name, ownerId: this.state.guild.ownerId };
    return new Channel(this.#world, addThread(this.#world, this.state, plan));
  }

  archive(archived = true) {
    updateThread(this.#world, this.state, { archived });
  }

  lock(locked = true) {
    updateThread(this.#world, this.state, { locked });
  }

  delete() {
    deleteChannel(this.#world, this.state);
  }

  #overwrite({ id }, change) {
    const { overwrites, thread } = this.state;
    if (thread) throw new Error(`A thread takes its permissions from #${thread.parent.name}.`);
    overwrites.set(id, change(overwrites.get(id) ?? { allow: 0n, deny: 0n }));
    announceChannel(this.#world, this.state, 'UPDATE');
  }
}
