import { MAX_MINUTES, type Mix, PRESETS } from '../engine/settings.js';
import type { HouseRules } from './house-rules.js';

export const TYPED_SETTINGS = ['minutes', 'agitation', 'warningSeconds', 'stalkSeconds', 'film'] as const;
export type TypedSetting = (typeof TYPED_SETTINGS)[number];

export interface Range {
  least: number;
  most: number;
  /** What may follow the number. */
  unit: RegExp;
}

const SECONDS = /^(s|secs?|seconds?)$/;

export const RANGES: Record<TypedSetting, Range> = {
  minutes: { least: 5, most: MAX_MINUTES, unit: /^(m|mins?|minutes?)$/ },
  agitation: { least: 25, most: 300, unit: /^(%|per ?cent)$/ },
  warningSeconds: { least: 4, most: 30, unit: SECONDS },
  stalkSeconds: { least: 10, most: 90, unit: SECONDS },
  film: { least: 1, most: 30, unit: /^(photos?|shots?)$/ },
};

/** "15", "15m" and "15 min" are all 15 minutes. Nothing for another unit, a fraction, or a value out of range. */
export function readAmount(setting: TypedSetting, typed: string): number | undefined {
  const { least, most, unit } = RANGES[setting];
  const [, digits, suffix] = /^(\d+)\s*(\D*?)\.?$/.exec(typed.normalize('NFKC').trim().toLowerCase()) ?? [];
  const amount = Number(digits);
  return amount >= least && amount <= most && (!suffix || unit.test(suffix)) ? amount : undefined;
}

export function customMix({ mix }: HouseRules): Mix {
  return { ...PRESETS.standard, ...mix };
}
