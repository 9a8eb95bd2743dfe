// One server uploads the worst packs while others play.
import { setTimeout as sleep } from 'node:timers/promises';
import { shown } from '../../test/support/stand-in.mjs';
import { memoryOf } from '../play/process-tree.mjs';
import { atMost, MB, printTable } from '../play/report.mjs';
import { onStage, profiled } from '../play/stage.mjs';
import { until } from '../rig/child.mjs';
import { besideEach, warmUp } from './bystanders.mjs';
import { WORST_PACKS } from './worst-packs.mjs';

const MOST_SLOWING = 3;
const MOST_GROWTH = 1.1;
const LARGEST = 'the most text once aliases and truths are spelt out';
const SMALLEST = 'lines:\n- {id: first_d_000, situation: return, text: Back again?}\n';
/** V8 hands pages back over several collections, and shrinks its young generation only once it is little used. */
const [COLLECTIONS, SETTLE_MS] = [4, 8000];

function addUploader(standIn) {
  const guild = standIn.addGuild();
  const channel = guild.addTextChannel('hunts');
  channel.deny(guild.bot, 'AttachFiles');
  return { channel, moderator: guild.addMember('moderator', { permissions: ['ManageGuild', 'ModerateMembers'] }) };
}

async function packScreen({ channel, moderator }) {
  return shown(moderator.pick(await shown(moderator.run(channel, '/config')), 'Change a setting…', 'Content pack'));
}

/** A pack that is taken is also played with, since that is when the live store gets it. */
async function upload(uploader, { valid, data }, name) {
  const { channel, moderator } = uploader;
  const screen = await packScreen(uploader);
  const form = await moderator.press(screen, /Upload|Replace/);
  // No two files are the same, so that no cache can answer for one.
  const file = { name, data: Buffer.concat([data, Buffer.from(`name: ${name}\n`)]) };
  await moderator.submit(form, { 'Pack file': file });
  await until(() => screen.text.includes(name));
  const { text } = screen;
  const expected = valid ? `**${name}** is in use` : `\\*\\*${name}\\*\\* (has errors|takes over)`;
  if (!(valid ? text.includes(expected) : new RegExp(expected).test(text))) throw new Error(`${name} got: ${text}`);
  if (!valid) return;
  await shown(moderator.run(channel, '/hunt start'));
  const stopped = await shown(moderator.run(channel, '/hunt stop'));
  if (!/stopped/i.test(stopped.text)) throw new Error(`No hunt began with ${name}: ${stopped.text}`);
}

/** An ended hunt keeps its pack for 15 minutes. Deleting the server's data spares the wait. */
async function deleteHunts({ channel, moderator }) {
  await shown(moderator.press(await shown(moderator.run(channel, '/admin delete')), 'Delete everything'));
}

async function memoryAtRest({ bot }) {
  let heap;
  for (let done = 0; done < COLLECTIONS; done++) {
    await sleep(SETTLE_MS);
    ({ heap } = await bot.ask({ question: 'memory' }));
  }
  return { 'resident MB': memoryOf(bot.pid, 'VmRSS') / MB, 'heap MB': heap / MB };
}

export function uploads({ pair, times, shape: wanted, profile }) {
  const packs = Object.fromEntries(
    Object.entries(WORST_PACKS).map(([shape, { valid, text }]) => [shape, { valid, data: Buffer.from(text()) }]),
  );
  const shapes = Object.keys(packs).filter((shape) => shape.includes(wanted) || shape === LARGEST);
  return onStage({ hunts: 10, pair, before: addUploader }, async (stage) => {
    let files = 0;
    const uploading = (shape) => () => upload(stage.prepared, packs[shape], `pack${++files}.yaml`);
    // So that code which loads on first use counts as neither delay nor growth.
    await Promise.all([
      warmUp(stage, 10),
      upload(stage.prepared, { valid: true, data: Buffer.from(SMALLEST) }, 'first.yaml'),
    ]);
    await deleteHunts(stage.prepared);
    const before = await memoryAtRest(stage);

    const once = await besideEach(stage, shapes.map(uploading));
    const figures = (shape, n) => ({
      KB: packs[shape].data.length / 1024,
      valid: packs[shape].valid,
      s: once.seconds[n],
    });
    printTable(Object.fromEntries(shapes.map((shape, n) => [shape, figures(shape, n)])));
    const rows = { 'each shape once': once.row };
    for (const shape of new Set([shapes[once.seconds.indexOf(Math.max(...once.seconds))], LARGEST])) {
      const measure = () => besideEach(stage, Array(times).fill(uploading(shape)));
      rows[`${shape}, ${times} times`] = (await profiled(stage, profile, `upload-${files}`, measure)).row;
    }
    printTable(rows);

    await deleteHunts(stage.prepared);
    const after = await memoryAtRest(stage);
    printTable({ before, after });
    return [
      ...Object.entries(rows).map(([name, { ratio }]) =>
        atMost(`Others' slowest answer, ${name}`, ratio, MOST_SLOWING),
      ),
      ...Object.keys(before).map((name) =>
        atMost(`After over before, ${name}`, after[name] / before[name], MOST_GROWTH),
      ),
    ];
  });
}
