import { expect, it } from 'vitest';
import { shown } from '../support/stand-in.mjs';
import { startWire } from '../support/wire.js';

it('finds a ghost’s page by suggestion, by part of a name and by menu, with its portrait', async () => {
  const wire = await startWire({ pictures: true });
  const { ash, channel } = wire;
  const { choices } = await ash.autocomplete(channel, '/guide', 'ghost', { ghost: 'nurse' });
  expect(choices).toMatchObject([{ name: 'Night Nurse', value: 'night-nurse' }]);

  const page = await shown(ash.run(channel, '/guide', { ghost: 'night n' }));
  expect(page.private).toBe(true);
  expect(page.text).toContain('### Night Nurse');
  expect(page.attachments).toMatchObject([{ description: expect.stringContaining('holds a pillow in both hands') }]);

  const list = await shown(ash.press(page, 'Ghosts'));
  expect(list.attachments).toEqual([]);
  expect((await shown(ash.pick(list, /to Zealot/, 'Widow'))).text).toContain('### Widow');

  const unknown = await shown(ash.run(channel, '/guide', { ghost: '**Casper**' }));
  expect(unknown.text).toMatch(/### Ghosts.*No ghost here is called/s);
  wire.expectCleanWire();
});
