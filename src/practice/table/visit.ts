import { Decoder } from '@evan/opus';
import { ComponentType, InteractionType } from 'discord-api-types/v10';
import type { WebSocket } from 'ws';
import type { Cancel } from '../../system/clock.js';
import { controlsOf } from '../checks/components.js';
import { Client } from '../driver/client.js';
import { refuse } from '../driver/client-refusal.js';
import { Microphone } from '../driver/microphone.js';
import { type Sent, sendInteraction, type Value } from '../driver/sender.js';
import type { Interaction } from '../world/interactions.js';
import { isLoading } from '../world/messages.js';
import type { ChannelState, MessageState } from '../world/state.js';
import { leaveVoice } from '../world/voice-states.js';
import type { World } from '../world/world.js';
import { numberedRequest, type PageRequest, type PageValue, type Result, type Room, type Update } from './protocol.js';
import type { SeededServer } from './seed.js';
import { channelView, memberView, messageView } from './views.js';

const UNREADABLE = 1007;
/** About a second of sound. A page that is further behind skips some. */
const MAX_BACKLOG_BYTES = 200_000;
const DONE: Result = { status: 'done' };

interface Table extends SeededServer {
  world: World;
  suggestion: string | undefined;
}

function toValue(value: PageValue): Value {
  return typeof value === 'object' ? { name: value.name, data: Buffer.from(value.base64, 'base64') } : value;
}

function mapValues<From, To>(record: Record<string, From>, change: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}

/** One open page: whose eyes it has, which channel it shows, and what it has been sent. */
export class Visit {
  #client: Client;
  #channelId: string;
  /** The interaction that was last answered with a modal. */
  #opener: Interaction | undefined;
  #sentEdits = new Map<string, number>();
  #redraw: NodeJS.Immediate | undefined;
  #stopHearing: Cancel = () => {};
  #decoder: Decoder | undefined;
  #microphone: Microphone | undefined;

  constructor(
    private readonly socket: WebSocket,
    private readonly table: Table,
  ) {
    this.#client = new Client(table.world, table.members.ash);
    this.#channelId = table.textChannel.id;
    const stopWatching = table.world.changes.listen(() => {
      this.#redraw ??= setImmediate(() => this.#draw());
    });
    socket.on('message', (data: Buffer, binary) =>
      (binary ? this.#talk(data) : this.#receive(String(data))).catch(() => socket.close(UNREADABLE)),
    );
    socket.on('error', () => socket.terminate());
    socket.on('close', () => {
      stopWatching();
      this.#stopHearing();
    });
  }

  /** The chosen channel, or the first one if that has gone or is hidden from this member. */
  get #channel(): ChannelState {
    const chosen = this.table.guild.channels.get(this.#channelId);
    return chosen && this.#client.canView(chosen) ? chosen : this.table.textChannel;
  }

  async #receive(text: string): Promise<void> {
    const { id, request } = numberedRequest.parse(JSON.parse(text));
    const refused = (error: Error): Result => ({ status: 'refused', reason: error.message });
    const result = await this.#carryOut(request).catch(refused);
    this.#draw();
    this.#send({ type: 'result', id, result });
  }

  async #talk(frame: Buffer): Promise<void> {
    this.#microphone ??= new Microphone(this.table.world, this.#client.member);
    if (frame.length === 0) this.#microphone.rest();
    else this.#microphone.send(new Int16Array(new Uint8Array(frame).buffer));
  }

  async #carryOut(request: PageRequest): Promise<Result> {
    const [client, channel] = [this.#client, this.#channel];
    switch (request.type) {
      case 'run':
        return this.#resultOf(client.run(channel, request.command, mapValues(request.values, toValue), request.typing));
      case 'press':
      case 'pick':
        return this.#resultOf(this.#use(request));
      case 'submit': {
        const fields = mapValues(request.fields, (values) => values.map(toValue));
        return this.#resultOf(client.submit(this.#opener ?? refuse('No form is open.'), fields));
      }
      case 'say':
        client.say(channel, request.text);
        return { status: 'posted' };
      case 'dismiss':
        client.dismiss(this.#message(request.messageId));
        return DONE;
      case 'joinVoice':
        client.joinVoice(this.table.guild.channels.get(request.channelId) ?? refuse('That channel is gone.'));
        return DONE;
      case 'leaveVoice':
        leaveVoice(this.table.world, client.member);
        return DONE;
      case 'look':
        this.#look(request.memberId, request.channelId);
        return DONE;
    }
  }

  #look(memberId: string | undefined, channelId: string | undefined): void {
    const member = this.table.guild.members.get(memberId ?? '');
    if (member && !member.user.bot) this.#client = new Client(this.table.world, member);
    this.#microphone = undefined;
    this.#channelId = channelId ?? this.#channelId;
    this.#stopHearing();
    this.#stopHearing = this.#client.onHear(({ opus }) => this.#play(opus));
  }

  #use(request: Extract<PageRequest, { type: 'press' | 'pick' }>): Sent {
    const source = this.#message(request.messageId);
    const values = request.type === 'pick' ? request.values : undefined;
    const control = controlsOf(source.components).find(({ custom_id }) => custom_id === request.customId);
    // An edit crossed with the press, so the bot gets a stale one, as it would from a slow phone.
    if (request.edits < source.edits && (!control || control.disabled)) {
      const { member } = this.#client;
      const opening = { type: InteractionType.MessageComponent, member, channel: source.channel, source };
      const component_type = values ? ComponentType.StringSelect : ComponentType.Button;
      const data = { component_type, custom_id: request.customId, values };
      return sendInteraction(this.table.world, opening, () => data);
    }
    const fits = control && (control.type === ComponentType.Button) === !values;
    if (!fits) refuse(`The message has no ${values ? 'menu' : 'button'} ${request.customId}.`);
    return this.#client.use(source, control, values);
  }

  #message(id: string): MessageState {
    return this.#client.sees(this.#channel).find((message) => message.id === id) ?? refuse('That message is gone.');
  }

  async #resultOf(sent: Sent): Promise<Result> {
    const outcome = await sent.outcome;
    if (outcome.status === 'modal') this.#opener = sent.interaction;
    if (!('message' in outcome)) return outcome;
    return outcome.status === 'replied' || isLoading(outcome.message) ? { status: 'posted' } : DONE;
  }

  #room(): Room {
    const { world, guild, suggestion } = this.table;
    const [client, channel] = [this.#client, this.#channel];
    return {
      name: guild.name,
      memberId: client.user.id,
      channelId: channel.id,
      members: [...guild.members.values()].map(memberView),
      roles: [...guild.roles.values()].map(({ id, name }) => ({ id, name })),
      channels: [...guild.channels.values()].filter((each) => client.canView(each)).map(channelView),
      commands: client.commands(channel).map(({ name, description, options }) => ({ name, description, options })),
      suggestion: suggestion?.replace(/^\//, ''),
      botOnline: world.botOnline,
      fileBytes: world.limits.fileBytes,
    };
  }

  #draw(): void {
    clearImmediate(this.#redraw);
    this.#redraw = undefined;
    const messages = this.#client.sees(this.#channel);
    const changed = messages.filter(({ id, edits }) => this.#sentEdits.get(id) !== edits).map(messageView);
    this.#sentEdits = new Map(messages.map(({ id, edits }) => [id, edits]));
    const order = [...this.#sentEdits.keys()];
    this.#send({ type: 'view', now: this.table.world.clock.now(), room: this.#room(), order, changed });
  }

  #play(opus: Buffer): void {
    if (this.socket.bufferedAmount > MAX_BACKLOG_BYTES) return;
    this.#decoder ??= new Decoder({ channels: 2, sample_rate: 48_000 });
    try {
      this.socket.send(Buffer.from(this.#decoder.decode(opus)));
    } catch {
      // A client skips a packet that is not Opus, and the next one starts afresh.
      this.#decoder = undefined;
    }
  }

  #send(update: Update): void {
    this.socket.send(JSON.stringify(update));
  }
}
