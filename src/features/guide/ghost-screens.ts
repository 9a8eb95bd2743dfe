import type { Wording } from '../../discord/panel/controls.js';
import { type Control, menu } from '../../discord/panel/layout.js';
import type { Ghost, Guide } from '../../engine/index.js';
import { md, raw } from '../../text/format.js';
import { testFor } from '../habits/content.js';
import { evidenceKinds } from '../journal/evidence.js';

const MENU_OPTIONS = 25;

export const topicOf = ({ id }: Pick<Ghost, 'id'>): string => `ghost-${id}`;

/** The names of a ghost's findings, one for each kind of evidence. */
export function traitsOf(wording: Wording, ghost: Ghost): string[] {
  return evidenceKinds.all(wording).map((kind) => wording.t.nameOf(kind.id, kind.of(ghost)));
}

export function ghostsPage(wording: Wording, { ghosts }: Guide): string {
  const { t } = wording;
  const columns = evidenceKinds.all(wording).map(({ id }) => t.nameOf('mark', `${id}.column`));
  const rows = ghosts.map((ghost) => {
    const { name, answerRate, commonRate } = ghost;
    return t('guide-ghosts.row', { name, traits: traitsOf(wording, ghost).join(' · '), answerRate, commonRate });
  });
  return [columns.join(' · '), ...rows].join('\n');
}

/** Ghosts with the same tell share a line. */
export function tellsPage({ t }: Wording, { ghosts }: Guide): string {
  const rows = [...new Set(ghosts.map(({ tell }) => tell))].map((tell) => {
    const names = ghosts.flatMap((ghost) => (ghost.tell === tell ? ghost.name : []));
    return md`**${names.join(', ')}:** ${t.nameOf('tell', tell)}`;
  });
  return t('guide-tells.text', { rows: raw(rows.join('\n')) });
}

/** They lead to each ghost's own page. */
export function ghostMenus(wording: Wording, ghosts: Ghost[], idOf: (index: number) => string): Control[][] {
  const { t } = wording;
  const count = Math.ceil(ghosts.length / MENU_OPTIONS);
  const each = Math.ceil(ghosts.length / count);
  return Array.from({ length: count }, (_, index) => {
    const options = ghosts.slice(index * each, (index + 1) * each).map((ghost) => ({
      value: topicOf(ghost),
      label: ghost.name,
      description: traitsOf(wording, ghost).join(' · '),
    }));
    const range = { first: options[0]?.label ?? '', last: options.at(-1)?.label ?? '' };
    return [menu(idOf(index), count > 1 ? t.plain('label-ghost-range', range) : t.plain('label-ghost-page'), options)];
  });
}

/** A hunt with no veil has no peeking and no habits, so its pages leave them out. */
export function ghostLines(wording: Wording, ghost: Ghost, withVeil: boolean): string[] {
  const { t } = wording;
  const { answerRate, commonRate, tell, habits = [], novice = true } = ghost;
  const peek = t.find(`tell-${tell}.seen`);
  const veiled = [
    ...(peek ? [t('ghost-page.peek', { seen: raw(peek) })] : []),
    ...habits.map((habit) =>
      t('ghost-page.habit', { emoji: t(`test-${testFor(habit)}.emoji`), habit: t(`habit-${habit}`) }),
    ),
  ];
  return [
    md`-# *${ghost.blurb}*`,
    md`**${traitsOf(wording, ghost).join(' · ')}**`,
    t('ghost-page.rates', { answerRate, commonRate, novice }),
    t('ghost-page.tell', { tell: t.nameOf('tell', tell) }),
    ...(withVeil ? veiled : []),
  ];
}
