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
