import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { crew, result } from '../archive/archives.js';
import { EXAMPLE_PACK, say, upload } from '../servers/office.js';
import { builtInPack } from '../support/row-house.js';
import { shown } from '../support/stand-in.mjs';
import { startWire } from '../support/wire.js';

async function collector() {
  const wire = await startWire();
  let hunts = 0;
  return {
    win: (parts) =>
      wire.services.archive.save([result(wire.guild.id, `h${++hunts}`, { ...parts, players: crew(wire.ash.id) })]),
    install: (text) => upload(wire, { name: 'pack.yaml', data: Buffer.from(text) }),
    record: () => say(wire.ash, wire.channel, '/stats me'),
  };
}

it('counts a renamed ghost once, under its new name', async () => {
  const { win, install, record } = await collector();
  await install(EXAMPLE_PACK.data);
  await win({ ghost: 'Commuter' });
  await install(String(EXAMPLE_PACK.data).replace('name: Commuter', 'name: Traveller'));
  await win({ ghost: 'Traveller', ghostId: 'commuter' });
  expect(await record()).toContain(`Ghosts: 1 of ${builtInPack.ghosts.length + 1}\nTraveller\n`);
});

it('counts two truths that share a title as two', async () => {
  const { win, install, record } = await collector();
  await install(readFileSync('docs/examples/case.yaml', 'utf8').replace('title: The Gift', 'title: The Typist'));
  await win({ truth: 'The Typist', truthId: 'eleven-minutes/typist' });
  const all = builtInPack.cases.flatMap(({ truths }) => truths).length + 3;
  expect(await record()).toContain(`Truths: 1 of ${all}`);
  await win({ truth: 'The Typist', truthId: 'second-prize/gift' });
  expect(await record()).toContain(`Truths: 2 of ${all}`);
});

it('pages a collection of 200 ghosts, losing none', async () => {
  const wire = await startWire();
  const { ash, channel, guild } = wire;
  const names = Array.from({ length: 200 }, (_, n) => `Ghost ${100 + n}`.padEnd(32, n % 2 ? '_' : 'o'));
  const hunts = names.map((ghost, n) =>
    result(guild.id, `h${n}`, { ghost, truth: `Truth ${n}`, players: crew(ash.id) }),
  );
  await wire.services.archive.save(hunts);
  const panel = await shown(ash.run(channel, '/stats me'));
  let read = panel.text;
  while (panel.offers('Next')) read += (await shown(ash.press(panel, 'Next'))).text;
  expect(read.replaceAll('\\', '').match(/Ghost \d+\w+/g)).toEqual(names);
  expect(read.match(/Truth \d+/g)).toHaveLength(200);
  wire.expectCleanWire();
});

it('shows a crew that drove away with the wrong name, and its loss of points', async () => {
  const wire = await startWire();
  const { ash, kit, admin, channel, guild, clock } = wire;
  const lost = { ending: 'drove-away', won: false, named: 'Shade', score: -1375, daily: '2026-10-31' };
  await wire.services.archive.save([
    result(guild.id, 'drove', { ...lost, endedAt: clock.now(), players: crew(ash.id) }),
    result(guild.id, 'stopped', {
      ending: 'stopped',
      won: false,
      score: 0,
      endedAt: clock.now(),
      players: crew(kit.id),
    }),
  ]);
  const record = await say(ash, channel, '/stats me');
  expect(record).toMatch(/\*\*-1,375 points\*\* · No\. 2.*Best hunt: -1,375 points.*Today: lost, -1375 points/s);
  expect(await say(ash, channel, '/stats leaderboard')).toContain(
    `<@${kit.id}> **0** · won 0 of 1\n🥈 <@${ash.id}> **-1,375**`,
  );
  const figures = await shown(admin.run(channel, '/admin stats'));
  expect((await shown(admin.pick(figures, 'Figures', 'How hunts end'))).text).toContain('Drove away: **1** (50%)');
  const { choices } = await admin.autocomplete(channel, '/admin hunt', 'hunt', { hunt: 'drove away' });
  expect(choices).toMatchObject([{ value: 'drove', name: expect.stringContaining('Drove away') }]);
  wire.expectCleanWire();
});
