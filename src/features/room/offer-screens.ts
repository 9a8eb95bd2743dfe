import { ButtonStyle, ComponentType } from 'discord-api-types/v10';
import type { Canvas } from '../../discord/panel/canvas.js';
import { type Sheet, sheet } from '../../discord/panel/fit.js';
import { COLOURS, type Control } from '../../discord/panel/layout.js';
import { backButton, inRows } from '../../discord/panel/parts.js';
import { type Offer, offers } from '../../discord/panel/slots.js';

const ROW = 5;

function lightUp({ button }: Offer): Control {
  return (
    button && button.type === ComponentType.Button && 'custom_id' in button && { ...button, style: ButtonStyle.Success }
  );
}

/** The offers with the best claims to the room's last row, in their usual order. The one that is lit always has a place. */
export function claimed(canvas: Canvas, places: number, lit?: string): Control[] {
  const claimOf = ({ name, claim }: Offer): number => (name === lit ? Number.POSITIVE_INFINITY : claim || 0);
  const all = offers
    .each(canvas)
    .flat()
    .filter((offer) => offer.button && claimOf(offer) > 0);
  const best = all.toSorted((one, other) => claimOf(other) - claimOf(one)).slice(0, Math.min(places, ROW - 1));
  return all
    .filter((offer) => best.includes(offer))
    .map((offer) => (offer.name === lit ? lightUp(offer) : offer.button));
}

export function moreScreen(canvas: Canvas): Sheet {
  const buttons = offers
    .each(canvas)
    .flat()
    .flatMap(({ button, roomOnly }) => (button && !roomOnly ? [button] : []));
  return sheet(COLOURS.dim, [canvas.t('more-title'), ...inRows(buttons, 3), [backButton(canvas)]]);
}
