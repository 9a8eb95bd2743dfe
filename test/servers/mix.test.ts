import { expect, it } from 'vitest';
import { PRESETS } from '../../src/engine/settings.js';
import { readAmount, TYPED_SETTINGS } from '../../src/servers/house-rules.js';

it.each(['15', '15m', '15 min', ' 15 Minutes ', '15 mins.', '１５'])('reads %j as 15 minutes', (typed) => {
  expect(readAmount('minutes', typed)).toBe(15);
});

it.each(['', '4', '31', '15s', '15 h', '-15', '1.5', '15.5', '1e1', '0x0f', '15 15', 'soon'])(
  'refuses %j as a time limit',
  (typed) => {
    expect(readAmount('minutes', typed)).toBeUndefined();
  },
);

it('takes every number of every preset, so that a copied mix can be saved unchanged', () => {
  for (const mix of Object.values(PRESETS)) {
    for (const setting of TYPED_SETTINGS) expect(readAmount(setting, String(mix[setting])), setting).toBe(mix[setting]);
  }
});
