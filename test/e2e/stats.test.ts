import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { crew, result } from '../archive/archives.js';
import { EXAMPLE_PACK, say, upload } from '../servers/office.js';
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
  expect(await record()).toContain('Ghosts: 1 of 11\nTraveller\n');
});

it('counts two truths that share a title as two', async () => {
  const { win, install, record } = await collector();
  await install(readFileSync('docs/examples/case.yaml', 'utf8').replace('title: The Gift', 'title: The Typist'));
  await win({ truth: 'The Typist', truthId: 'eleven-minutes/typist' });
  expect(await record()).toContain('Truths: 1 of 12');
  await win({ truth: 'The Typist', truthId: 'second-prize/gift' });
  expect(await record()).toContain('Truths: 2 of 12');
});
