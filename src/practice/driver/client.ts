import { ComponentType, InteractionType as Type } from 'discord-api-types/v10';
import type { Cancel } from '../../system/clock.js';
import { type Control, labelOf } from '../checks/components.js';
import type { HeardFrame } from '../voice/contract.js';
import type { Interaction } from '../world/interactions.js';
import { BLANK, exists, postMessage } from '../world/messages.js';
import { may } from '../world/permissions.js';
import type { ChannelState, MemberState, MessageState, User } from '../world/state.js';
import { joinVoice, whyNotJoin } from '../world/voice-states.js';
import type { World } from '../world/world.js';
import { refuse } from './client-refusal.js';
import { type Fields, menuValues, modalData, type Pick } from './inputs.js';
import { type Sent, sendInteraction } from './sender.js';
import { commandData, enteredOptions, findSlash, mayRun, registeredSlashes, type Slash, type Values } from './slash.js';

/** Discord's client, as one member has it. What it would not allow is a `ClientRefusal`. */
export class Client {
  readonly user: User;

  constructor(
    private readonly world: World,
    readonly member: MemberState,
  ) {
    this.user = member.user;
  }

  canView(channel: ChannelState): boolean {
    return this.member.guild.channels.has(channel.id) && may(this.member, channel, 'ViewChannel');
  }

  /** The public messages and this member's private ones, oldest first. */
  sees(channel: ChannelState): MessageState[] {
    return this.canView(channel) ? [...channel.messages.values()].filter((message) => this.#isFor(message)) : [];
  }

  /** What the command picker offers this member here. */
  commands(channel: ChannelState): Slash[] {
    return registeredSlashes(this.world, this.member.guild).filter((slash) => mayRun(this.member, channel, slash));
  }

  /** With `focused`, it asks for suggestions instead, and `values[focused]` is what has been typed so far. */
  run(channel: ChannelState, command: string, values: Values, focused?: string): Sent {
    const { world, member } = this;
    this.#checkWritable(channel);
    if (channel.thread?.archived) refuse(`#${channel.name} is archived.`);
    const slash = findSlash(world, member.guild, command);
    if (!mayRun(member, channel, slash)) refuse(`${this.user.name} may not run /${slash.name}.`);
    const type = focused === undefined ? Type.ApplicationCommand : Type.ApplicationCommandAutocomplete;
    return sendInteraction(world, { type, member, channel, command: slash.name }, (resolved) =>
      commandData(slash, enteredOptions(slash, values, resolved, focused), resolved),
    );
  }

  /** Presses a button, or picks from a menu. */
  use(source: MessageState, control: Control, picks: Pick[] = []): Sent {
    const { channel } = source;
    const visible = exists(source) && this.canView(channel) && this.#isFor(source);
    if (!visible) refuse(`${this.user.name} cannot see that message.`);
    if (control.disabled) refuse(`"${labelOf(control)}" is disabled.`);
    if (!control.custom_id) refuse(`"${labelOf(control)}" is a link, which sends nothing.`);
    const data = { id: control.id, component_type: control.type, custom_id: control.custom_id };
    const opening = { type: Type.MessageComponent, member: this.member, channel, source };
    if (control.type === ComponentType.Button) return sendInteraction(this.world, opening, () => data);
    const [menu, { edits }] = [`${this.user.id}:${control.custom_id}`, source];
    let picked = '';
    const sent = sendInteraction(this.world, opening, (resolved) => {
      const values = menuValues(control, picks, resolved);
      picked = values.join();
      if (source.picked?.get(menu) === picked) refuse(`"${labelOf(control)}" already shows that, so nothing is sent.`);
      return { ...data, values, resolved: resolved.payload };
    });
    // A menu keeps what was picked until its message is edited.
    sent.interaction.settled.listen(({ status }) => {
      if (status !== 'failed' && source.edits === edits) source.picked = new Map(source.picked).set(menu, picked);
    });
    return sent;
  }

  /** Takes the interaction that was answered with the modal. */
  submit({ outcome, member, channel, source }: Interaction, fields: Fields): Sent {
    if (outcome?.status !== 'modal') refuse(`The answer was "${outcome?.status}", not a modal.`);
    if (member.user.id !== this.user.id) refuse(`That modal was not shown to ${this.user.name}.`);
    const opening = { type: Type.ModalSubmit, member: this.member, channel, source };
    return sendInteraction(this.world, opening, (resolved) => modalData(outcome.modal, fields, resolved));
  }

  say(channel: ChannelState, content: string): MessageState {
    this.#checkWritable(channel);
    if (!content.trim() || content.length > 2000) refuse('A message takes 1 to 2000 characters.');
    return postMessage(this.world, channel, { ...BLANK, content }, { author: this.user });
  }

  /** Hides a private message. The bot is not told, and can go on editing it. */
  dismiss(message: MessageState): void {
    if (message.onlyFor !== this.user.id) refuse(`That is not one of ${this.user.name}'s private messages.`);
    message.dismissed = true;
    this.world.changes.emit();
  }

  joinVoice(channel: ChannelState): void {
    const reason = whyNotJoin(this.member, channel);
    if (reason) refuse(reason);
    joinVoice(this.world, { member: this.member, channel, sessionId: this.user.id, selfMute: false, selfDeaf: false });
  }

  /** The bot's frames, while this member shares its channel and it has the floor. */
  onHear(listener: (frame: HeardFrame) => void): Cancel {
    const { voiceStates } = this.member.guild;
    const cancel = this.world.voice?.onFrame((frame) => {
      const bot = voiceStates.get(this.world.bot.id);
      const audible = bot && !bot.suppress && !bot.selfMute && !bot.member.serverMuted;
      if (audible && voiceStates.get(this.user.id)?.channel.id === frame.channelId) listener(frame);
    });
    return () => cancel?.();
  }

  #isFor({ onlyFor, dismissed }: MessageState): boolean {
    return !dismissed && (onlyFor ?? this.user.id) === this.user.id;
  }

  #checkWritable(channel: ChannelState): void {
    const { name } = this.user;
    if (!this.canView(channel)) refuse(`${name} cannot see #${channel.name}.`);
    if (!may(this.member, channel, 'SendMessages')) refuse(`${name} may not write in #${channel.name}.`);
    if (channel.thread?.locked && !may(this.member, channel, 'ManageThreads')) {
      refuse(`#${channel.name} is locked, and ${name} lacks ManageThreads.`);
    }
  }
}
