import { describe, expect, it } from 'vitest';
import { controls } from '../../src/discord/panel/controls.js';
import { button, menu } from '../../src/discord/panel/layout.js';
import { game } from '../../src/features/index.js';
import { findControl } from '../../src/terminal/labels.js';
import { controlsOn, screenText } from '../../src/terminal/screen-text.js';
import { countdown, md, mention } from '../../src/text/format.js';

const options = (...labels: string[]) => labels.map((label, index) => ({ label, value: `${index}` }));
const FORM = `h1:abc:0:0:${controls.all(game).find(({ form }) => form).intent}`;
const layout = {
  parts: [
    [button('box', 'Spirit Box', { emoji: '📻', style: 'primary' }), button('hall', 'Hall'), button('up', 'A +')],
    [button('down', 'A −'), button('cold', 'Thermal', { disabled: true }), button(FORM, 'Last words')],
    [
      menu('move', 'Move to…', [
        ...options('Hall', 'Hallway', 'Nurses’ Café'),
        { label: 'Spire', value: 'spire', emoji: '❔', description: 'dark', chosen: true },
      ]),
    ],
    [menu('a', 'Knob A', options('0.20', '0.40'))],
    [menu('b', 'Knob B', options('0.20', '0.40'))],
    [menu('bag', 'Bag', options('Salt', 'Salt'))],
    [{ ...menu('crew', 'Companions', options('Mediator', 'Survivor')), min_values: 0, max_values: 2 }],
  ],
};
const find = (typed: string) => findControl(controlsOn(layout), typed);

describe('a label typed in the terminal', () => {
  it.each([
    ['spirit box', 'box'],
    ['📻 Spirit Box', 'box'],
    ['📻', 'box'],
    ['  [SPIRIT\u00a0 box] ', 'box'],
    ['spirit', 'box'],
    ['box', 'box'],
    ['a -', 'down'],
    ['A +', 'up'],
    ['hall', 'hall'],
    ['hallw', 'move', '1'],
    ["nurses' cafe", 'move', '2'],
    ['spire', 'move', 'spire'],
    ['Move to... = hall', 'move', '0'],
    ['knob b=0.4', 'b', '1'],
    ['salt #2', 'bag', '1'],
    ['comp = surv, med', 'crew', '1,0'],
    ['companions =', 'crew', ''],
    ['last = Feed the cat, 2 = too many', FORM, 'Feed the cat, 2 = too many'],
  ])('reads %j', (typed, customId, input = undefined) => {
    expect(find(typed)).toEqual({ customId, input });
  });

  it.each([
    ['cellar', /Nothing here is called "cellar". There is: 📻 Spirit Box \| Hall \|.*Survivor$/],
    ['', /Nothing here/],
    ['spir', /could be "📻 Spirit Box" or "Move to… = ❔ Spire"/],
    ['0.20', /"Knob A = 0.20" or "Knob B = 0.20"/],
    ['salt', /"salt #2"/],
    ['thermal', /"Thermal" is disabled/],
    ['companions', /is a menu. Pick 1 to 2 of: Mediator \| Survivor/],
    ['knob a = 0.9', /There is: 0.20 \| 0.40$/],
    ['box = 3', /is a button/],
    ['last words', /form takes 1 to \d+ characters/],
    [`last words = ${'a'.repeat(500)}`, /form takes 1 to \d+ characters/],
  ])('refuses bad label %#, and says why', (typed, reason) => {
    expect(() => find(typed)).toThrow(reason);
  });
});

describe('a screen as text', () => {
  it('marks what is coloured, disabled, chosen or a form', () => {
    expect(screenText(layout, 0).split('\n').slice(0, 3)).toEqual([
      '[📻 Spirit Box] (blue) [Hall] [A +]',
      '[A −] [Thermal] (disabled) [Last words = TEXT]',
      '<Move to…> Hall | Hallway | Nurses’ Café | ✓ ❔ Spire (dark)',
    ]);
  });

  it("gives time left, and keeps a pack's text as it was written", () => {
    const written = '# a_b *c* <t:5:R> \\ @everyone';
    const parts = [md`### **${written}**`, md`-# ${mention('2')} ${countdown(18_000)}, ${countdown(135_000)}`];
    expect(screenText({ parts }, 10_000)).toBe(`${written}\n@seat2 in 8 s, in 2:05`);
  });
});
