import type { Canvas } from '../../../discord/panel/canvas.js';
import { hint } from '../../../discord/panel/parts.js';
import { type NextStep, nextStep } from '../../../discord/panel/slots.js';
import type { Handler } from '../../../engine/index.js';
import { meter } from '../../../text/format.js';
import { gauges } from '../../site/display.js';
import type { Trend } from './rules.js';

export function emfLine({ view: { emf }, t }: Canvas, trend?: Trend): string | undefined {
  return emf && t(`emf-${trend ?? emf.trend}`, { bars: meter(emf.level, 5), level: emf.level });
}

export function track(canvas: Canvas): NextStep {
  const { view, board } = canvas;
  return {
    hint: hint(canvas, view.room.id === board.base && view.emf?.trend === 'level' ? 'hint-set-out' : 'hint-follow'),
  };
}

export const emfDisplay: Handler[] = [
  gauges.add((canvas) => emfLine(canvas, canvas.view.peril && 'level')),
  nextStep.add(track, 100),
];
