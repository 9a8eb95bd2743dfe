import type { Canvas } from '../../discord/panel/canvas.js';
import { act, control, show, UnknownDetail, type Wish, type Wording, whole } from '../../discord/panel/controls.js';
import { type Sheet, sheet } from '../../discord/panel/fit.js';
import { button, COLOURS, menu } from '../../discord/panel/layout.js';
import { describeNotice } from '../../discord/panel/news.js';
import { footer, hint, inRows, isOnSite, opens } from '../../discord/panel/parts.js';
import { CLAIM, goal, type NextStep, nextStep, type Offer, offers, screen } from '../../discord/panel/slots.js';
import { type Handler, type PlayerView, Query } from '../../engine/index.js';
import { md, plain } from '../../text/format.js';
import { type Description, describeThing, verbButton, verbWish } from '../things/display.js';
import { searched } from '../things/rules.js';
import type { ThingView } from '../things/state.js';
import { drop, dropped, gave, give, received, took, use } from './rules.js';
import { BAG_SLOTS, kindOf } from './state.js';

export const bagLines = new Query<string, Canvas>();
/** After the keepsake's own description, in place of the usual line. Plain text. */
export const aboutKeepsake = new Query<string, Canvas>();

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
export function itemText(canvas: Canvas, item: string): { emoji: string; name: string; about: string } {
  const { t, view } = canvas;
  const own = item === 'keepsake' ? view.keepsake : undefined;
  const about = t.nameOf('item', `${item}.about`);
  return {
    emoji: t.nameOf('item', `${item}.emoji`),
    name: (own?.name ?? t.nameOf('item', item)).replace(/^./u, (first) => first.toUpperCase()),
    about: own ? `${own.look} ${aboutKeepsake.first(canvas) ?? about}` : about,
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

function gridScreen(canvas: Canvas): Sheet {
  const { view, t, id } = canvas;
  const slots = Array.from({ length: BAG_SLOTS }, (_, slot) => {
    const item = view.bag[slot]?.item;
    return item
      ? button(id(itemControl, item, slot), itemText(canvas, item).name)
      : button(id('none', slot), '·', { disabled: true });
  });
  return sheet(COLOURS.dim, [
    t('bag-title', { used: view.bag.length, slots: BAG_SLOTS }),
    ...bagLines.each(canvas),
    hint(canvas, 'hint-bag'),
    ...inRows(slots, Math.sqrt(BAG_SLOTS)),
    footer(canvas),
  ]);
}

function itemScreen(canvas: Canvas, { item, usable, loose }: PlayerView['bag'][number]): Sheet {
  const { view, t, id } = canvas;
  const { emoji, name, about } = itemText(canvas, item);
  const crewmates = view.room.things.flatMap((thing) =>
    thing.kind === 'crewmate' ? { value: String(thing.seat), label: thing.name } : [],
  );
  return sheet(COLOURS.dim, [
    md`### ${emoji} ${name}\n${about}`,
    [
      usable && button(id(useControl, item), t('label-use'), { style: 'primary' }),
      loose && button(id(dropControl, item), t('label-drop')),
    ],
    [loose && crewmates.length > 0 && menu(id(giveControl, item), t('label-hand-to'), crewmates)],
    footer(canvas),
  ]);
}

/** What lies here that the crew's work needs: the keepsake, or a tool that this player lacks. */
function wanted(canvas: Canvas): (ThingView & { kind: 'item' })[] {
  const { view, board } = canvas;
  const isNeeded = (item: string): boolean =>
    item === 'keepsake' ||
    (board.phase.status === 'investigation' &&
      kindOf(canvas, item)?.issuedTo === 'shared' &&
      !board.journal.shown[item]);
  return view.room.things
    .filter((thing) => thing.kind === 'item')
    .filter(({ item, verbs }) => isNeeded(item) && !verbs[0]?.obstacle && !view.bag.some((slot) => slot.item === item));
}

/** As for someone who has joined late. A crew that set out together has shared the tools out already. */
function lacksEveryTool(canvas: Canvas): boolean {
  const unequipped = !canvas.view.bag.some(({ item }) => kindOf(canvas, item)?.issuedTo === 'shared');
  return unequipped && wanted(canvas).some(({ item }) => item !== 'keepsake');
}

function takeOffers(canvas: Canvas): Offer[] {
  return wanted(canvas).map((thing) => {
    const claim = thing.item === 'keepsake' ? CLAIM.climax : CLAIM.thing;
    return { name: thing.id, button: verbButton(canvas, thing, 'take'), claim, roomOnly: true };
  });
}

function takeSpare(canvas: Canvas): NextStep | undefined {
  const tool = wanted(canvas).find(({ item }) => item !== 'keepsake');
  return tool && { hint: hint(canvas, 'hint-take-spare', itemText(canvas, tool.item)), lit: tool.id };
}

export const bagDisplay: Handler[] = [
  ...[itemControl, useControl, dropControl, giveControl],
  screen('bag', 'on-site', (canvas, chosen) => {
    const held = canvas.view.bag.find(({ item }) => item === chosen);
    return held ? itemScreen(canvas, held) : gridScreen(canvas);
  }),
  offers.add((canvas) => isOnSite(canvas.view) && opens(canvas, 'bag', canvas.t('label-bag')), 20),
  offers.add(takeOffers),
  nextStep.add(takeSpare, 35),
  goal.add((canvas) => lacksEveryTool(canvas) && canvas.t('goal-equip'), 35),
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
