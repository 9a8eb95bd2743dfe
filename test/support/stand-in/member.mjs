import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '../../../dist/src/practice/driver/client.js';
import { refuse } from '../../../dist/src/practice/driver/client-refusal.js';
import { MICROPHONE_SAMPLES, Microphone } from '../../../dist/src/practice/driver/microphone.js';
import { leaveVoice } from '../../../dist/src/practice/world/voice-states.js';
import { answerTo } from './answer.mjs';
import { Forger } from './forger.mjs';
import { Message } from './message.mjs';

const GLANCE_MS = 500;
const FRAME_MS = 20;
const CONNECT_WITHIN_MS = 10_000;

/** Someone at Discord's client. What the client would not allow is a `ClientRefusal`; `forge` gets round that. */
export class Member {
  #world;
  #client;
  #lastPayload;
  #microphone;

  constructor(world, state) {
    this.#world = world;
    this.#client = new Client(world, state);
    this.state = state;
    this.forge = new Forger(world, state, {
      ask: (send) => this.#ask(send),
      lastPayload: () => this.#lastPayload,
    });
  }

  get id() {
    return this.state.user.id;
  }

  get name() {
    return this.state.user.name;
  }

  canView(channel) {
    return this.#client.canView(channel.state);
  }

  /** The public messages and this member's private ones, oldest first. */
  sees(channel) {
    return this.#client.sees(channel.state).map((message) => new Message(this.#world, message));
  }

  /** What the command picker offers this member here. */
  commands(channel) {
    return this.#client.commands(channel.state);
  }

  /** `run(channel, '/shop buy', { item: 'Lamp' })`. A choice is given by its name or its value. */
  run(channel, command, values = {}) {
    return this.#ask(() => this.#client.run(channel.state, command, values));
  }

  /** `values[option]` is what has been typed so far. */
  autocomplete(channel, command, option, values = {}) {
    return this.#ask(() => this.#client.run(channel.state, command, values, option));
  }

  /** Patient members look at a panel that has just changed before they press it, and under More… for what it lacks. */
  async press(message, button) {
    const shows = (name) => message.buttons.some(({ label }) => label === name);
    const isLabel = typeof button === 'string' && !button.includes(':');
    if (this.#world.patient && isLabel && !shows(button) && shows('More…')) await this.press(message, 'More…');
    const { component } = message.button(button);
    const patient = this.#world.patient && /^h1:[^:]+:\d/.test(component.custom_id);
    for (;;) {
      if (patient) await this.#glanceAt(message.state);
      const answer = await this.#ask(() => this.#client.use(message.state, component));
      // An edit can land between the look and the press.
      if (!patient || answer.status !== 'updated' || !message.text.includes('that tap did nothing')) return answer;
    }
  }

  /** At once, however new the screen is. */
  tap(message, button) {
    return this.#ask(() => this.#client.use(message.state, message.button(button).component));
  }

  pick(message, menu, ...picks) {
    return this.#ask(() => this.#client.use(message.state, message.menu(menu).component, picks));
  }

  /** Takes the modal, or the answer that opened it. */
  submit(opened, fields = {}) {
    return this.#ask(() => {
      if (opened.status && opened.status !== 'modal') refuse(`The answer was "${opened.status}", not a modal.`);
      return this.#client.submit((opened.modal ?? opened).opener, fields);
    });
  }

  say(channel, text) {
    return new Message(this.#world, this.#client.say(channel.state, text));
  }

  dismiss(message) {
    this.#client.dismiss(message.state);
  }

  joinVoice(channel) {
    this.#client.joinVoice(channel.state);
  }

  leaveVoice() {
    leaveVoice(this.#world, this.state);
  }

  /** Waits until they have the keys to the bot's call, as they would long before they spoke. */
  async unmute() {
    this.#microphone ??= new Microphone(this.#world, this.state);
    const deadline = performance.now() + CONNECT_WITHIN_MS;
    while (!this.#microphone.connected()) {
      if (performance.now() > deadline) refuse(`${this.name} is not in a call with the bot.`);
      await sleep(5);
    }
  }

  /** Sends 48 kHz mono sound, from -1 to 1, at `speed` times real time. `onFrame` is told how many samples have gone. */
  async talk(sound, { speed = 1, onFrame = (_samples) => {} } = {}) {
    await this.unmute();
    const startedAt = performance.now();
    for (let frame = 0; frame * MICROPHONE_SAMPLES < sound.length; frame++) {
      const early = startedAt + ((frame + 1) * FRAME_MS) / speed - performance.now();
      await sleep(Math.max(0, early));
      const sampleAt = (index) => Math.max(-1, Math.min(1, sound[frame * MICROPHONE_SAMPLES + index] ?? 0)) * 32_767;
      this.#microphone.send(new Int16Array(MICROPHONE_SAMPLES).map((_, index) => sampleAt(index)));
      onFrame((frame + 1) * MICROPHONE_SAMPLES);
    }
    this.#microphone.rest();
  }

  onHear(listener) {
    return this.#client.onHear(listener);
  }

  async #glanceAt(message) {
    const { clock, patient } = this.#world;
    // The bot counts from when it had Discord's reply, which is a moment after the message changed.
    await patient.catchUp();
    const left = Math.min(GLANCE_MS, (message.editedAt ?? message.createdAt) + GLANCE_MS - clock.now());
    if (left > 0) await patient.wait(left);
  }

  async #ask(send) {
    const startedAt = performance.now();
    const sent = send();
    this.#lastPayload = sent.payload;
    return await answerTo(this.#world, sent, startedAt);
  }
}
