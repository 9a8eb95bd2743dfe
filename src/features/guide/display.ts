import type { Canvas } from '../../discord/panel/canvas.js';
import { control, show, type Wording } from '../../discord/panel/controls.js';
import { button, COLOURS, type Control, card, type Layout, menu, type Part } from '../../discord/panel/layout.js';
import { backButton, opens, picture, stillPicture } from '../../discord/panel/parts.js';
import { offers, screen } from '../../discord/panel/slots.js';
import { type Feature, type Ghost, type Guide, Hook, suspectsIn } from '../../engine/index.js';
import type { Subject } from '../../pictures/picture.js';
import { md } from '../../text/format.js';
import type { Named } from '../../text/messages.js';
import { ghostLines, ghostMenus, ghostsPage, tellsPage, topicOf } from './ghost-screens.js';
import { portraitOf } from './picture/index.js';

export { traitsOf } from './ghost-screens.js';

/** With the longest names, this many still fit in one message. Sheet n of a longer list is the topic `<topic>.n`. */
const GHOSTS_A_SHEET = 32;

interface GuidePage {
  /** Its title is `guide-<topic>`. Without `write`, its text is `guide-<topic>.text`. */
  topic: Named<'guide'>;
  write?(wording: Wording, guide: Guide): string;
  /** It is given only the ghosts that it should list, and has menus that lead to them. */
  listsGhosts?: boolean;
}

export const guidePages = new Hook<GuidePage>();
export const guideControl = control('guide', (topic) => show('guide', topic));
/** No two menus on a message may share an id, so each menu of ghosts has a number. */
const listControl = control('guide-list', (_number, topic) => show('guide', topic));

/** What differs between the guide on a panel and on a message of its own. */
interface Binding {
  listed: Ghost[];
  withVeil: boolean;
  /** A button's id has its topic, and the topic menu's has none. */
  id(...topic: string[]): string;
  listId(index: number): string;
  picture(subject: Subject): Part;
  back?: Control;
}

function ghostScreen(wording: Wording, ghost: Ghost, { id, picture, withVeil, back, listed }: Binding): Part[] {
  const sheet = Math.floor(listed.indexOf(ghost) / GHOSTS_A_SHEET);
  return [
    md`### ${ghost.name}`,
    picture(portraitOf(ghost)),
    ...ghostLines(wording, ghost, withVeil),
    [back, button(id(sheet > 0 ? `ghosts.${sheet}` : 'ghosts'), wording.t.plain('guide-ghosts'))],
  ];
}

function topicScreen(wording: Wording, guide: Guide, wanted: string, { listed, id, listId, back }: Binding): Part[] {
  const { t } = wording;
  const pages = guidePages.all(wording);
  const [name, number] = wanted.split('.');
  const { topic, write, listsGhosts } = pages.find((page) => page.topic === name) ?? { topic: 'play' };
  const last = listsGhosts ? Math.ceil(listed.length / GHOSTS_A_SHEET) - 1 : 0;
  const sheet = Math.max(0, Math.min(Number.parseInt(number ?? '', 10) || 0, last));
  const ghosts = listsGhosts ? listed.slice(sheet * GHOSTS_A_SHEET, (sheet + 1) * GHOSTS_A_SHEET) : guide.ghosts;
  const topics = pages.map(({ topic: value }) => ({ value, label: t(`guide-${value}`), chosen: value === topic }));
  return [
    `### ${t(`guide-${topic}`)}`,
    write?.(wording, { ...guide, ghosts }) ?? t.find(`guide-${topic}.text`),
    last > 0 && t('ghost-sheet', { sheet: sheet + 1, sheets: last + 1 }),
    ...(listsGhosts ? ghostMenus(wording, ghosts, listId) : []),
    [menu(id(), t('label-topic'), topics)],
    [
      back,
      sheet > 0 && button(id(`${topic}.${sheet - 1}`), t('label-earlier-page')),
      sheet < last && button(id(`${topic}.${sheet + 1}`), t('label-next-page'), { style: 'primary' }),
    ],
  ];
}

function bound(wording: Wording, guide: Guide, wanted: string, binding: Binding): Layout {
  const ghost = guide.ghosts.find((one) => topicOf(one) === wanted);
  const topic = wanted.startsWith('ghost-') ? 'ghosts' : wanted;
  return card(
    COLOURS.phosphor,
    ghost ? ghostScreen(wording, ghost, binding) : topicScreen(wording, guide, topic, binding),
  );
}

/** On a message that belongs to no hunt. */
export function guideScreen(wording: Wording, guide: Guide, wanted?: string | null): Layout {
  return bound(wording, guide, wanted ?? '', {
    listed: guide.ghosts.toSorted((one, other) => one.name.localeCompare(other.name, wording.t.locale)),
    withVeil: true,
    id: (...topic) => ['guide:topic', ...topic].join(':'),
    listId: (index) => `guide:list:${index}`,
    picture: (subject) => stillPicture(wording.t, subject),
  });
}

function guideOnPanel(canvas: Canvas, wanted = ''): Layout {
  const { view, board, t, allHooks } = canvas;
  return bound({ t, hooks: allHooks }, view.guide, wanted, {
    listed: suspectsIn(view),
    withVeil: board.veil !== undefined,
    id: (...topic) => canvas.id(guideControl, ...topic),
    listId: (index) => canvas.id(listControl, index),
    picture: (subject) => picture(canvas, subject),
    back: backButton(canvas),
  });
}

export const fieldGuide: Feature = {
  id: 'guide',
  hooks: [
    guideControl,
    listControl,
    guidePages.add({ topic: 'play' }, 10),
    guidePages.add({ topic: 'ghosts', write: ghostsPage, listsGhosts: true }, 20),
    guidePages.add({ topic: 'tells', write: tellsPage, listsGhosts: true }, 50),
    screen('guide', 'always', (canvas, topic) => ({ ...guideOnPanel(canvas, topic), paged: 'reference' })),
    offers.add((canvas) => opens(canvas, 'guide', canvas.t('label-how-to-play')), 45),
  ],
};
