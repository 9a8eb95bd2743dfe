import type { VoiceState } from 'discord.js';
import type { Cue } from '../../engine/index.js';
import type { HuntListener, Hunts } from '../../hunts/hunts.js';
import type { HuntKey, Snapshot } from '../../hunts/snapshot.js';
import type { PackRegistry } from '../../packs/registry.js';
import { checkChannel } from '../../voice/connection/speaker-permission.js';
import type { Voices } from '../../voice/connection/voices.js';
import type { VoiceStatus } from '../../voice/contract.js';

/** Passes each hunt's cues to voice, and keeps the hunt in the channel where its host is. */
export class VoiceLink implements HuntListener {
  readonly #parts: { voices: Voices; hunts: Hunts; packs: PackRegistry };

  constructor(parts: { voices: Voices; hunts: Hunts; packs: PackRegistry }) {
    this.#parts = parts;
  }

  changed(snapshot: Snapshot, cues: Cue[]): void {
    const { voices, packs } = this.#parts;
    const { key, chat, ended } = snapshot;
    if (!chat.voiceChannelId) return;
    if (!ended) voices.request({ ...key, channelId: chat.voiceChannelId, recordings: packs.current().recordings });
    voices.play(key.huntId, snapshot.ambience, cues);
    if (ended) voices.release(key.huntId);
  }

  gone({ huntId }: HuntKey): void {
    this.#parts.voices.release(huntId);
  }

  status({ key }: Snapshot): VoiceStatus | undefined {
    return this.#parts.voices.status(key.huntId);
  }

  /**
   * The bot follows the host, but not from listeners to where it cannot be heard. While the hunt has no channel that
   * could ever carry sound, the first player to join one will do.
   */
  memberMoved(before: VoiceState, { guild, id, channelId }: VoiceState): void {
    const { hunts } = this.#parts;
    if (!channelId || channelId === before.channelId || channelId === guild.afkChannelId) return;
    for (const snapshot of hunts.onServer(guild.id)) {
      const seat = snapshot.ended ? undefined : snapshot.seatOf(id);
      const member = snapshot.board.crew.find((each) => each.seat === seat);
      if (!member) continue;
      const { voiceChannelId: present } = snapshot.chat;
      const silence = present ? checkChannel(guild, present, true) : 'channel-gone';
      const leads = member.host || silence === 'channel-gone' || silence === 'afk-channel';
      const strands = !silence && checkChannel(guild, channelId, false);
      if (leads && !strands) void hunts.amend(snapshot.key, { voiceChannelId: channelId });
    }
  }
}
