import { DIFFICULTIES, type Difficulty, MAX_CREW, PRESETS } from '../../engine/index.js';
import { AMENDMENTS, type Change, cooldownName, difficultyName, mixAmount } from '../../servers/amendments.js';
import type { HouseRules } from '../../servers/house-rules.js';
import { CHOOSERS, COOLDOWN_MINUTES, customMix, EVERY_DIFFICULTY, HORROR_CEILINGS } from '../../servers/house-rules.js';
import type { Text } from '../../text/messages.js';
import type { MenuOption } from '../panel/layout.js';

const CREW_SIZES = Array.from({ length: MAX_CREW }, (_, index) => index + 1);

type Look = Omit<MenuOption, 'value'>;

/** One list gives a menu its options and checks a pick, so no value is taken that is not offered. */
export interface SettingMenu {
  options(t: Text, rules: HouseRules): MenuOption[];
  changeFor(picked?: string): Change | undefined;
}

function menuOf<Value>(
  values: readonly Value[],
  change: (value: Value) => Change,
  look: (value: Value, t: Text, rules: HouseRules) => Look,
): SettingMenu {
  const key = (value: Value): string => String(value ?? 'unset');
  return {
    options: (t, rules) => values.map((value) => ({ value: key(value), ...look(value, t, rules) })),
    changeFor: (picked) => values.filter((value) => key(value) === picked).map((value) => change(value))[0],
  };
}

function difficultyLook(difficulty: Difficulty, t: Text, rules: HouseRules): Look {
  const { minutes, hints, drift, veil } = difficulty === 'custom' ? customMix(rules) : PRESETS[difficulty];
  const notes = [
    difficulty === 'custom' && t.plain('config-difficulty.own-mix'),
    mixAmount(t, 'minutes', minutes),
    hints && t.plain('config-difficulty.hints'),
    veil && t.plain('config-difficulty.veil'),
    drift && t.plain('config-difficulty.drift'),
  ];
  return { label: difficultyName(t, difficulty), description: notes.filter(Boolean).join(', ') };
}

export function placeMenu(channelId: string, exists: (channelId: string) => boolean): SettingMenu {
  const change = (own?: Difficulty): Change => AMENDMENTS.place(channelId, own, exists);
  return menuOf([undefined, ...EVERY_DIFFICULTY], change, (own, t, rules) => ({
    ...(own ? difficultyLook(own, t, rules) : { label: t.plain('setting-inherited') }),
    chosen: own === rules.channelDifficulties[channelId],
  }));
}

const setCrew = (crewSize: number): Change => AMENDMENTS.mix({ crewSize });

export const MENUS = {
  difficulty: menuOf([undefined, ...EVERY_DIFFICULTY], AMENDMENTS.difficulty, (value, t, rules) => {
    const automatic = { label: difficultyName(t), description: t.plain('config-difficulty.automatic') };
    return { ...(value ? difficultyLook(value, t, rules) : automatic), chosen: value === rules.difficulty };
  }),
  choosers: menuOf(CHOOSERS, AMENDMENTS.choosers, (value, t, { choosers }) => ({
    label: t.plain(`setting-choosers-${value}`),
    chosen: value === choosers,
  })),
  crew: menuOf(CREW_SIZES, setCrew, (size, t, rules) => ({
    label: t.plain('config-mix.crew', { size }),
    chosen: size === customMix(rules).crewSize,
  })),
  copy: menuOf(DIFFICULTIES, AMENDMENTS.mixFrom, (preset, t) => ({ label: difficultyName(t, preset) })),
  horror: menuOf(HORROR_CEILINGS, AMENDMENTS.horror, (level, t, { horror }) => ({
    label: t.plain(`setting-horror-${level}`),
    description: t.plain(`setting-horror-${level}.about`),
    chosen: level === horror,
  })),
  cooldown: menuOf(COOLDOWN_MINUTES, AMENDMENTS.cooldown, (minutes, t, { cooldownMinutes }) => ({
    label: cooldownName(t, minutes),
    chosen: minutes === cooldownMinutes,
  })),
};
