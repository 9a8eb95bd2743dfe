import type { DrawOptions } from '../../../pictures/picture.js';
import { decay } from '../../../pictures/style/decay.js';
import { type Drawing, expose, resultFirst } from '../../../pictures/style/film.js';
import { capitals, widthOf, write } from '../../../pictures/style/lettering.js';
import { DIM, FAINT, faded, PHOSPHOR } from '../../../pictures/style/palette.js';
import { corners, fill } from '../../../pictures/style/shapes.js';
import { clearSurface, cover, flattened, type Surface } from '../../../pictures/style/surface.js';
import type { MapView } from '../map-view.js';
import { AT_REST, type Moment, momentsOf } from './breathing.js';
import { drawPin, drawSound, pinsOf, RECOGNITION_MS, spotFor } from './figures.js';
import { floorOf, fogOver } from './fog.js';
import { frameClose, frameWhole } from './framing.js';
import type { SiteMap } from './index.js';
import { drawLabel, Labels } from './labels.js';
import { drawMark, MARKS } from './marks.js';
import { drawWalls } from './walls.js';

const SMALL = { width: 640, height: 280 };
const LARGE = { width: 640, height: 480 };
export const SMALL_WINDOW = { x: 0, y: 0, ...SMALL };
export const LARGE_WINDOW = { x: 0, y: 44, width: LARGE.width, height: LARGE.height - 84 };

export function draw({ size: which, site, map }: SiteMap, { motion, corruption, t }: DrawOptions): Drawing {
  const large = which === 'large';
  const size = large ? LARGE : SMALL;
  const framing = large ? frameWhole(map, LARGE_WINDOW) : frameClose(map, SMALL_WINDOW);

  const aged = floorOf(map.rooms, framing, size);
  decay(aged, corruption, site);
  const floor = flattened(aged);
  const nextFog = fogOver(map.rooms, 'next', framing, size, 1);
  const seenFog = fogOver(map.rooms, 'seen', framing, size, 1);

  const pins = pinsOf(map.figures, framing);
  const labels = new Labels(framing, pins);
  const ink = clearSurface(size);
  drawWalls(ink, map, framing);
  for (const label of labels.nameRooms(map.rooms, large ? 26 : 30)) drawLabel(ink, label);
  const tags = labels.namePeople(pins);
  for (const room of map.rooms) labels.annotate(ink, room);
  if (large) drawMargins(ink, site, map, t);
  else corners(ink, faded(PHOSPHOR, 0.5), { x: 3, y: 3, width: SMALL.width - 6, height: SMALL.height - 6 }, 14);
  const plan = flattened(ink);

  const drawMoment = ({ age, next, seen }: Moment): Uint8ClampedArray => {
    const surface = clearSurface(size);
    cover(surface, floor);
    cover(surface, seenFog, seen * 0.6);
    cover(surface, nextFog, next);
    for (const sound of map.sounds) drawSound(surface, sound, spotFor(sound, framing), age);
    cover(surface, plan);
    for (const pin of pins) drawPin(surface, pin, age);
    for (const tag of tags) {
      if (age >= RECOGNITION_MS || !isFresh(tag.pin.who)) drawLabel(surface, tag);
    }
    return expose(surface, 5);
  };

  const recognition = map.figures.some(isFresh);
  const happening = recognition ? 'recognition' : map.sounds.length > 0 ? 'sounds' : 'nothing';
  const drawn = new Map<string, Uint8ClampedArray>();
  const frames = (large && motion ? momentsOf(happening) : [AT_REST]).map((moment) => {
    const key = [moment.age, moment.next, moment.seen].join();
    const pixels = drawn.get(key) ?? drawMoment(moment);
    drawn.set(key, pixels);
    return { pixels, ms: moment.ms };
  });
  // Looping would turn someone just recognised back into a blob.
  return { ...size, frames: recognition ? resultFirst(frames) : frames, loops: !recognition };
}

function isFresh(who: MapView['figures'][number]): boolean {
  return who.kind === 'person' && who.fresh;
}

/** The site's name above, and a key to the marks in use below. */
function drawMargins(surface: Surface, site: string, map: MapView, t: DrawOptions['t']): void {
  write(surface, capitals(site), 12, 22, { size: 36, colour: PHOSPHOR, within: 616, glow: true });
  for (const y of [42, LARGE.height - 40]) fill(surface, FAINT, 10, y, 620, 2);
  const y = LARGE.height - 19;
  drawPin(surface, { who: { kind: 'you', x: 0, y: 0 }, at: { x: 24, y } }, 0);
  write(surface, t.plain('map-key'), 42, y, { size: 26, colour: DIM });
  let x = 110;
  for (const mark of MARKS) {
    if (!map.rooms.some(({ marks }) => marks.includes(mark))) continue;
    drawMark(surface, mark, { x, y });
    const name = t.plain(`map-key.${mark}`);
    write(surface, name, x + 17, y, { size: 26, colour: DIM });
    x += widthOf(name, 26) + 50;
  }
}
