import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { packagePath } from '../../src/system/package-path.js';
import { beginCrew, goInside, Hand, play } from '../support/crew.js';
import { LIVE_MARKUP, writeHostilePack } from '../support/hostile-pack.js';
import { shown } from '../support/stand-in.mjs';
import { scratchDataDir } from '../support/stores.js';
import { startWire } from '../support/wire.js';

it("keeps a running hunt's pack through an edit, a broken edit, its removal and a restart", async () => {
  const file = join(scratchDataDir(), 'pack.yaml');
  const example = readFileSync(packagePath('docs/examples/pack.yaml'), 'utf8');
  writeFileSync(file, example);
  const wire = await startWire({ env: { CONTENT_DIR: join(file, '..') } });
  const save = async (text: string, logged: string) => {
    wire.logged.length = 0;
    writeFileSync(file, text);
    await expect
      .poll(() => wire.clock.advance(300).then(() => wire.logged.join()), { interval: 100 })
      .toContain(logged);
  };
  const enter = async (member, channel) => {
    const hand = new Hand(wire, member, await shown(member.run(channel, '/hunt start', { site: 'Nether Halt' })));
    await hand.press('Begin');
    await goInside(hand);
    return hand;
  };

  const early = await enter(wire.ash, wire.channel);
  await save(example.replace('Booking Hall', 'Ticket Office'), 'reloaded');
  await save(example.replace('van: van', 'van: lorry'), 'Keeping the last good');
  const late = await enter(wire.kit, wire.other);
  expect((await early.press('Observe')).text).toContain('Booking Hall');
  expect((await late.press('Observe')).text).toContain('Ticket Office');

  await wire.restart(() => rmSync(file));
  expect(wire.services.packs.current().pack.sites.map(({ name }) => name)).not.toContain('Nether Halt');
  expect((await early.press('Back')).text).toContain('**Booking Hall**');
  expect((await late.press('Back')).text).toContain('**Ticket Office**');
  wire.expectCleanWire();
});

it('plays a hostile pack to the verdict with no ping and no broken screen', { timeout: 120_000 }, async () => {
  const contentDir = scratchDataDir();
  writeHostilePack(contentDir);
  const wire = await startWire({ env: { CONTENT_DIR: contentDir } });
  const { ash, kit, channel } = wire;
  const texts = new Set<string>();
  wire.standIn.onChange(() => {
    for (const { text } of [ash, kit].flatMap((member) => member.sees(channel))) texts.add(text);
  });
  for (const topic of ['Ghosts', 'Words', 'Tells']) await shown(ash.run(channel, '/guide', { topic }));
  expect((await ash.autocomplete(channel, '/hunt start', 'site')).choices.length).toBeGreaterThan(3);
  await shown(ash.run(channel, '/hunt start', { site: '@everyone ||```' }));
  await play(wire, await beginCrew(wire, [ash, kit]));
  await shown(ash.forge.run(channel, '/dev log'));

  expect(channel.messages[0].text).toContain('Report: @\u200beveryone');
  expect([...texts].filter((text) => LIVE_MARKUP.test(text))).toEqual([]);
  wire.expectCleanWire();
});
