import { ChannelType } from 'discord-api-types/v10';
import { addChannel, announceChannel } from '../world/channels.js';
import { botSees, guildCreatePayload, rolePayload } from '../world/payloads.js';
import { bitsOf, type Permission } from '../world/permissions.js';
import type { GuildState, MemberState, Role } from '../world/state.js';
import { joinVoice, leaveVoice } from '../world/voice-states.js';
import { shardOf, type World } from '../world/world.js';
import { Channel } from './channel.js';
import { Member } from './member.js';

const TAKING_PART: Permission[] = [
  'ViewChannel',
  'SendMessages',
  'SendMessagesInThreads',
  'CreatePublicThreads',
  'ReadMessageHistory',
  'AttachFiles',
  'EmbedLinks',
  'Connect',
  'Speak',
];

export interface GuildOptions {
  id?: string;
  name?: string;
  /** The server's language, such as `de`. */
  locale?: string;
  /** By default the bot may view, post, attach, read history, open public threads and speak. */
  botPermissions?: Permission[];
}

export interface MemberOptions {
  /** Give another server's member's id to have one user in both. */
  id?: string;
  /** On top of what every member may do. */
  permissions?: Permission[];
  roles?: Role[];
  /** The language of their client. */
  locale?: string;
}

export interface BotInVoice {
  channelId: string;
  /** In a stage's audience, or without the permission to speak: nobody hears it. */
  suppressed: boolean;
  askedToSpeak: boolean;
}

/** A server. `@everyone` grants nothing, so the bot has exactly the permissions that it is given. */
export class Guild {
  readonly state: GuildState;
  readonly #members: Member[] = [];
  readonly #memberRole: Role;
  readonly #botRole: Role;
  readonly #bot: MemberState;

  constructor(
    private readonly world: World,
    { id = world.nextGuildId(), name = 'Server', locale = 'en-GB', botPermissions = TAKING_PART }: GuildOptions = {},
  ) {
    const everyone = { id, name: '@everyone', permissions: 0n, colour: 0 };
    this.state = {
      id,
      name,
      ownerId: world.nextId(),
      locale,
      status: 'removed',
      everyone,
      roles: new Map([[id, everyone]]),
      members: new Map(),
      channels: new Map(),
      voiceStates: new Map(),
      commandOverrides: new Map(),
    };
    world.guilds.set(id, this.state);
    this.#memberRole = this.addRole('Members', [...TAKING_PART, 'UseApplicationCommands']);
    this.#botRole = this.addRole(world.bot.name, botPermissions);
    this.#bot = { user: world.bot, guild: this.state, roles: [this.#botRole] };
    this.state.members.set(world.bot.id, this.#bot);
    this.restore();
  }

  get id(): string {
    return this.state.id;
  }

  get bot(): { id: string } {
    return this.world.bot;
  }

  get everyone(): Role {
    return this.state.everyone;
  }

  get members(): readonly Member[] {
    return this.#members;
  }

  /** Threads included. */
  get channels(): Channel[] {
    return [...this.state.channels.values()].map((channel) => new Channel(this.world, channel));
  }

  get botInVoice(): BotInVoice | undefined {
    const state = this.state.voiceStates.get(this.world.bot.id);
    if (!state) return undefined;
    return { channelId: state.channel.id, suppressed: state.suppress, askedToSpeak: state.requestedToSpeakAt !== null };
  }

  shard(shardCount: number): number {
    return shardOf(this.id, shardCount);
  }

  addTextChannel(name: string, { id }: { id?: string } = {}): Channel {
    return new Channel(this.world, addChannel(this.world, this.state, { id, name, type: ChannelType.GuildText }));
  }

  addVoiceChannel(
    name: string,
    { stage, ...plan }: { id?: string; userLimit?: number; stage?: boolean } = {},
  ): Channel {
    const type = stage ? ChannelType.GuildStageVoice : ChannelType.GuildVoice;
    return new Channel(this.world, addChannel(this.world, this.state, { ...plan, name, type }));
  }

  addRole(name: string, permissions: Permission[] = [], { id = this.world.nextId(), colour = 0 } = {}): Role {
    const role = { id, name, permissions: bitsOf(permissions), colour };
    this.state.roles.set(id, role);
    this.#announceRole('GUILD_ROLE_CREATE', role);
    return role;
  }

  addMember(name: string, { id = this.world.nextId(), permissions, roles = [], locale }: MemberOptions = {}): Member {
    const own = permissions ? [this.addRole(permissions.join(', '), permissions)] : [];
    const user = { id, name, bot: false, locale };
    const state = { user, guild: this.state, roles: [this.#memberRole, ...roles, ...own] };
    const member = new Member(this.world, state);
    this.state.members.set(id, state);
    this.#members.push(member);
    this.world.changes.emit({ kind: 'guild', guildId: this.id });
    return member;
  }

  setBotPermissions(permissions: Permission[]): void {
    const channels = [...this.state.channels.values()].filter(({ thread }) => !thread);
    const saw = channels.map((channel) => botSees(this.world, channel));
    this.#botRole.permissions = bitsOf(permissions);
    this.#announceRole('GUILD_ROLE_UPDATE', this.#botRole);
    for (const [index, channel] of channels.entries()) {
      if (saw[index] !== botSees(this.world, channel)) announceChannel(this.world, channel, 'UPDATE');
    }
  }

  /** The server's own setting for who may run a command, which beats `default_member_permissions`. */
  overrideCommand(name: string, member: Member, allowed: boolean): void {
    this.state.commandOverrides.set(`${name}:${member.id}`, allowed);
  }

  /** Closes its voice socket with 4014. */
  kickBotFromVoice(): void {
    leaveVoice(this.world, this.#bot);
  }

  moveBotInVoice(channel: Channel): void {
    const state = this.state.voiceStates.get(this.world.bot.id);
    if (!state) throw new Error('The bot is not in a voice channel.');
    joinVoice(this.world, { ...state, channel: channel.state });
  }

  removeBot(): void {
    this.kickBotFromVoice();
    this.world.announce(this.state, 'GUILD_DELETE', () => ({ id: this.id }));
    this.state.status = 'removed';
  }

  beginOutage(): void {
    this.world.announce(this.state, 'GUILD_DELETE', () => ({ id: this.id, unavailable: true }));
    this.state.status = 'outage';
  }

  /** Ends an outage, or invites the bot back. */
  restore(): void {
    this.state.status = 'available';
    this.world.announce(this.state, 'GUILD_CREATE', () => guildCreatePayload(this.world, this.state));
  }

  #announceRole(event: string, role: Role): void {
    this.world.announce(this.state, event, () => ({ guild_id: this.id, role: rolePayload(role, this.state) }));
  }
}
