export type VoiceStatus =
  | { status: 'joining' | 'speaking'; channelId: string }
  | { status: 'silent'; reason: SilenceReason; channelId?: string };

export type SilenceReason =
  | 'not-asked'
  /** Another hunt on the server has the one connection; this one takes over when it is free. */
  | 'busy'
  | 'no-permission'
  | 'server-muted'
  | 'afk-channel'
  | 'channel-gone'
  | 'channel-full'
  /** Nobody is listening. The bot returns when someone does. */
  | 'channel-empty'
  | 'no-floor'
  | 'disconnected'
  | 'failed';

export interface VoiceRequest {
  huntId: string;
  guildId: string;
  channelId: string;
  /** Recordings that the hunt's pack brings: a word in lower case, to the paths of its Ogg Opus takes. */
  recordings?: Record<string, string[]>;
}

/** Why the bot cannot listen to a member. */
export type Deafness =
  /** This hunt has no open connection. */
  | 'no-call'
  /** The member is not in the bot's channel. */
  | 'elsewhere'
  | 'server-deafened'
  /** It is listening to someone else. */
  | 'taken'
  /** The shard has too few gateway frames left this minute. */
  | 'busy';

export interface Listener {
  memberId: string;
  onPacket(opus: Buffer): void;
  /** The bot has stopped listening, and was not asked to. */
  onLost(reason: Deafness): void;
}
