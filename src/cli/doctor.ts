import { REST } from 'discord.js';
import { WARY_REST } from '../discord/connection/replies.js';
import { checkAccount } from '../doctor/account.js';
import { tryChannel } from '../doctor/channel-trial.js';
import { type Check, runCheck } from '../doctor/findings.js';
import { checkLiveFiles, checkUser, checkWriting } from '../doctor/folders.js';
import { checkHearing } from '../doctor/hearing.js';
import { checkPacks, checkSound, drawSpiritBox } from '../doctor/install.js';
import { checkPort } from '../doctor/port.js';
import { checkPostgres, checkRedis, checkSqlite } from '../doctor/stores.js';
import { chooseProvider } from '../players/models/providers.js';
import { concealer } from '../system/secrets.js';
import { count } from '../text/format.js';
import { type Reading, requireToken } from './settings.js';
import { requireSharedStores, shardsOf } from './shard-settings.js';

/** The ids of channels in which to try what the tests try only against the stand-in. */
export interface Trials {
  channel?: string;
  voiceChannel?: string;
}

const WATCHING_PAUSE_MS = 4000;
const SUGGESTION = 'To try Discord itself, add --channel <id>, and --voice-channel <id> while you are in that channel.';
const BY_HAND = `Only a person can press a button. With \`deadair start\` running, try these by hand:
1. Join a voice channel, run /hunt start and press Begin. A private panel should open, and the bot should join you.
2. Move between rooms. The panel should change in place, with one picture, on a phone too.
3. Open the Spirit Box and turn a knob. The picture should stay, without a flicker, until the band changes.
4. Lock the signal and ask a question. You should hear the word shown, and the buttons should come back by themselves.
5. Turn on spoken questions in /config, press Speak and say "What is your name?" The bot should undeafen, answer, and deafen again.
6. Restart the bot and press the old panel. The hunt should go on, and its sound should come back.
7. Run /hunt stop. A report should appear, and below it the verdict with Play again, in place of the board.`;

function checksFor(reading: Reading, rest: REST, { channel, voiceChannel }: Trials): Record<string, Check> {
  const { settings, notes, explainMissingToken } = reading;
  const { DATA_DIR, DATABASE_URL } = settings;
  const withToken = (): REST => rest.setToken(requireToken(settings, explainMissingToken));
  const pauseMs = process.stdout.isTTY ? WATCHING_PAUSE_MS : 0;
  return {
    Token: async (say) => checkAccount(withToken(), shardsOf(settings), say),
    Settings: async (say) => {
      for (const note of notes) say.warn(note);
      requireSharedStores(settings);
      if (settings.DEV_MODE) say.warn("Any server's managers can use /dev. Unset DEV_MODE on a public bot.");
      if (settings.COMPANIONS === 'model')
        say.ok(`Companions use ${chooseProvider(settings).name}. Its key is untried.`);
    },
    async Folder(say): Promise<void> {
      await checkWriting(settings, say);
      checkUser(DATA_DIR, say);
      if (!settings.REDIS_URL) checkLiveFiles(DATA_DIR, say);
    },
    Port: (say) => checkPort(settings.HOST, settings.PORT, say),
    Database: (say) => (DATABASE_URL ? checkPostgres(DATABASE_URL, say) : checkSqlite(DATA_DIR, say)),
    Redis: (say) => checkRedis(settings.REDIS_URL, say),
    Packs: (say) => checkPacks(settings.CONTENT_DIR, say),
    Pictures: async (say) =>
      say.ok(`Drew the Spirit Box, in ${Math.ceil((await drawSpiritBox()).data.length / 1024)} KB.`),
    Voice: checkSound,
    Speak: checkHearing,
    ...(channel !== undefined && { Channel: async (say) => tryChannel(withToken(), channel, pauseMs, say) }),
    ...(voiceChannel !== undefined && {
      async Call(say): Promise<void> {
        const { tryVoice } = await import('../doctor/voice-trial.js');
        await tryVoice(withToken(), requireToken(settings), voiceChannel, say);
      },
    }),
  };
}

/** Prints a line for each finding, and resolves with the exit code. It is safe beside a running bot. */
export async function doctor(
  reading: Reading,
  trials: Trials = {},
  print: (line: string) => void = console.log,
): Promise<number> {
  const conceal = concealer(reading.settings);
  const api = reading.settings.DISCORD_API_URL;
  const rest = new REST({
    ...WARY_REST,
    ...(api && { api }),
    retries: 0,
    hashSweepInterval: 0,
    handlerSweepInterval: 0,
  });
  const found = { ok: 0, warn: 0, fail: 0 };
  for (const [subject, check] of Object.entries(checksFor(reading, rest, trials))) {
    await runCheck(check, ({ verdict, text }) => {
      found[verdict] += 1;
      print(conceal(`${(verdict === 'ok' ? verdict : verdict.toUpperCase()).padEnd(5)} ${subject.padEnd(9)} ${text}`));
    });
  }
  print(`\n${count(found.fail, 'failure')} and ${count(found.warn, 'warning')}.`);
  if (found.fail === 0) print(trials.channel || trials.voiceChannel ? BY_HAND : SUGGESTION);
  return found.fail === 0 ? 0 : 1;
}
