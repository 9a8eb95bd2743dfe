import { ChannelType, type Guild, PermissionFlagsBits as May, type VoiceState } from 'discord.js';
import type { Cancel, Clock } from '../../system/clock.js';
import type { Log } from '../../system/log.js';

const UNSUPPRESS_TIMEOUT_MS = 5000;

export interface SpeakerPermissionOptions {
  guild: Guild;
  clock: Clock;
  log: Log;
  onChange(): void;
}

/** Whether the bot, once in a channel, may be heard. On a stage it starts in the audience. */
export class SpeakerPermission {
  readonly #options: SpeakerPermissionOptions;
  /** Only one try a stage, so as not to undo a moderator's moving it back to the audience. */
  #triedIn: string | null = null;
  #cancelTimeout: Cancel | undefined;

  constructor(options: SpeakerPermissionOptions) {
    this.#options = options;
  }

  /** Becomes a stage speaker or asks to, if that is needed and has not been tried. */
  ensure(): 'granted' | 'pending' | 'no-floor' | 'no-permission' {
    const { guild } = this.#options;
    const me = guild.voiceStates.cache.get(guild.client.user.id);
    if (me?.serverMute) return 'no-permission';
    if (!me?.suppress) {
      this.close();
      return 'granted';
    }
    if (me.channel?.type !== ChannelType.GuildStageVoice) return 'no-permission';
    if (this.#triedIn !== me.channelId)
      this.#request(me, me.channel.permissionsFor(me.id)?.has(May.MuteMembers) ?? false);
    return this.#cancelTimeout ? 'pending' : 'no-floor';
  }

  close(): void {
    this.#cancelTimeout?.();
    this.#cancelTimeout = undefined;
  }

  #request(me: VoiceState, mayUnsuppress: boolean): void {
    const { clock, log, onChange } = this.#options;
    const giveUp = (): void => {
      this.close();
      onChange();
    };
    this.close();
    this.#triedIn = me.channelId;
    if (mayUnsuppress) this.#cancelTimeout = clock.after(UNSUPPRESS_TIMEOUT_MS, giveUp);
    (mayUnsuppress ? me.setSuppressed(false) : me.setRequestToSpeak(true)).catch((err: unknown) => {
      log.warn({ err, guildId: me.guild.id }, 'could not become a speaker on a stage');
      giveUp();
    });
  }
}
