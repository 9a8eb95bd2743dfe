import { expect, it } from 'vitest';
import { bodyOf, menu } from '../../src/discord/panel/layout.js';
import { stagedHunt } from '../support/hunt.js';
import { menuFaults } from '../support/stand-in/menu-faults.mjs';
import { Thumb } from '../support/thumb.js';

it("draws no menu that Discord's client mishandles, on any screen, in the calm or in a warning", () => {
  const warned = stagedHunt({ players: 2 }).warn();
  warned.passUntil(() => warned.threat === 'warning');
  const screens = [stagedHunt({ players: 2 }), warned].flatMap((hunt) => new Thumb(hunt).everyScreen());
  expect(screens.filter(({ controls }) => controls.some(({ options }) => options)).length).toBeGreaterThan(2);
  expect(screens.flatMap(({ layout }) => menuFaults(bodyOf(layout).components))).toEqual([]);
});

it('leaves out a menu with nothing to pick, and does not disable it', () => {
  expect(menu('id', 'Give it to…', [])).toBeUndefined();
});
