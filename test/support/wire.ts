import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished } from 'vitest';
import { startBot } from '../../src/cli/bot.js';
import { readSettings } from '../../src/cli/settings.js';
import { startVoiceServer } from '../../src/practice/voice/server.js';
import { type Clock, ManualClock, systemClock } from '../../src/system/clock.js';
import { createLog } from '../../src/system/log.js';
import { hasOpenApi, openApiFaults } from './openapi.js';
import { type Member, type Message, type RecordedRequest, shown, startStandIn } from './stand-in.mjs';
import { type Stores, storePairs } from './stores.js';
import { trustedCertificate } from './trust-stand-in.js';

/** The hunt's clock runs far ahead of real time here, which Discord's limits follow, so they are wide unless a test sets them. */
const WIDE_LIMITS = {
  bucket: { limit: 1000, windowMs: 1000 },
  global: { limit: 1000, windowMs: 1000 },
  identify: { limit: 1, windowMs: 1 },
};

/** A test may be holding a request, so that the bot never settles. */
const CATCH_UP_MS = 200;

export interface WireOptions {
  stores?: Stores;
  env?: Record<string, string>;
  limits?: object;
  /** Without Attach Files there are no pictures to wait for, which makes a long test several times quicker. */
  pictures?: boolean;
}

/** The stand-in, with one server and its members, and no bot yet. */
export async function setTable(
  { limits, pictures = false }: WireOptions = {},
  clock?: Clock,
  patient = { catchUp: () => sleep(CATCH_UP_MS), wait: sleep },
) {
  const voice = await startVoiceServer({ certificate: trustedCertificate() });
  const standIn = await startStandIn({
    clock,
    voice,
    limits: { ...WIDE_LIMITS, ...limits },
    patient,
    keepRequests: 20_000,
  });
  onTestFinished(async () => {
    await standIn.close();
    await voice.close();
  });
  const addServer = () => {
    const guild = standIn.addGuild();
    const channel = guild.addTextChannel('hunts');
    const other = guild.addTextChannel('general');
    if (!pictures) for (const each of [channel, other]) each.deny(guild.bot, 'AttachFiles');
    const [ash, kit, noor] = ['ash', 'kit', 'noor'].map((name) => guild.addMember(name));
    const moderator = guild.addMember('moderator', { permissions: ['ModerateMembers'] });
    const admin = guild.addMember('admin', { permissions: ['ManageGuild', 'ModerateMembers'] });
    return { guild, channel, other, attic: guild.addVoiceChannel('Attic'), ash, kit, noor, moderator, admin };
  };
  const server = addServer();
  return {
    ...server,
    standIn,
    voice,
    addServer,
    env: { DISCORD_TOKEN: standIn.token, DISCORD_API_URL: standIn.apiUrl, DEV_MODE: 'true' },
    /** The newest public message with controls on it. */
    board: (channel = server.channel) => channel.messages.findLast(({ controls }) => controls.length > 0) as Message,
    /** The requests from now on, of one kind if it is named. */
    watch(name?: RecordedRequest['name']) {
      const seen: RecordedRequest[] = [];
      standIn.onRequest((request) => (name ?? request.name) === request.name && seen.push(request));
      return seen;
    },
    /** Discord refused nothing, nobody was pinged, and every request matches Discord's description of its API. */
    expectCleanWire() {
      expect(standIn.refused.map(({ method, route, error }) => ({ method, route, error }))).toEqual([]);
      expect(standIn.pings).toEqual([]);
      expect([...standIn.menuFaults]).toEqual([]);
      if (hasOpenApi) expect(openApiFaults(standIn.requests)).toEqual([]);
    },
  };
}

/** The real bot in this process, on a fake clock, talking to the stand-in over loopback. */
export async function startWire(options: WireOptions = {}) {
  const clock = new ManualClock();
  const stores = options.stores ?? (await storePairs[0].create());
  // Discord keeps the right time, whatever `clock.step` does to the bot's.
  const table = await setTable(
    options,
    { ...systemClock, now: () => clock.steady(), after: clock.after.bind(clock) },
    { catchUp: () => Promise.race([settle(), sleep(CATCH_UP_MS)]), wait: (ms) => clock.advance(ms) },
  );
  const settings = readSettings({ ...table.env, ...stores.env, ...options.env }, '');
  const logged: string[] = [];
  const log = createLog('debug', { write: (line) => void logged.push(line) });
  let bot = await startBot(settings, log, clock);
  onTestFinished(() => bot.stop());

  /** Lets every commit and edit under way finish. */
  const settle = async () => {
    await bot.services.hunts.idle();
    await bot.services.displays.idle();
  };
  return {
    ...table,
    clock,
    stores,
    logged,
    settle,
    get services() {
      return bot.services;
    },
    get metrics() {
      return bot.metrics;
    },
    health: () => bot.health(),
    /** Sets the clock on, lets the minute's chores run, and waits for them. */
    async chores(afterMs = 0) {
      await clock.advance(afterMs);
      await bot.chores.idle();
      await clock.advance(60_000);
      await bot.chores.idle();
      await bot.services.staffLog.idle();
    },
    /** Moves the clock on a little at a time, so that what falls due happens when it should. */
    async pass(ms: number, stride = 1000) {
      for (let left = ms; left > 0; left -= stride) {
        await clock.advance(Math.min(stride, left));
        await settle();
      }
    },
    async restart(whileDown: () => unknown = () => undefined) {
      await bot.stop();
      await whileDown();
      bot = await startBot(settings, log, clock);
      // This queues behind the bot's own first reading, which a fake minute would otherwise outrun.
      await bot.services.archive.settings.read(table.guild.id);
      await settle();
    },
    /** Starts a dev hunt, seats the crew and begins. The first of the crew hosts, and each gets a panel. */
    async begin(crew: Member[], values: { ghost?: string; seed?: string } = {}, channel = table.channel) {
      const [host, ...guests] = crew;
      const panels = [await shown(host.forge.run(channel, '/dev start', { seed: 'wire', ...values }))];
      for (const guest of guests) panels.push(await shown(guest.press(table.board(channel), 'Join')));
      await shown(host.press(panels[0], 'Begin'));
      await settle();
      return panels;
    },
  };
}

export type Wire = Awaited<ReturnType<typeof startWire>>;
