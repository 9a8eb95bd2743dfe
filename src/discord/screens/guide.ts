import type { Guide } from '../../game/view/player.js';
import { LABELS } from '../../text/controls.js';
import { GUIDE_PAGES, guideTopic } from '../../text/guide.js';
import { COLOURS, type Control, type Layout, menu } from '../panel/layout.js';

/** The id of the menu on a guide that belongs to no hunt. */
export const GUIDE_MENU = 'guide:topic';

export function guideScreen(
  guide: Guide,
  topic: string | null | undefined,
  menuId = GUIDE_MENU,
  last: Control[] = [],
): Layout {
  const open = guideTopic(topic);
  const topics = Object.entries(GUIDE_PAGES).map(([value, { title }]) => ({
    value,
    label: title,
    chosen: value === open,
  }));
  return {
    accent: COLOURS.phosphor,
    parts: [
      `### ${GUIDE_PAGES[open].title}`,
      GUIDE_PAGES[open].write(guide),
      [menu(menuId, LABELS.topic, topics)],
      last,
    ],
  };
}
