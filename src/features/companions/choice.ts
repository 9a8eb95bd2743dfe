import type { Text } from '../../text/messages.js';
import { COMPANIONS, type Companion } from '../crew/state.js';

export function companionSuggestions(t: Text): { name: string; value: string }[] {
  return [
    ...COMPANIONS.map((_, index) => ({ name: t('companions-count', { count: index + 1 }), value: String(index + 1) })),
    ...COMPANIONS.map((value) => ({ name: `${t(`companion-${value}`)}: ${t(`companion-${value}.about`)}`, value })),
  ];
}

/** Reads "2", "survivor" or "Mediator, Survivor". Text is the reason why it cannot. */
export function readCompanions(t: Text, typed: string): Companion[] | string {
  const allowed = { most: COMPANIONS.length, names: t.oneOf(COMPANIONS.map((each) => t(`companion-${each}`))) };
  const wanted = typed.trim().toLowerCase();
  const number = /^([-−]?[\d.]+)( companions?)?$/.exec(wanted)?.[1];
  if (number !== undefined) {
    const fits = /^\d$/.test(number) && Number(number) <= COMPANIONS.length;
    return fits ? COMPANIONS.slice(0, Number(number)) : t('companions-bad-number', { number, ...allowed });
  }
  const words = wanted.split(/[\s,+&]+/).filter((word) => !['', 'and', 'the', 'none'].includes(word));
  const unknown = words.find((word) => !COMPANIONS.some((companion) => companion === word));
  if (unknown !== undefined) return t('companions-bad-name', { unknown, ...allowed });
  return COMPANIONS.filter((companion) => words.includes(companion));
}
