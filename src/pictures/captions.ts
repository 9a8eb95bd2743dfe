import type { Form } from '../features/tools/camera/rules.js';
import type { Thermal } from '../features/tools/thermal/rules.js';

export const FORM_NAMES: Record<Form, string> = {
  silhouette: 'Silhouette',
  glitch: 'Glitch',
  face: 'Face',
  blur: 'Blur',
};

export const FINDING_NAMES: Record<Thermal, string> = {
  normal: 'Normal',
  'cold-spot': 'Cold spot',
  'deep-cold': 'Deep cold',
};

/** One decimal at most, and never "-0". */
export function figure(value: number): string {
  return String(Math.round(value * 10) / 10 + 0);
}
