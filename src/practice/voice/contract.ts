export interface VoiceSession {
  guildId: string;
  channelId: string;
  userId: string;
  sessionId: string;
  /** Stage channels are exempt from DAVE. */
  stage: boolean;
  /** With fewer than two others in the channel there is no DAVE group to join, and one must be formed. */
  newGroup: boolean;
}

/** One 20 ms frame as a listener in the channel gets it, with the transport encryption and DAVE undone. */
export interface HeardFrame {
  guildId: string;
  channelId: string;
  opus: Buffer;
  /** Whether it came end-to-end encrypted. */
  dave: boolean;
}

/** One 20 ms frame from a member who shares the bot's channel. */
export interface MemberFrame {
  guildId: string;
  userId: string;
  opus: Buffer;
  /** The first after a silence. */
  opening: boolean;
  /** Whether the bot is, by itself or by a moderator. */
  deafened: boolean;
}

/** The part of the voice server that the stand-in's gateway uses. */
export interface VoiceService {
  /** `host:port`, for VOICE_SERVER_UPDATE. */
  readonly endpoint: string;
  /** Returns the token for VOICE_SERVER_UPDATE, and ends any earlier session on that server. */
  admit(session: VoiceSession): string;
  /** Closes the server's voice socket with this code. */
  disconnect(guildId: string, closeCode: number): void;
  onFrame(listener: (frame: HeardFrame) => void): () => void;
  /** Whether a member has the keys to be heard in the bot's call. If not, they are on their way. */
  enrol(guildId: string, userId: string): boolean;
  /** The frame is lost if its member is not enrolled yet. */
  relay(frame: MemberFrame): void;
}
