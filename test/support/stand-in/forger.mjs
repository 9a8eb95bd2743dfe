import { InteractionType } from 'discord-api-types/v10';
import { sendInteraction } from '../../../dist/src/practice/driver/sender.js';
import { checkedValue, checkNames, commandData, findSlash } from '../../../dist/src/practice/driver/slash.js';

/**
 * Interactions that no honest, up-to-date client would send. The message need not be visible, or still exist.
 * A target is a custom id, or a control that was read from a message earlier.
 */
export class Forger {
  #world;
  #member;
  #outbox;

  constructor(world, member, outbox) {
    this.#world = world;
    this.#member = member;
    this.#outbox = outbox;
  }

  press(message, target) {
    return this.#component(message, target, { component_type: 2 });
  }

  pick(message, target, ...values) {
    return this.#component(message, target, {
      component_type: typeof target === 'string' ? 3 : target.component.type,
      values,
    });
  }

  /** Skips the checks on who may run it, on required options, and on choices and ranges. */
  async run(channel, command, values = {}) {
    const slash = findSlash(this.#world, this.#member.guild, command);
    checkNames(slash, Object.keys(values));
    const given = slash.options.filter(({ name }) => values[name] !== undefined);
    const opening = { type: InteractionType.ApplicationCommand, channel: channel.state, command: slash.name };
    return await this.#send(opening, (resolved) => {
      const options = given.map((option) => {
        const { name, type } = option;
        const value = values[name];
        // A file, member, role or channel still has to be resolved.
        return { name, type, value: typeof value === 'object' ? checkedValue(option, value, resolved) : value };
      });
      return commandData(slash, options, resolved);
    });
  }

  /** Sends any `data` at all, such as an unregistered command or a modal that was never opened. */
  send(channel, type, data, message) {
    return this.#send({ type, channel: channel.state, source: message?.state }, () => data);
  }

  /** Delivers this member's last interaction a second time, with the same id and token. */
  duplicate() {
    const payload = this.#outbox.lastPayload();
    if (!payload) throw new Error(`${this.#member.user.name} has sent no interaction yet.`);
    this.#world.dispatch(this.#member.guild, 'INTERACTION_CREATE', () => payload);
  }

  #send(opening, fill) {
    return this.#outbox.ask(() => sendInteraction(this.#world, { ...opening, member: this.#member }, fill));
  }

  #component({ state: source }, target, data) {
    const custom_id = typeof target === 'string' ? target : target.customId;
    const opening = { type: InteractionType.MessageComponent, channel: this.#reachable(source.channel), source };
    return this.#send(opening, () => ({ ...data, custom_id }));
  }

  /** A control copied from another server arrives from a channel of this member's own. */
  #reachable(channel) {
    const { guild } = this.#member;
    const [first] = guild.channels.values();
    return channel.guild === guild ? channel : (first ?? channel);
  }
}
