// The stand-in for Discord, with what tests and benchmarks need to steer and watch it.
import { setTimeout as sleep } from 'node:timers/promises';
import { startStandIn as startPlain } from '../../dist/src/practice/stand-in.js';
import { startPracticeTable as startTable } from '../../dist/src/practice/table.js';
import { Signal } from '../../dist/src/practice/world/signal.js';
import { Channel } from './stand-in/channel.mjs';
import { Faults } from './stand-in/faults.mjs';
import { GatewayControls } from './stand-in/gateway.mjs';
import { Guild, guildIds } from './stand-in/guild.mjs';
import { Member } from './stand-in/member.mjs';
import { watchMenus } from './stand-in/menu-faults.mjs';
import { watchPings } from './stand-in/pings.mjs';

export { ClientRefusal } from '../../dist/src/practice/driver/client-refusal.js';
export { shown } from './stand-in/answer.mjs';
export { Message } from './stand-in/message.mjs';
export { Channel, Guild, Member };

/** @typedef {Parameters<typeof startStandIn>[0]} StandInOptions */
/** @typedef {Awaited<ReturnType<typeof startPracticeTable>>} PracticeTable */
/**
 * `code` is Discord's JSON error code, and `error` the whole body of a refusal, which names each bad field.
 * @typedef {ReturnType<typeof requestOf> & { at: number, status: number, code?: number, error?: object, injected: boolean }} RecordedRequest
 */

function requestOf({ route, method, path, params, query, body, uploads }) {
  const files = [...uploads.values()].map(({ name, data }) => ({ name, size: data.length }));
  return { name: route?.name ?? 'unknown', method, route: route?.template ?? path, path, params, query, body, files };
}

/** Takes the stand-in's own options, and `keepRequests`: how many of the newest requests `requests` keeps. With `patient`,
 * whose `catchUp()` waits for the bot and `wait(ms)` for the clock, members press as `Member.press` describes. */
export async function startStandIn({ keepRequests = 2000, botName = 'Bot', patient, ...options } = {}) {
  const faults = new Faults();
  const injected = new WeakSet();
  const requests = [];
  const answered = new Signal();

  async function intercept(call, handle) {
    const request = requestOf(call);
    const fault = faults.take(request);
    if (fault?.wait) await fault.wait(request);
    if (!fault?.error && !fault?.reply) return handle();
    injected.add(call);
    if (fault.reply) return fault.reply;
    if (fault.applied) handle();
    if (fault.error.body.code === 10062) world.interactions.fail(call.params.interaction_id, 'Injected 10062.');
    throw fault.error;
  }

  function onReply(call, { status, body }) {
    const refusal = status >= 400 && { code: body.code, error: body };
    const request = { ...requestOf(call), at: world.clock.now(), status, ...refusal, injected: injected.has(call) };
    if (requests.push(request) > keepRequests) requests.shift();
    answered.emit(request);
  }

  const { apiUrl, token, world, gateway, close } = await startPlain({ botName, ...options }, { intercept, onReply });
  Object.assign(world, { patient });
  const nextGuildId = guildIds();
  const hasCommands = () => [...world.commands.values()].some((commands) => commands.length > 0);
  return {
    apiUrl,
    token,
    world,
    /** The bot's user id, which is also its application id. */
    botId: world.bot.id,
    faults,
    gateway: new GatewayControls(gateway),
    pings: watchPings(world),
    menuFaults: watchMenus(world),
    requests,
    /** The requests that got a status of 400 or more, other than by an injected fault. */
    get refused() {
      return requests.filter((request) => request.status >= 400 && !request.injected);
    },
    /** The global commands that the bot has registered. */
    get commands() {
      return world.commands.get('global') ?? [];
    },
    /** Consecutive servers fall on consecutive shards. `locale` is the server's language, such as `de`. */
    addGuild: ({ id = nextGuildId(), name = 'Server', locale } = {}) => Guild.add(world, id, name, locale),
    /** Resolves once a bot is connected for every server and has registered commands. */
    async botReady(timeoutMs = 30_000) {
      const giveUpAt = Date.now() + timeoutMs;
      while (!world.botOnline || !hasCommands()) {
        const missing = world.botOnline ? 'registered no commands' : 'not connected';
        if (Date.now() > giveUpAt) throw new Error(`After ${timeoutMs} ms the bot has ${missing}.`);
        await sleep(10);
      }
    },
    file: (attachmentId) => world.cdn.file(attachmentId),
    onChange: (listener) => world.changes.listen(listener),
    onRequest: (listener) => answered.listen(listener),
    async close() {
      faults.clear();
      await close();
    },
  };
}

/** The practice table on one of these stand-ins, with its server in the form that `addGuild` gives. */
export async function startPracticeTable({ standIn: { world }, ...options }) {
  const table = await startTable({ world, ...options });
  const members = Object.entries(table.members).map(([name, state]) => [name, new Member(world, state)]);
  return {
    ...table,
    guild: new Guild(world, table.guild),
    textChannel: new Channel(world, table.textChannel),
    voiceChannel: new Channel(world, table.voiceChannel),
    members: Object.fromEntries(members),
  };
}
