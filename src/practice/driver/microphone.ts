import { Encoder } from '@evan/opus';
import { SILENCE } from '../voice/protocol.js';
import type { MemberState } from '../world/state.js';
import type { World } from '../world/world.js';

/** 20 ms at 48 kHz. */
export const MICROPHONE_SAMPLES = 960;
const CLOSING_SILENCES = 5;

/** What a member says in voice. Of all those in the channel, it is carried only to the bot. */
export class Microphone {
  readonly #encoder = new Encoder({ channels: 2, sample_rate: 48_000, application: 'voip' });
  #talking = false;

  constructor(
    private readonly world: World,
    private readonly member: MemberState,
  ) {
    this.#encoder.bitrate = 64_000;
  }

  /** Whether they are in the bot's call, with its keys. Asking sets about getting those, as sending does. */
  connected(): boolean {
    const { guild, user } = this.member;
    return this.#reachesBot() && (this.world.voice?.enrol(guild.id, user.id) ?? false);
  }

  /** One frame of mono sound. */
  send(samples: Int16Array): void {
    if (samples.length !== MICROPHONE_SAMPLES) throw new RangeError(`A frame has ${MICROPHONE_SAMPLES} samples.`);
    const stereo = new Int16Array(2 * samples.length).map((_, index) => samples[index >> 1] ?? 0);
    this.#relay(Buffer.from(this.#encoder.encode(stereo)));
    this.#talking = true;
  }

  /** They have stopped talking, so the client says so and then sends nothing. */
  rest(): void {
    for (let sent = 0; this.#talking && sent < CLOSING_SILENCES; sent++) this.#relay(SILENCE);
    this.#talking = false;
  }

  #reachesBot(): boolean {
    const { guild, user, serverMuted } = this.member;
    const [own, bot] = [guild.voiceStates.get(user.id), guild.voiceStates.get(this.world.bot.id)];
    return own !== undefined && own.channel === bot?.channel && !own.suppress && !serverMuted;
  }

  #relay(opus: Buffer): void {
    const { guild, user } = this.member;
    const bot = guild.voiceStates.get(this.world.bot.id);
    if (!bot || !this.#reachesBot()) return;
    const deafened = bot.selfDeaf || bot.member.serverDeafened === true;
    this.world.voice?.relay({ guildId: guild.id, userId: user.id, opus, opening: !this.#talking, deafened });
  }
}
