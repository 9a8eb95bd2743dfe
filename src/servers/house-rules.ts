import { addDays, utcDay } from '../archive/days.js';
import { DIFFICULTIES, type Difficulty, type HuntSettings, MAX_MINUTES, type Mix, PRESETS } from '../engine/index.js';
import type { Bars } from './bars.js';

export const EVERY_DIFFICULTY = [...DIFFICULTIES, 'custom'] as const;
export const CHOOSERS = ['everyone', 'moderators', 'nobody'] as const;
export type Choosers = (typeof CHOOSERS)[number];
export const HORROR_CEILINGS = [3, 2, 1, 0] as const;
export const COOLDOWN_MINUTES = [0, 1, 2, 5, 10, 15, 30, 60, 120] as const;
/** As many as one of Discord's menus holds. */
export const MOST_CHANNELS = 25;
export const MOST_BARRED = 500;

export const HOURS = Array.from({ length: 24 }, (_, hour) => hour);
/** None is under 30, which the leaderboards and the daily limits look back over. */
export const KEEP_DAYS = [730, 365, 180, 90, 30] as const;

/** All that /config sets, and `keepDays`, which is an admin's to set. */
export interface HouseRules extends Bars {
  format: 1;
  /** Without one, a host's first hunt is Novice and the rest are Standard. */
  difficulty?: Difficulty;
  channelDifficulties: Record<string, Difficulty>;
  /** What Custom means here, once a moderator has changed any of it. Read it through `customMix`. */
  mix?: Partial<Mix>;
  /** Who may ask for a difficulty other than the default. */
  choosers: Choosers;
  /** The ids of the modes that cannot be started. */
  modesOff: string[];
  /** Where a hunt may start. With none, anywhere. */
  channels: string[];
  threads: boolean;
  voice: boolean;
  /** Whether members may ask the Spirit Box aloud. It applies at once. */
  speak: boolean;
  horror: HuntSettings['horror'];
  cooldownMinutes: number;
  /** Only this role and moderators may start a hunt. */
  hostRole?: string;
  logChannel?: string;
  /** Where the day's puzzle is announced, at which UTC hour, and to which role. */
  postChannel?: string;
  postHour: number;
  postRole?: string;
  /** When the post was switched on or its hour was moved. An hour that had passed by then is not made up for. */
  postSince?: number;
  /** Without it, records are kept for ever. */
  keepDays?: number;
  /** The uploaded pack's file name. Its text is stored apart. */
  pack?: string;
}

export const USUAL_RULES: HouseRules = {
  format: 1,
  channelDifficulties: {},
  choosers: 'everyone',
  modesOff: [],
  channels: [],
  threads: false,
  voice: true,
  speak: false,
  horror: 3,
  cooldownMinutes: 0,
  barred: [],
  postHour: 9,
};

/** A setting that was added after the document was saved takes its usual value. */
export function parseHouseRules(json: string | undefined): HouseRules {
  const rules: HouseRules = { ...USUAL_RULES, ...JSON.parse(json ?? '{}') };
  if (rules.format !== 1) throw new Error(`Settings are in format ${rules.format}, which this version cannot read`);
  return rules;
}

/** A channel's id, followed for a thread by its parent's. */
export type Place = string[];

export function allowsHuntsIn({ channels }: HouseRules, place: Place): boolean {
  return channels.length === 0 || place.some((channelId) => channels.includes(channelId));
}

export function defaultDifficulty(rules: HouseRules, place: Place): Difficulty | undefined {
  return place.map((channelId) => rules.channelDifficulties[channelId]).find(Boolean) ?? rules.difficulty;
}

export function mayChoose({ choosers }: HouseRules, moderates: boolean): boolean {
  return choosers === 'everyone' || (choosers === 'moderators' && moderates);
}

/** The moment of the daily post on the UTC day of `now`. */
export const postDueOn = ({ postHour }: HouseRules, now: number): number =>
  new Date(now).setUTCHours(postHour, 0, 0, 0);

export const firstDayKept = (keepDays: number, now: number): string => addDays(utcDay(now), -keepDays);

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

/** A mix that was saved before there was a veil goes on without one. */
export function customMix({ mix }: HouseRules): Mix {
  return { ...PRESETS.standard, ...(mix && { veil: false }), ...mix };
}
