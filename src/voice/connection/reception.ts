import type { AudioReceiveStream } from '@discordjs/voice';
import type { Guild } from 'discord.js';
import type { Deafness, Listener } from '../contract.js';
import type { ConnectionAttempt } from './connection-attempt.js';

/** The library hands on a packet that is all padding: empty, or as zeros and then their count. */
function isPadding(packet: Buffer): boolean {
  return packet.every((byte, index) => byte === (index === packet.length - 1 ? packet.length : 0));
}

export function whyDeafTo(memberId: string, guild: Guild, attempt: ConnectionAttempt): Deafness | undefined {
  const states = guild.voiceStates.cache;
  if (attempt.state.status !== 'open') return 'no-call';
  if (states.get(memberId)?.channelId !== attempt.channelId) return 'elsewhere';
  return states.get(guild.client.user.id)?.serverDeaf ? 'server-deafened' : undefined;
}

/** One member's Opus packets. The library drops everyone else's before it decrypts them. */
export class Reception {
  readonly listener: Listener;
  readonly #attempt: ConnectionAttempt;
  #stream: AudioReceiveStream | undefined;
  #closed = false;

  constructor(attempt: ConnectionAttempt, listener: Listener) {
    this.#attempt = attempt;
    this.listener = listener;
    this.#subscribe();
  }

  close(): void {
    this.#closed = true;
    this.#stream?.destroy();
  }

  #subscribe(): void {
    if (this.#closed) return;
    const { receiver } = this.#attempt.connection;
    // The library destroys its stream at the first packet that fails to decrypt, and forgets it as it closes.
    this.#stream = receiver
      .subscribe(this.listener.memberId)
      .on('error', () => undefined)
      .on('close', () => this.#subscribe())
      .on('data', (packet: Buffer) => {
        if (!this.#closed && !isPadding(packet)) this.listener.onPacket(packet);
      });
  }
}
