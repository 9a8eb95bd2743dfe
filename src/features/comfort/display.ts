import type { Canvas } from '../../discord/panel/canvas.js';
import { among, control } from '../../discord/panel/controls.js';
import { type Sheet, sheet } from '../../discord/panel/fit.js';
import { button, COLOURS, type Control } from '../../discord/panel/layout.js';
import { backButton, openButton } from '../../discord/panel/parts.js';
import { offers, screen } from '../../discord/panel/slots.js';
import type { Feature } from '../../engine/index.js';

const NEXT_CORRUPTION = { full: 'low', low: 'off', off: 'full' } as const;
const LEVELS = Object.values(NEXT_CORRUPTION);

const motion = control('motion', (on) => ({ comfort: { motion: on === '1' } }));
const plainText = control('plain', (on) => ({ comfort: { plainText: on === '1' } }));
const decay = control('corruption', (level) => ({ comfort: { corruption: among(LEVELS, level) } }));
const mute = control('mute', (on) => ({ muted: on === '1' }));

export function comfortButton(canvas: Canvas): Control {
  return openButton(canvas, 'comfort', canvas.t('label-comfort'));
}

function comfortScreen(canvas: Canvas): Sheet {
  const { comfort: own, chat, t, id } = canvas;
  const toggle = (to: string, setting: 'motion' | 'plain' | 'mute', on: boolean): Control[] => [
    button(to, t(`comfort-${setting}`, { state: t(on ? 'comfort-on' : 'comfort-off') }), { style: on && 'success' }),
  ];
  const level = t('comfort-corruption', { state: t(`comfort-${own.corruption}`) });
  return sheet(COLOURS.dim, [
    t('comfort-about'),
    toggle(id(motion, Number(!own.motion)), 'motion', !own.motion),
    toggle(id(plainText, Number(!own.plainText)), 'plain', own.plainText),
    [button(id(decay, NEXT_CORRUPTION[own.corruption]), level, { style: own.corruption !== 'full' && 'success' })],
    toggle(id(mute, Number(!chat.muted)), 'mute', chat.muted),
    [backButton(canvas)],
  ]);
}

const display = [
  screen('comfort', 'always', comfortScreen),
  offers.add((canvas) => ({ name: 'comfort', button: comfortButton(canvas) }), 50),
];
export const comfort: Feature = { id: 'comfort', hooks: [motion, plainText, decay, mute, ...display] };
