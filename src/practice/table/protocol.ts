import { z } from 'zod';
import type { Slash } from '../driver/slash.js';
import type { Outcome } from '../world/interactions.js';
import type { ChannelState, MessageState, StoredFile, User } from '../world/state.js';

const value = z.union([z.string(), z.number(), z.boolean(), z.object({ name: z.string(), base64: z.string() })]);
const values = z.record(z.string(), value);
/** `edits` says which drawing of the message the member was looking at. */
const control = { messageId: z.string(), edits: z.number(), customId: z.string() };

const request = z.discriminatedUnion('type', [
  z.object({ type: z.literal('look'), memberId: z.string().optional(), channelId: z.string().optional() }),
  // `typing` names an option that wants suggestions.
  z.object({ type: z.literal('run'), command: z.string(), values, typing: z.string().optional() }),
  z.object({ type: z.literal('press'), ...control }),
  z.object({ type: z.literal('pick'), ...control, values: z.array(z.string()) }),
  z.object({ type: z.literal('submit'), fields: z.record(z.string(), z.array(value)) }),
  z.object({ type: z.literal('say'), text: z.string() }),
  z.object({ type: z.literal('dismiss'), messageId: z.string() }),
  z.object({ type: z.literal('joinVoice'), channelId: z.string() }),
  z.object({ type: z.literal('leaveVoice') }),
]);

/** What the page sends as text. A binary frame is 20 ms from its microphone, as 48 kHz mono, or is empty on muting. */
export const numberedRequest = z.object({ id: z.number(), request });

export type PageRequest = z.infer<typeof request>;
export type PageValue = z.infer<typeof value>;

export type Result =
  | Exclude<Outcome, { message: MessageState }>
  | { status: 'done' | 'posted' }
  /** Nothing was sent to the bot. */
  | { status: 'refused'; reason: string };

export interface MemberView extends User {
  role?: string;
  colour?: number;
  voiceChannelId?: string;
}

export interface ChannelView extends Pick<ChannelState, 'id' | 'name' | 'type'> {
  kind: 'text' | 'voice' | 'thread';
  parentId?: string;
}

export type CommandView = Omit<Slash, 'command'>;

/** The server as one member sees it from one channel. */
export interface Room {
  name: string;
  memberId: string;
  channelId: string;
  members: MemberView[];
  roles: { id: string; name: string }[];
  channels: ChannelView[];
  commands: CommandView[];
  suggestion?: string;
  botOnline: boolean;
  fileBytes: number;
}

export interface FileView extends Pick<StoredFile, 'name' | 'contentType' | 'description' | 'width' | 'height'> {
  url: string;
  size: number;
}

type Shown = Pick<MessageState, 'id' | 'createdAt' | 'edits' | 'content' | 'embeds' | 'components'>;

export interface MessageView extends Shown {
  authorId: string;
  private: boolean;
  loading: boolean;
  /** Whether files are hidden unless a component shows them. */
  v2: boolean;
  usedBy?: { memberId: string; command: string };
  files: FileView[];
}

/** What the table sends as text. A binary frame is sound: 48 kHz stereo, 16 bits, little-endian. */
export type Update =
  | { type: 'view'; now: number; room: Room; order: string[]; changed: MessageView[] }
  | { type: 'result'; id: number; result: Result };
