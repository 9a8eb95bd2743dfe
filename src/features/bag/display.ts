import type { Canvas } from '../../discord/panel/canvas.js';
import { act, control, show, UnknownDetail, type Wish, type Wording, whole } from '../../discord/panel/controls.js';
import { button, COLOURS, card, type Layout, menu } from '../../discord/panel/layout.js';
import { footer, hint, inRows, openButton } from '../../discord/panel/parts.js';
import { describeNotice, menuButtons, screen } from '../../discord/panel/slots.js';
import { type Handler, type PlayerView, Query } from '../../engine/index.js';
import { md, plain } from '../../text/format.js';
import { type Description, describeThing, verbWish } from '../things/display.js';
import { searched } from '../things/rules.js';
import type { ThingView } from '../things/state.js';
import { drop, dropped, gave, give, received, took, use } from './rules.js';
import { BAG_SLOTS, kindOf } from './state.js';

export const bagLines = new Query<string, Canvas>();

function withItem(item: string, wish: Wish): (wording: Wording) => Wish {
  return (wording) => {
    if (!kindOf(wording, item)) throw new UnknownDetail();
    return wish;
  };
}

// The slot only keeps the ids of two items of one kind apart.
const itemControl = control('item', (item, _slot) => withItem(item, show('bag', item)));
const useControl = control('use', (item) => withItem(item, act(use({ item }))));
const dropControl = control('drop', (item) => withItem(item, act(drop({ item }))));
const giveControl = control('give', (item, seat) => withItem(item, act(give({ item, seat: whole(seat) }))));

/** The keepsake goes by its own name, once the player knows it. */
export function itemText({ t, view }: Canvas, item: string): { emoji: string; name: string; about: string } {
  const own = item === 'keepsake' ? view.keepsake : undefined;
  const about = t.nameOf('item', `${item}.about`);
  return {
    emoji: t.nameOf('item', `${item}.emoji`),
    name: (own?.name ?? t.nameOf('item', item)).replace(/^./u, (first) => first.toUpperCase()),
    about: own ? `${own.look} ${about}` : about,
  };
}

function describe(canvas: Canvas, thing: ThingView): Description | undefined {
  const { t } = canvas;
  if (thing.kind === 'item') {
    const { name, about } = itemText(canvas, thing.item);
    return { emoji: '✨', name, state: t('thing-lying'), closer: plain(about) };
  }
  if (thing.kind !== 'crewmate') return undefined;
  const [role, carried] = [t(`role-${thing.role}`), thing.bag.map((item) => t.nameOf('item', item)).join(', ')];
  return { emoji: '👤', name: thing.name, state: role, closer: t('thing-carrying', { role, carried }) };
}

function gridScreen(canvas: Canvas): Layout {
  const { view, t, id } = canvas;
  const slots = Array.from({ length: BAG_SLOTS }, (_, slot) => {
    const item = view.bag[slot]?.item;
    return item
      ? button(id(itemControl, item, slot), itemText(canvas, item).name)
      : button(id('none', slot), '·', { disabled: true });
  });
  return card(COLOURS.dim, [
    t('bag-title', { used: view.bag.length, slots: BAG_SLOTS }),
    ...bagLines.each(canvas),
    hint(canvas, 'hint-bag'),
    ...inRows(slots, Math.sqrt(BAG_SLOTS)),
    footer(canvas, { back: 'room' }),
  ]);
}

function itemScreen(canvas: Canvas, { item, usable, loose }: PlayerView['bag'][number]): Layout {
  const { view, t, id } = canvas;
  const { emoji, name, about } = itemText(canvas, item);
  const crewmates = view.room.things.flatMap((thing) =>
    thing.kind === 'crewmate' ? { value: String(thing.seat), label: thing.name } : [],
  );
  return card(COLOURS.dim, [
    md`### ${emoji} ${name}\n${about}`,
    hint(canvas, 'hint-item'),
    [
      usable && button(id(useControl, item), t('label-use'), { style: 'primary' }),
      loose && button(id(dropControl, item), t('label-drop')),
    ],
    [loose && crewmates.length > 0 && menu(id(giveControl, item), t('label-hand-to'), crewmates)],
    footer(canvas, { back: 'bag' }),
  ]);
}

export const bagDisplay: Handler[] = [
  ...[itemControl, useControl, dropControl, giveControl],
  screen('bag', 'on-site', (canvas, chosen) => {
    const held = canvas.view.bag.find(({ item }) => item === chosen);
    return held ? itemScreen(canvas, held) : gridScreen(canvas);
  }),
  menuButtons.add((canvas) => openButton(canvas, 'bag', canvas.t('label-bag')), 20),
  describeThing.add(describe),
  verbWish.add((_wording, verb) => verb === 'give' && show('bag')),
  describeNotice(searched, (canvas, { thing, item, leftBehind }) =>
    item
      ? canvas.t(leftBehind ? 'bag-left-behind' : 'bag-found', itemText(canvas, item))
      : canvas.t('bag-found-nothing', { thing }),
  ),
  describeNotice(took, (canvas, { item }) => canvas.t('bag-took', itemText(canvas, item))),
  describeNotice(dropped, (canvas, { item }) => canvas.t('bag-dropped', itemText(canvas, item))),
  describeNotice(gave, (canvas, { item, callSign }) => canvas.t('bag-gave', { ...itemText(canvas, item), callSign })),
  describeNotice(received, (canvas, { item, callSign }) =>
    canvas.t('bag-received', { ...itemText(canvas, item), callSign }),
  ),
];
