import type { UploadedPack } from '../archive/settings.js';
import { type Difficulty, type Mix, PRESETS, type Preset } from '../engine/index.js';
import type { Mode } from '../features/crew/state.js';
import { channelLink, type Markup, raw } from '../text/format.js';
import type { Text } from '../text/messages.js';
import { withoutBars } from './bars.js';
import type { Choosers, HouseRules, TypedSetting } from './house-rules.js';
import { customMix, MOST_CHANNELS, TYPED_SETTINGS, USUAL_RULES } from './house-rules.js';
import type { Amendment } from './servers.js';

const CHANNELS_LOGGED = 8;

/** Returns text to refuse the change, with the reason. */
export type Change = (rules: HouseRules, t: Text) => Amendment | string;

export const onOff = (t: Text, on: boolean): string => t(on ? 'setting-on' : 'setting-off');
export const channelList = (ids: string[]): Markup => raw(ids.map((id) => channelLink(id).text).join(', '));
export const difficultyName = (t: Text, difficulty?: Difficulty): string =>
  t(difficulty ? `difficulty-${difficulty}` : 'setting-automatic');
export const cooldownName = (t: Text, minutes: number): string =>
  minutes < 60 ? t('setting-cooldown', { minutes }) : t('setting-cooldown.hours', { hours: minutes / 60 });
export const clockHour = (hour: number): string => `${String(hour).padStart(2, '0')}:00`;
export const keptFor = (t: Text, days?: number): string => t('setting-keep', { days: days ?? 0 });
export const mixAmount = (t: Text, setting: TypedSetting, amount: number): string =>
  t(`setting-${setting}.amount`, { amount });

function mixChanges(t: Text, before: Mix, after: Mix): string {
  const differs = (setting: keyof Mix): boolean => before[setting] !== after[setting];
  const changes = [
    ...TYPED_SETTINGS.filter(differs).map((key) => t(`change-mix.${key}`, { amount: mixAmount(t, key, after[key]) })),
    ...(['drift', 'hints', 'veil'] as const)
      .filter(differs)
      .map((key) => t(`change-mix.${key}`, { state: onOff(t, after[key]) })),
    differs('crewSize') && t('change-mix.crew', { size: after.crewSize }),
  ];
  return changes.filter(Boolean).join(', ') || t('change-mix.none');
}

function channelsChange(t: Text, ids: string[]): string {
  const [channels, more] = [channelList(ids.slice(0, CHANNELS_LOGGED)), ids.length - CHANNELS_LOGGED];
  if (ids.length === 0) return t('change-channels.any');
  return more > 0 ? t('change-channels.many', { channels, more }) : t('change-channels', { channels });
}

export function set(rules: Partial<HouseRules>, summary: (t: Text) => string): Change {
  return (_, t) => ({ rules, summary: summary(t) });
}

/** Every change that a moderator can make. Each touches only its own setting, so two moderators never undo each other. */
export const AMENDMENTS = {
  difficulty: (difficulty?: Difficulty): Change =>
    set({ difficulty }, (t) => t('change-difficulty', { difficulty: difficultyName(t, difficulty) })),
  choosers: (choosers: Choosers): Change =>
    set({ choosers }, (t) => t('change-choosers', { choosers: t(`setting-choosers-${choosers}`) })),
  /** With `shown`, the list that the moderator picked from, only what they added or took away is applied. */
  channels:
    (picked: string[], shown?: string[], exists = (_channelId: string): boolean => true): Change =>
    (rules, t) => {
      const kept = shown
        ? rules.channels.filter((id) => exists(id) && (picked.includes(id) || !shown.includes(id)))
        : [];
      const channels = [...new Set([...kept, ...picked.filter((id) => !shown?.includes(id))])];
      if (channels.length > MOST_CHANNELS) return t('change-channels.too-many', { most: MOST_CHANNELS });
      return { rules: { channels }, summary: channelsChange(t, channels) };
    },
  threads: (threads: boolean): Change => set({ threads }, (t) => t('change-threads', { state: onOff(t, threads) })),
  voice: (voice: boolean): Change => set({ voice }, (t) => t('change-voice', { state: onOff(t, voice) })),
  speak: (speak: boolean): Change => set({ speak }, (t) => t('change-speak', { state: onOff(t, speak) })),
  horror: (horror: HouseRules['horror']): Change =>
    set({ horror }, (t) => t('change-horror', { horror: t(`setting-horror-${horror}`) })),
  cooldown: (cooldownMinutes: number): Change =>
    set({ cooldownMinutes }, (t) => t('change-cooldown', { cooldown: cooldownName(t, cooldownMinutes) })),
  mixFrom: (preset: Preset): Change =>
    set({ mix: PRESETS[preset] }, (t) => t('change-mix.copied', { difficulty: difficultyName(t, preset) })),

  mode:
    (mode: Mode['id'], on: boolean): Change =>
    (rules, t) => ({
      rules: { modesOff: [...rules.modesOff.filter((other) => other !== mode), ...(on ? [] : [mode])] },
      summary: t('change-mode', { mode: t(`mode-${mode}`), state: onOff(t, on) }),
    }),

  mix:
    (change: Partial<Mix>): Change =>
    (rules, t) => {
      const mix = { ...customMix(rules), ...change };
      return { rules: { mix }, summary: t('change-mix', { changes: raw(mixChanges(t, customMix(rules), mix)) }) };
    },

  /** A deleted channel cannot be picked from a menu, so its entry goes with the next change. */
  place:
    (channelId: string, own: Difficulty | undefined, exists: (channelId: string) => boolean): Change =>
    (rules, t) => {
      const entries = Object.entries({ ...rules.channelDifficulties, [channelId]: own }).flatMap(([id, each]) =>
        each && exists(id) ? [[id, each] as const] : [],
      );
      if (entries.length > MOST_CHANNELS) return t('change-place.too-many', { most: MOST_CHANNELS });
      const difficulty = t(own ? `difficulty-${own}` : 'setting-inherited');
      const summary = t('change-place', { channel: channelLink(channelId), difficulty });
      return { rules: { channelDifficulties: Object.fromEntries(entries) }, summary };
    },

  pack:
    (pack: UploadedPack | null): Change =>
    (_, t) => {
      const summary = pack ? t('change-pack', { name: pack.name }) : t('change-pack.removed');
      return { rules: { pack: pack?.name }, pack, summary };
    },

  /** It leaves how long records are kept, and any bar on whoever resets. */
  reset:
    (liftsBars: boolean, byId: string): Change =>
    (rules, t) => ({
      rules: {
        ...Object.fromEntries(Object.keys(rules).map((setting) => [setting, undefined])),
        ...USUAL_RULES,
        ...withoutBars(rules, liftsBars ? rules.barred.filter((id) => id !== byId) : []),
        keepDays: rules.keepDays,
      },
      pack: null,
      summary: t(
        liftsBars ? `change-reset.${rules.barred.includes(byId) ? 'with-others' : 'with-bars'}` : 'change-reset',
      ),
    }),
};
