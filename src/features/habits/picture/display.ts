import { spare } from '../../../discord/panel/fit.js';
import { WEIGHT } from '../../../discord/panel/news.js';
import { picture } from '../../../discord/panel/parts.js';
import { roomPicture } from '../../../discord/panel/slots.js';
import type { Handler } from '../../../engine/index.js';
import { toldAlready } from '../display.js';
import { meetingsKnown } from '../view.js';
import { kitPicture } from './index.js';

export const habitPictures: Handler[] = [
  // Ahead of a photograph or a reading, which can only be from an earlier press.
  roomPicture.add((canvas) => {
    const { view, board, seated } = canvas;
    const latest = meetingsKnown(view).at(-1);
    // An event that tests the ghost has props of its own, and no kit to photograph.
    if (!latest || latest.at < seated.readAt || toldAlready.first(canvas, latest)) return false;
    const { room, test, habit } = latest;
    const shot = picture(canvas, kitPicture({ bed: board.site.bed, room, test, habit }));
    return { part: shot ? spare(WEIGHT.vital, shot) : undefined };
  }, -1),
];
