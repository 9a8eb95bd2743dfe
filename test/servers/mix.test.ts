import { expect, it } from 'vitest';
import { PRESETS } from '../../src/engine/settings.js';
import { AMENDMENTS } from '../../src/servers/amendments.js';
import { customMix, parseHouseRules, readAmount, TYPED_SETTINGS } from '../../src/servers/house-rules.js';
import { termsFor } from '../../src/servers/terms.js';
import { textFor } from '../../src/text/messages.js';

const OLD_MIX = {
  minutes: 12,
  agitation: 100,
  warningSeconds: 8,
  stalkSeconds: 45,
  film: 6,
  drift: true,
  hints: false,
  crewSize: 6,
};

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

it('plays a mix that was saved before the veil without it, through later changes too', () => {
  const rules = parseHouseRules(JSON.stringify({ format: 1, mix: OLD_MIX }));
  expect(termsFor(rules, 'custom')).toMatchObject({ ...OLD_MIX, veil: false });
  const changed = AMENDMENTS.mix({ film: 9 })(rules, textFor());
  expect(changed).toMatchObject({ rules: { mix: { film: 9, veil: false } }, summary: 'Custom mix: film 9 photos' });
  expect(AMENDMENTS.mix({ veil: true })(rules, textFor()).summary).toBe('Custom mix: the veil on');
});

it('starts a server that has saved no mix from Standard, veil and all', () => {
  const rules = parseHouseRules(JSON.stringify({ format: 1, voice: false }));
  expect(customMix(rules)).toEqual(PRESETS.standard);
  expect(AMENDMENTS.mix({ film: 9 })(rules, textFor()).rules.mix.veil).toBe(true);
});
