import { BAG_SLOTS } from '../../game/crew/bag.js';
import type { Item } from '../../game/terms.js';
import { LABELS } from '../../text/controls.js';
import { md } from '../../text/format.js';
import { ITEM_NAMES } from '../../text/names.js';
import { aboutItem, itemName } from '../../text/notices.js';
import { BAG } from '../../text/panel.js';
import { button, COLOURS, type Control, type Layout, menu } from '../panel/layout.js';
import { backButton, type Canvas, footer, footerWithBack, hint } from './parts.js';

const SIDE = Math.sqrt(BAG_SLOTS);

function slotButton({ view, id }: Canvas, slot: number): Control {
  const item = view.bag[slot]?.item;
  if (!item) return button(id('none', slot), LABELS.emptySlot, { disabled: true });
  return button(id('item', item, slot), itemName(view, item));
}

export function bagScreen(canvas: Canvas, chosen: Item | undefined): Layout {
  const { view, id } = canvas;
  const held = view.bag.find(({ item }) => item === chosen);
  if (!held) {
    const rows = Array.from({ length: SIDE }, (_, row) =>
      Array.from({ length: SIDE }, (_, column) => row * SIDE + column),
    );
    return {
      accent: COLOURS.dim,
      parts: [
        BAG.title(view.bag.length, BAG_SLOTS),
        BAG.film(view.board.journal.film),
        hint(canvas, BAG.hint),
        ...rows.map((slots) => slots.map((slot) => slotButton(canvas, slot))),
        footerWithBack(canvas),
      ],
    };
  }
  const { item, usable, loose } = held;
  const crewmates = view.room.things.flatMap((thing) =>
    thing.kind === 'crewmate' ? [{ value: String(thing.seat), label: thing.name }] : [],
  );
  return {
    accent: COLOURS.dim,
    parts: [
      md`### ${ITEM_NAMES[item].emoji} ${itemName(view, item)}\n${aboutItem(view, item)}`,
      hint(canvas, BAG.itemHint),
      [
        usable && button(id('use', item), LABELS.use, { style: 'primary' }),
        loose && button(id('drop', item), LABELS.drop),
      ],
      [loose && crewmates.length > 0 && menu(id('give', item), LABELS.handTo, crewmates)],
      footer(canvas, { back: backButton(canvas, 'bag') }),
    ],
  };
}
