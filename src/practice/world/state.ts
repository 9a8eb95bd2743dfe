import type { Cancel } from '../../system/clock.js';
import type { CommandBody } from '../checks/command.js';
import type { TopComponent } from '../checks/components.js';
import type { AllowedMentions, Embed } from '../checks/message.js';

export interface User {
  id: string;
  name: string;
  bot: boolean;
  /** The language of their client, which Discord tells a bot only in an interaction. */
  locale?: string;
}

export interface Role {
  id: string;
  name: string;
  permissions: bigint;
  colour: number;
  /** Otherwise a mention of it pings only from someone with Mention Everyone. */
  mentionable: boolean;
}

export interface MemberState {
  user: User;
  guild: GuildState;
  roles: Role[];
  /** By a moderator. It outlasts leaving the channel. */
  serverMuted?: boolean;
  serverDeafened?: boolean;
  /** Discord goes on giving the date after it has passed. */
  timeOut?: { until: number; lapsed: boolean };
}

export interface VoiceState {
  member: MemberState;
  channel: ChannelState;
  sessionId: string;
  selfMute: boolean;
  selfDeaf: boolean;
  suppress: boolean;
  requestedToSpeakAt: string | null;
}

export interface GuildState {
  id: string;
  name: string;
  ownerId: string;
  botId: string;
  locale: string;
  /** `outage` is Discord's fault; `removed` means that the bot is not a member. */
  status: 'available' | 'outage' | 'removed';
  everyone: Role;
  /** Held by everyone but the bot. */
  memberRole: Role;
  /** The lowest first. */
  roles: Map<string, Role>;
  members: Map<string, MemberState>;
  channels: Map<string, ChannelState>;
  voiceStates: Map<string, VoiceState>;
  /** Where Discord moves whoever has been quiet for a while. Nobody is heard there. */
  afkChannelId?: string;
  /** `command:member` to whether the server's own settings let them run it. */
  commandOverrides: Map<string, boolean>;
}

export interface Overwrite {
  allow: bigint;
  deny: bigint;
}

export interface ThreadState {
  parent: ChannelState;
  ownerId: string;
  archived: boolean;
  locked: boolean;
  idleMinutes: number;
  memberIds: Set<string>;
  cancelIdleTimer?: Cancel;
}

export interface ChannelState {
  id: string;
  guild: GuildState;
  type: number;
  name: string;
  userLimit: number;
  /** By the id of a role or a member. */
  overwrites: Map<string, Overwrite>;
  messages: Map<string, MessageState>;
  thread?: ThreadState;
}

export interface Upload {
  name: string;
  data: Buffer;
  contentType?: string;
}

export interface StoredFile extends Required<Upload> {
  id: string;
  channelId: string;
  description?: string;
  width?: number;
  height?: number;
  durationSecs?: number;
  waveform?: string;
}

export interface MessageContent {
  content: string;
  embeds: Embed[];
  /** As the bot sent them, with `attachment://` references unresolved. */
  components: TopComponent[];
  attachments: StoredFile[];
  flags: number;
  /** Whom the bot's latest post or edit was allowed to ping. */
  allowedMentions?: AllowedMentions;
}

export interface MessageState extends MessageContent {
  id: string;
  channel: ChannelState;
  author: User;
  createdAt: number;
  editedAt?: number;
  edits: number;
  /** The one member who can see a private message. */
  onlyFor?: string;
  dismissed?: boolean;
  /** What each member's menus have shown as picked since the last edit, by `member:customId`. */
  picked?: Map<string, string>;
  /** The interaction that this message answers. */
  origin?: { id: string; type: number; user: User; command?: string };
}

export type Command = CommandBody & { id: string; application_id: string; version: string; guild_id?: string };
