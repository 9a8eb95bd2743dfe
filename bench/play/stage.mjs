// A stand-in with a server for each hunt, a bot in another process, and a panel in front of every player.
import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { shown, startStandIn } from '../../test/support/stand-in.mjs';
import { DEADAIR, NODE_FLAGS, startChild, until } from '../rig/child.mjs';
import { ownerOf, seededDice } from '../rig/controls.mjs';
import { scratchStores } from '../rig/stores.mjs';
import { CREW, storeMidGameHunts } from './mid-game.mjs';

const PROBED = [...NODE_FLAGS, '--expose-gc', '--import', new URL('probe.mjs', import.meta.url).href];
const SIGNALS = ['SIGINT', 'SIGTERM'];
const AT_ONCE = 12;

export async function eachAFewAtOnce(items, use) {
  const queue = items.values();
  const work = async () => {
    for (const item of queue) await use(item);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}

function addTable(standIn, index, { pictures, voice }) {
  const guild = standIn.addGuild();
  const channel = guild.addTextChannel('hunts');
  if (!pictures) channel.deny(guild.bot, 'AttachFiles');
  const voiceChannel = voice && guild.addVoiceChannel('Attic');
  const hands = Array.from({ length: CREW }, (_, seat) => {
    const member = guild.addMember(`member-${seat}`);
    if (voiceChannel) member.joinVoice(voiceChannel);
    return { member, channel, dice: seededDice(`${index}:${seat}`), waiting: 0 };
  });
  return { guild, channel, voiceChannel, hands };
}

async function openPanel(hand) {
  const opened = async () => {
    hand.panel = await shown(hand.member.run(hand.channel, '/hunt panel')).catch(() => undefined);
    return hand.panel && ownerOf(hand.panel);
  };
  if (!(await until(opened, 30_000, 500))) throw new Error(`A player got no panel: ${hand.panel?.text}`);
}

/**
 * `bare` is the traffic for a bare bot to copy. Before the bot starts, `before` may add to the stand-in, and `amend` may
 * change the stores. `script` is started as an operator would start it, with no probe or flag.
 */
export async function onStage({ hunts = 0, pair, bare, env, limits, voice, pictures, before, amend, script }, use) {
  const stores = await scratchStores(bare ? 'embedded' : pair);
  const standIn = await startStandIn({ limits, voice, keepRequests: 1 });
  let bot;
  let clearing;
  const clear = () => {
    clearing ??= (async () => {
      await bot?.kill();
      await Promise.all([standIn.close(), stores.remove()]);
      for (const signal of SIGNALS) process.off(signal, interrupt);
    })();
    return clearing;
  };
  const interrupt = () => clear().finally(() => process.exit(1));
  for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    const tables = Array.from({ length: hunts }, (_, index) => addTable(standIn, index, { pictures, voice }));
    const prepared = before?.(standIn);
    if (!bare) await storeMidGameHunts(stores, tables);
    await amend?.(stores);
    bot = bare
      ? startChild(new URL('bare-bot.mjs', import.meta.url), { standIn, stores, execArgv: NODE_FLAGS })
      : startChild(script ?? DEADAIR, { standIn, stores, env, execArgv: script ? [] : PROBED });
    await bot.ready;
    if (bare) await bot.ask(bare);
    // Seat by seat, so that one crew's presses are spread out.
    const hands = Array.from({ length: CREW }, (_, seat) => tables.map((table) => table.hands[seat])).flat();
    await eachAFewAtOnce(hands, openPanel);
    const posted = () => tables.every(({ channel }) => channel.messages.length > 0);
    if (!(await until(posted, 120_000, 200))) throw new Error('Some boards were never posted');
    return await use({ standIn, stores, bot, tables, hands, prepared, turn: 0 });
  } finally {
    await clear();
  }
}

export function profilePath(folder, name) {
  mkdirSync(folder, { recursive: true });
  return resolve(folder, name);
}

/** With a folder, it writes there the bot's CPU profile of `measure`. */
export async function profiled({ bot }, folder, name, measure) {
  if (!folder) return measure();
  await bot.ask({ question: 'startProfile' });
  const result = await measure();
  await bot.ask({ question: 'stopProfile', path: profilePath(folder, `${name}.cpuprofile`) });
  return result;
}
