import type { Guild, VoiceState } from 'discord.js';
import { BaseGuildVoiceChannel, ChannelType, PermissionFlagsBits as May } from 'discord.js';
import type { Cancel } from '../../system/clock.js';
import type { SilenceReason } from '../contract.js';
import type { ConnectionAttemptOptions } from './connection-attempt.js';

const UNSUPPRESS_TIMEOUT_MS = 5000;

type SpeakerPermissionOptions = Pick<ConnectionAttemptOptions, 'guild' | 'clock' | 'log' | 'onChange'>;

/** Why the bot cannot usefully be in a channel, by the gateway's cache. Once `inChannel`, it needs no right to join. */
export function checkChannel(guild: Guild, channelId: string, inChannel: boolean): SilenceReason | undefined {
  const channel = guild.channels.cache.get(channelId);
  const me = guild.members.me;
  if (!(channel instanceof BaseGuildVoiceChannel)) return 'channel-gone';
  if (channelId === guild.afkChannelId) return 'afk-channel';
  if (!me) return 'no-permission';

  const permissions = channel.permissionsFor(me);
  const stage = channel.type === ChannelType.GuildStageVoice;
  if (!inChannel && !permissions.has([May.ViewChannel, May.Connect])) return 'no-permission';
  if (!stage && !permissions.has(May.Speak)) return 'no-permission';
  if (stage && !inChannel && !permissions.any([May.MuteMembers, May.RequestToSpeak])) return 'no-floor';

  const others = guild.voiceStates.cache.filter((state) => state.channelId === channelId && state.id !== me.id);
  if (others.every((state) => state.member?.user.bot === true)) return 'channel-empty';
  const full = channel.userLimit > 0 && others.size >= channel.userLimit;
  return full && !inChannel && !permissions.has(May.MoveMembers) ? 'channel-full' : undefined;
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
  ensure(): 'granted' | 'pending' | 'no-floor' | 'no-permission' | 'server-muted' {
    const { guild } = this.#options;
    const me = guild.voiceStates.cache.get(guild.client.user.id);
    if (me?.serverMute) return 'server-muted';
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
