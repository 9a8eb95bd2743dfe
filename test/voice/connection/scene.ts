import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client, Events, GatewayIntentBits } from 'discord.js';
import { afterAll, beforeAll, vi } from 'vitest';
import type { Ambience } from '../../../src/engine/cues.js';
import { startVoiceServer } from '../../../src/practice/voice/server.js';
import { ManualClock } from '../../../src/system/clock.js';
import { silentLog } from '../../../src/system/log.js';
import { Voices } from '../../../src/voice/connection/voices.js';
import { openAudioEngine } from '../../../src/voice/sound/audio-engine.js';
import { listen } from '../../support/ear.js';
import { startStandIn } from '../../support/stand-in.mjs';
import { trustedCertificate } from '../../support/trust-stand-in.js';

export const CALM: Ambience = { bed: 'house', tension: 0, dialogue: false, muted: false };
export const whisper = (word) => ({ kind: 'whisper', word }) as const;
export const until = (check, timeout = 20_000) => vi.waitUntil(check, { timeout, interval: 10 });

/** Long enough for a packet or a join to cross loopback, had one been sent. */
export const aMoment = () => sleep(300);

/** Opens the real audio engine for a test file, and returns what sets up each test's own Discord. */
export function useScenes() {
  const cacheDir = mkdtempSync(join(tmpdir(), 'deadair-words-'));
  let realAudio;
  beforeAll(async () => {
    realAudio = await openAudioEngine({ cacheDir, log: silentLog });
  });
  afterAll(async () => {
    await realAudio.close();
    rmSync(cacheDir, { recursive: true, force: true });
  });

  return async function openScene({ expect, onTestFinished }, { audio = (real) => real, servers = 1 } = {}) {
    const voice = await startVoiceServer({ certificate: trustedCertificate() });
    const standIn = await startStandIn({ voice, limits: { identify: { limit: 1, windowMs: 0 } } });
    const bots = [];
    onTestFinished(async () => {
      for (const { voices, client } of bots) {
        await voices.close();
        await client.destroy();
      }
      await standIn.close();
      await voice.close();
      expect(voice.violations).toEqual([]);
      expect(standIn.refused).toEqual([]);
    });

    const places = Array.from({ length: servers }, () => {
      const guild = standIn.addGuild();
      const [attic, cellar] = [guild.addVoiceChannel('Attic'), guild.addVoiceChannel('Cellar')];
      const [host, guest] = [guild.addMember('host'), guild.addMember('guest')];
      host.joinVoice(attic);
      const ear = listen(voice, guild.id);
      /** Waits for so many more packets of sound. */
      const hears = (packets = 5) => {
        const enough = ear.sound().length + packets;
        return until(() => ear.sound().length >= enough);
      };
      return { guild, attic, cellar, host, guest, ear, hears };
    });

    async function startBot({ beforeLogin = (_voices) => {} } = {}) {
      const intents = [GatewayIntentBits.Guilds, GatewayIntentBits.GuildVoiceStates];
      const client = new Client({ intents, rest: { api: standIn.apiUrl } });
      const clock = new ManualClock();
      const voices = new Voices({ client, audio: audio(realAudio), clock, log: silentLog });
      bots.push({ voices, client });
      /** Each channel that the gateway has shown the bot in, with null for leaving. */
      const whereabouts = [];
      client.on(Events.VoiceStateUpdate, (was, is) => {
        if (is.id === standIn.botId && was.channelId !== is.channelId) whereabouts.push(is.channelId);
      });
      /** 'joining', 'speaking' or the reason for silence. */
      const standing = (huntId = 'first') => {
        const status = voices.status(huntId);
        return status.status === 'silent' ? status.reason : status.status;
      };
      const told = [];
      voices.onStatus((huntId) => told.push(`${huntId} ${standing(huntId)}`));
      beforeLogin(voices);
      await client.login(standIn.token);
      await until(() => client.isReady());

      return {
        client,
        clock,
        voices,
        whereabouts,
        standing,
        told,
        becomes: (wanted, huntId = 'first') => expect.poll(() => standing(huntId)).toBe(wanted),
        /** Waits until the bot has been told everything that has happened in a server so far. */
        async caughtUp(guild = places[0].guild) {
          const marker = guild.addTextChannel('marker');
          await until(() => client.channels.cache.has(marker.id));
        },
        ask(channel, huntId = 'first', ambience = CALM) {
          voices.request({ huntId, guildId: channel.state.guild.id, channelId: channel.id });
          voices.play(huntId, ambience, []);
        },
      };
    }

    return { voice, standIn, places, startBot, ...places[0], ...(await startBot()) };
  };
}
