import sharp from 'sharp';
import { expect } from 'vitest';
import { wordsWhispered } from '../../test/support/acoustics.js';
import { wordOn } from '../../test/support/crew.js';
import { listen } from '../../test/support/ear.js';
import { shown } from '../../test/support/stand-in.mjs';
import type { setTable } from '../../test/support/wire.js';

const PATIENCE = { timeout: 90_000, interval: 250 };

/** Plays part of a hunt with a bot that is connected to the table: a picture, a whispered word and a report. */
export async function playSome(table: Awaited<ReturnType<typeof setTable>>) {
  const { admin, channel, guild } = table;
  const ear = listen(table.voice, guild.id);
  admin.joinVoice(table.attic);
  await shown(admin.press(await shown(admin.run(channel, '/dev start', { seed: 'package' })), 'Begin'));
  await expect.poll(() => ear.sound().length, PATIENCE).toBeGreaterThan(0);
  const box = await shown(admin.run(channel, '/dev lock'));
  await expect.poll(() => box.attachments.length, PATIENCE).toBe(1);
  const word = wordOn(await shown(admin.press(box, 'Force Response')));
  expect(word).toBeDefined();

  await expect.poll(() => box.attachments[0]?.description?.toLowerCase() ?? '', PATIENCE).toContain(word);
  const [, green] = (await sharp(box.attachments[0].data).stats()).channels;
  expect(green.max - green.min).toBeGreaterThan(100);
  await expect.poll(() => wordsWhispered(ear.pcm()), PATIENCE).toEqual([word]);

  await shown(admin.run(channel, '/hunt stop'));
  await expect
    .poll(() => channel.messages.at(-2)?.text.toLowerCase(), PATIENCE)
    .toMatch(new RegExp(`report.+${word}`, 's'));
  table.expectCleanWire();
}
