import { randomInt } from 'node:crypto';
import { ChannelType } from 'discord-api-types/v10';
import { addChannel, announceChannel } from '../../../dist/src/practice/world/channels.js';
import { addGuild, addMember, newRole, setRole } from '../../../dist/src/practice/world/guilds.js';
import { guildCreatePayload, guildPayload, memberPayload } from '../../../dist/src/practice/world/payloads.js';
import { bitsOf, botSees } from '../../../dist/src/practice/world/permissions.js';
import { shardOf } from '../../../dist/src/practice/world/session.js';
import {
  giveVoiceServer,
  joinVoice,
  leaveVoice,
  setVoiceState,
} from '../../../dist/src/practice/world/voice-states.js';
import { Channel } from './channel.mjs';
import { Member } from './member.mjs';

/** Gives ids that fall on consecutive shards. The random start keeps apart stand-ins that share a database. */
export function guildIds() {
  let ms = 2 ** 37 + randomInt(2 ** 36);
  const offset = BigInt(randomInt(2 ** 21));
  return () => String((BigInt(ms++) << 22n) + offset);
}

/** A server. At first the bot may view, post, attach, read history, open public threads and speak. */
export class Guild {
  #world;
  #bot;

  static add(world, id, name, locale) {
    return new Guild(world, addGuild(world, id, name, locale));
  }

  constructor(world, state) {
    this.#world = world;
    this.#bot = state.members.get(world.bot.id);
    this.state = state;
    const people = [...state.members.values()].filter(({ user }) => !user.bot);
    this.members = people.map((member) => new Member(world, member));
  }

  get id() {
    return this.state.id;
  }

  get bot() {
    return this.#world.bot;
  }

  get everyone() {
    return this.state.everyone;
  }

  /** Threads included. */
  get channels() {
    return [...this.state.channels.values()].map((channel) => new Channel(this.#world, channel));
  }

  /** `suppressed` is in a stage's audience, or without the permission to speak: nobody hears it. */
  get botInVoice() {
    const state = this.state.voiceStates.get(this.bot.id);
    if (!state) return undefined;
    return { channelId: state.channel.id, suppressed: state.suppress, askedToSpeak: state.requestedToSpeakAt !== null };
  }

  /** Whether it is in voice, and has not deafened itself. */
  get botListens() {
    return this.state.voiceStates.get(this.bot.id)?.selfDeaf === false;
  }

  shard(shardCount) {
    return shardOf(this.id, shardCount);
  }

  addTextChannel(name, { id } = {}) {
    return new Channel(this.#world, addChannel(this.#world, this.state, { id, name, type: ChannelType.GuildText }));
  }

  addVoiceChannel(name, { id, userLimit, stage } = {}) {
    const type = stage ? ChannelType.GuildStageVoice : ChannelType.GuildVoice;
    return new Channel(this.#world, addChannel(this.#world, this.state, { id, name, type, userLimit }));
  }

  addRole(name, permissions = [], { id = this.#world.nextId(), colour, mentionable = true } = {}) {
    return setRole(this.#world, this.state, { ...newRole(id, name, permissions, colour), mentionable });
  }

  /** Puts a role above all others. Discord announces each one whose position changes. */
  raiseRole(role) {
    const { roles } = this.state;
    const moved = [...roles.values()].slice([...roles.keys()].indexOf(role.id));
    roles.delete(role.id);
    roles.set(role.id, role);
    for (const each of moved) setRole(this.#world, this.state, each);
  }

  deleteRole(role) {
    this.state.roles.delete(role.id);
    for (const member of this.state.members.values()) member.roles = member.roles.filter((held) => held !== role);
    this.#world.announce(this.state, 'GUILD_ROLE_DELETE', () => ({ guild_id: this.id, role_id: role.id }));
  }

  /**
   * `permissions` are on top of what every member may do, and `locale` is the language of their client.
   * Give the `id` of another server's member to have one user in both.
   */
  addMember(name, { id = this.#world.nextId(), permissions, roles = [], locale } = {}) {
    const own = permissions ? [this.addRole(permissions.join(', '), permissions)] : [];
    const state = addMember(this.#world, this.state, { id, name, locale }, [...roles, ...own]);
    const member = new Member(this.#world, state);
    this.members.push(member);
    return member;
  }

  setBotPermissions(permissions) {
    const channels = [...this.state.channels.values()].filter(({ thread }) => !thread);
    const saw = channels.map(botSees);
    const [role] = this.#bot.roles;
    role.permissions = bitsOf(permissions);
    setRole(this.#world, this.state, role);
    for (const [index, channel] of channels.entries()) {
      if (saw[index] !== botSees(channel)) announceChannel(this.#world, channel, 'UPDATE');
    }
  }

  /** The bot is told when it begins, and not when it lapses. */
  timeOutBot(ms) {
    const timeOut = { until: this.#world.clock.now() + ms, lapsed: false };
    this.#bot.timeOut = timeOut;
    this.#world.clock.after(ms, () => Object.assign(timeOut, { lapsed: true }));
    this.#world.announce(this.state, 'GUILD_MEMBER_UPDATE', () => ({ ...memberPayload(this.#bot), guild_id: this.id }));
  }

  /** The server's own setting for who may run a command, which beats `default_member_permissions`. */
  overrideCommand(name, member, allowed) {
    this.state.commandOverrides.set(`${name}:${member.id}`, allowed);
  }

  /** Closes its voice socket with 4014. */
  kickBotFromVoice() {
    leaveVoice(this.#world, this.#bot);
  }

  moveBotInVoice(channel) {
    const state = this.state.voiceStates.get(this.bot.id);
    if (!state) throw new Error('The bot is not in a voice channel.');
    joinVoice(this.#world, { ...state, channel: channel.state });
  }

  serverMuteBot(muted = true) {
    const state = this.state.voiceStates.get(this.bot.id);
    this.#bot.serverMuted = muted;
    if (state) setVoiceState(this.#world, state);
  }

  serverDeafenBot(deafened = true) {
    const state = this.state.voiceStates.get(this.bot.id);
    this.#bot.serverDeafened = deafened;
    if (state) setVoiceState(this.#world, state);
  }

  setAfkChannel(channel) {
    this.state.afkChannelId = channel.id;
    this.#world.announce(this.state, 'GUILD_UPDATE', () => guildPayload(this.state));
  }

  /** As a change of region begins: a null endpoint, then 4014. Call the result to give the bot its new server. */
  takeVoiceServerAway() {
    this.#world.dispatch(this.state, 'VOICE_SERVER_UPDATE', () => ({ guild_id: this.id, token: '', endpoint: null }));
    this.#world.voice.disconnect(this.id, 4014);
    return () => giveVoiceServer(this.#world, this.state.voiceStates.get(this.bot.id));
  }

  removeBot() {
    this.kickBotFromVoice();
    this.#world.announce(this.state, 'GUILD_DELETE', () => ({ id: this.id }));
    this.state.status = 'removed';
  }

  beginOutage() {
    this.#world.announce(this.state, 'GUILD_DELETE', () => ({ id: this.id, unavailable: true }));
    this.state.status = 'outage';
  }

  /** Ends an outage, or invites the bot back. */
  restore() {
    this.state.status = 'available';
    this.#world.announce(this.state, 'GUILD_CREATE', () => guildCreatePayload(this.state));
  }
}
