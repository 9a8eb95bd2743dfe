import { control, show, type Wording } from '../../discord/panel/controls.js';
import { COLOURS, type Control, card, type Layout, menu } from '../../discord/panel/layout.js';
import { backButton, opens } from '../../discord/panel/parts.js';
import { offers, screen } from '../../discord/panel/slots.js';
import { type Feature, type Ghost, type Guide, Hook } from '../../engine/index.js';
import { md, raw } from '../../text/format.js';
import type { Named } from '../../text/messages.js';
import { evidenceKinds } from '../journal/evidence.js';

/** The id of the menu on a guide that belongs to no hunt. */
const GUIDE_MENU = 'guide:topic';

/** A page's title is `guide-<topic>`. Without `write`, its text is `guide-<topic>.text`. */
export const guidePages = new Hook<{ topic: Named<'guide'>; write?(wording: Wording, guide: Guide): string }>();
export const guideControl = control('guide', (topic) => show('guide', topic));

/** The names of a ghost's findings, one for each kind of evidence. */
export function traitsOf(wording: Wording, ghost: Ghost): string[] {
  return evidenceKinds.all(wording).map((kind) => wording.t.nameOf(kind.id, kind.of(ghost)));
}

function ghostsPage(wording: Wording, { ghosts }: Guide): string {
  const { t } = wording;
  const columns = evidenceKinds.all(wording).map(({ id }) => t.nameOf('mark', `${id}.column`));
  const rows = ghosts.map((ghost) => {
    const { name, answerRate, commonRate } = ghost;
    return t('guide-ghosts.row', { name, traits: traitsOf(wording, ghost).join(' · '), answerRate, commonRate });
  });
  return [columns.join(' · '), ...rows].join('\n');
}

function tellsPage({ t }: Wording, { ghosts }: Guide): string {
  const rows = ghosts.map(({ name, tell }) => md`**${name}:** ${t.nameOf('tell', tell)}`);
  return t('guide-tells.text', { rows: raw(rows.join('\n')) });
}

export function guideScreen(
  wording: Wording,
  guide: Guide,
  wanted?: string | null,
  menuId = GUIDE_MENU,
  last: Control[] = [],
): Layout {
  const { t } = wording;
  const pages = guidePages.all(wording);
  const { topic, write } = pages.find((page) => page.topic === wanted) ?? { topic: 'play' };
  const topics = pages.map(({ topic: value }) => ({ value, label: t(`guide-${value}`), chosen: value === topic }));
  const text = write?.(wording, guide) ?? t.find(`guide-${topic}.text`);
  return card(COLOURS.phosphor, [`### ${t(`guide-${topic}`)}`, text, [menu(menuId, t('label-topic'), topics)], last]);
}

export const fieldGuide: Feature = {
  id: 'guide',
  hooks: [
    guideControl,
    guidePages.add({ topic: 'play' }, 10),
    guidePages.add({ topic: 'ghosts', write: ghostsPage }, 20),
    guidePages.add({ topic: 'tells', write: tellsPage }, 50),
    screen('guide', 'always', (canvas, topic) => {
      const { view, t, id, allHooks } = canvas;
      return {
        ...guideScreen({ t, hooks: allHooks }, view.guide, topic, id(guideControl), [backButton(canvas)]),
        paged: 'reference',
      };
    }),
    offers.add((canvas) => opens(canvas, 'guide', canvas.t('label-how-to-play')), 45),
  ],
};
