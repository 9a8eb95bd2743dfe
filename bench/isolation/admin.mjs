// One server asks for its export and its stats while others play.
import { shown } from '../../test/support/stand-in.mjs';
import { seed } from '../archive/seed.mjs';
import { atMost, printTable } from '../play/report.mjs';
import { onStage, profiled } from '../play/stage.mjs';
import { until } from '../rig/child.mjs';
import { besideEach, warmUp } from './bystanders.mjs';

const HUNTS = 20_000;
const MOST_SLOWING = 3;
const PERIOD = { from: '2000-01-01' };

function addAdmin(standIn) {
  const guild = standIn.addGuild();
  return {
    guild,
    channel: guild.addTextChannel('hunts'),
    admin: guild.addMember('admin', { permissions: ['ManageGuild'] }),
  };
}

export function admin({ pair, profile }) {
  return onStage({ hunts: 10, pair, before: addAdmin }, async (stage) => {
    const { guild, channel, admin } = stage.prepared;
    await seed(stage.stores, HUNTS, guild.id);
    async function exporting() {
      await admin.run(channel, '/admin export');
      if (!(await until(() => admin.sees(channel).at(-1)?.text.startsWith('That is all'), undefined, 100)))
        throw new Error(`The export ended with: ${admin.sees(channel).at(-1)?.text}`);
    }
    async function stats() {
      const { text } = await shown(admin.run(channel, '/admin stats', PERIOD));
      if (!text.includes('Median length')) throw new Error(`The stats were refused: ${text}`);
    }
    await warmUp(stage, 8);
    const rowOf = async (name, works) => (await profiled(stage, profile, name, () => besideEach(stage, works))).row;
    const rows = {
      'stats and a chart': await rowOf('stats', Array(5).fill(stats)),
      'an export': await rowOf('export', [exporting]),
    };
    printTable(rows);
    return Object.entries(rows).map(([name, { ratio }]) =>
      atMost(`Others' slowest answer, ${name}`, ratio, MOST_SLOWING),
    );
  });
}
