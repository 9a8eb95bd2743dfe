import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { NetworkingStatusCode, VoiceConnectionStatus } from '@discordjs/voice';
import { ChannelType, calculateShardId, type Guild, type REST } from 'discord.js';
import { createClient } from '../discord/connection/client.js';
import { identifyWaitMs, readGateway } from '../discord/connection/identify-throttler.js';
import { connect } from '../discord/connection/login.js';
import { RequestBudget } from '../discord/connection/request-budget.js';
import { systemClock } from '../system/clock.js';
import { silentLog } from '../system/log.js';
import { ConnectionAttempt } from '../voice/connection/connection-attempt.js';
import { Gateway, isShownInVoice } from '../voice/connection/gateway.js';
import { Playback } from '../voice/connection/playback.js';
import { checkChannel } from '../voice/connection/speaker-permission.js';
import type { SilenceReason } from '../voice/contract.js';
import type { Soundscape } from '../voice/sound/soundscape.js';
import { findChannel } from './channel-trial.js';
import type { Say } from './findings.js';
import { CALM, WHISPER, withSoundscape } from './install.js';

const READY_WITHIN_MS = 60_000;
/** Room tone first, since a listener's client takes a moment to start playing. */
const LEAD_IN_MS = 1000;
const LEAVING_MS = 250;
const BLOCKERS: Partial<Record<SilenceReason, string>> = {
  'channel-empty': 'Nobody is in that channel, and DAVE needs a listener. Join it, then run this again.',
  'afk-channel': 'Nothing can be heard in the AFK channel. Name another.',
  'channel-full': 'That channel is full. Raise its user limit, or name another.',
};

/** Leaves only if the call is still this session's. A running bot may have taken it over for a hunt. */
class OwnSessionGateway extends Gateway {
  ownSession: string | undefined;

  override leave(guild: Guild): void {
    const sessionId = guild.members.me?.voice.sessionId;
    if (!isShownInVoice(guild) || sessionId === this.ownSession) super.leave(guild);
  }
}

function daveVersion({ connection: { state } }: ConnectionAttempt): number {
  const network = state.status === VoiceConnectionStatus.Ready ? state.networking.state : undefined;
  return network?.code === NetworkingStatusCode.Ready ? (network.dave?.protocolVersion ?? 0) : 0;
}

function whisper(attempt: ConnectionAttempt, soundscape: Soundscape): Promise<void> {
  soundscape.setAmbience(CALM);
  return new Promise((resolve, reject) => {
    const playback = new Playback({ attempt, soundscape, onEnd: (error) => (error ? reject(error) : resolve()) });
    setTimeout(() => {
      playback.play(CALM, [WHISPER]);
      playback.finish();
    }, LEAD_IN_MS);
  });
}

async function joinAndWhisper(
  guild: Guild,
  gateway: Gateway,
  channelId: string,
  sound: Soundscape,
  say: Say,
): Promise<void> {
  // A server has one voice connection, so joining would cut off a hunt.
  if (isShownInVoice(guild))
    return say.fail('The bot is in voice on that server, so it was left alone. Try again when that hunt has ended.');
  const blocker = checkChannel(guild, channelId, false);
  if (blocker) return say.fail(BLOCKERS[blocker] ?? 'The bot may not speak there. Give it Connect and Speak.');

  const changes = new EventEmitter();
  const onChange = (): void => void changes.emit('change');
  const attempt = new ConnectionAttempt({ guild, channelId, gateway, clock: systemClock, log: silentLog, onChange });
  const isOpen = (): boolean => attempt.state.status === 'open';
  try {
    // The attempt has a deadline of its own.
    while (attempt.state.status === 'connecting') await once(changes, 'change');
    if (!isOpen())
      return say.fail("No voice connection came up. Let this machine reach Discord's voice servers by UDP and TLS.");
    const version = daveVersion(attempt);
    if (version > 0) say.ok(`Joined the channel, with DAVE version ${version}.`);
    else say.warn('Joined the channel, but Discord did not ask for DAVE, so that is untried. Try another channel.');
    if (guild.members.me?.voice.serverMute)
      return say.fail('The bot is server-muted, so nobody would hear it. Unmute it while it is in a voice channel.');
    await whisper(attempt, sound);
    if (isOpen()) say.ok(`Sent a whisper. You should have heard "${WHISPER.word}" over the sound of a house.`);
    else say.fail('The connection was lost during the whisper. Run this again, with no hunt under way there.');
  } finally {
    attempt.close();
    // Lets the request to leave reach Discord before the session ends.
    await sleep(LEAVING_MS);
  }
}

/** Opens a gateway session of its own, on that server's shard alone. It answers no interaction. */
export async function tryVoice(rest: REST, token: string, channelId: string, say: Say): Promise<void> {
  const channel = await findChannel(rest, '--voice-channel', channelId);
  if (channel.type !== ChannelType.GuildVoice || !channel.guild_id)
    return say.fail(`#${channel.name} is not an ordinary voice channel. Name one with --voice-channel.`);
  const { shards: count, session_start_limit: allowance } = await readGateway(rest);
  if (identifyWaitMs(allowance, count) > 0)
    return say.fail("Too few of today's logins are left to spend one on this. Try again tomorrow.");

  const guildId = channel.guild_id;
  const shards = { count, ids: [calculateShardId(guildId, count)] };
  const client = createClient({ api: rest.options.api, shards, budget: new RequestBudget(5) });
  const gateway = new OwnSessionGateway(systemClock);
  client.on('raw', ({ t, d }) => {
    if (t === 'READY') gateway.ownSession = d.session_id;
  });
  try {
    await withSoundscape(async (soundscape) => {
      await connect(client, token, READY_WITHIN_MS);
      const guild = client.guilds.cache.get(guildId);
      if (guild?.available) await joinAndWhisper(guild, gateway, channelId, soundscape, say);
      else say.fail('Discord says that the server is unavailable. Try again later.');
    });
  } finally {
    await client.destroy();
  }
}
