import type { DrawOptions } from '../../../pictures/picture.js';
import { decayRaster } from '../../../pictures/style/decay.js';
import { type Drawing, expose, resultFirst } from '../../../pictures/style/film.js';
import { capitals, print, widthOf } from '../../../pictures/style/lettering.js';
import { DIM, FAINT, faded, PHOSPHOR } from '../../../pictures/style/palette.js';
import { overlay, pixelOf, type Raster, reusedRaster, setArea } from '../../../pictures/style/raster.js';
import { type Area, corners } from '../../../pictures/style/shapes.js';
import { around, paste, stampKind } from '../../../pictures/style/stamp.js';
import type { MapView } from '../map-view.js';
import { AT_REST, type Moment, momentsOf } from './breathing.js';
import { drawPin, drawSound, PULSE_REACH, pinsOf, RECOGNITION_MS, RING_REACH, spotFor } from './figures.js';
import { drawFloors } from './floor.js';
import { breathingAreas, drawFog } from './fog.js';
import { boundsOf, frameClose, frameWhole, inset } from './framing.js';
import { MAP_HEIGHTS, type SiteMap } from './index.js';
import { drawLabel, Labels } from './labels.js';
import { drawMark, MARKS } from './marks.js';
import { drawWalls } from './walls.js';

const LARGE = { width: 640, height: MAP_HEIGHTS.large };
export const closeWindow = (height: number): Area => ({ x: 0, y: 0, width: LARGE.width, height });
export const LARGE_WINDOW = { x: 0, y: 44, width: LARGE.width, height: LARGE.height - 84 };
/** Accents and the black edge reach beyond a name's own area. */
const TAG_MARGIN = 16;

interface Shot {
  moment: Moment;
  pixels: Uint8ClampedArray;
}

const [blankInk, blankFrame] = [reusedRaster(), reusedRaster()];
const viewfinder = stampKind(closeWindow, (surface, height) =>
  corners(surface, faded(PHOSPHOR, 0.5), inset(closeWindow(height), 3), 14),
);

export function draw({ size: which, site, map }: SiteMap, { motion, corruption, t }: DrawOptions): Drawing {
  const size = { width: LARGE.width, height: MAP_HEIGHTS[which] };
  const large = size.height === LARGE.height;
  const framing = large ? frameWhole(map, LARGE_WINDOW) : frameClose(map, closeWindow(size.height));

  const pins = pinsOf(map.figures, framing);
  const labels = new Labels(framing, pins);
  const ink = blankInk(size);
  drawWalls(ink, map, framing);
  for (const label of labels.nameRooms(map.rooms, large ? 26 : 30)) drawLabel(ink, label);
  const tags = labels.namePeople(pins);
  // On a strip, other rooms are too low to hold both a mark and a name.
  for (const room of map.rooms) if (which !== 'strip' || room.layer === 'here') labels.annotate(ink, room);
  if (large) drawMargins(ink, site, map, t);
  else paste(ink, viewfinder(size.height));

  const playing = [
    ...map.sounds.map((sound) => around(RING_REACH, spotFor(sound, framing))),
    ...pins.filter(({ who }) => isFresh(who)).map(({ at }) => around(PULSE_REACH + 1, at)),
    ...tags.filter(({ pin }) => isFresh(pin.who)).map((tag) => inset(tag, -TAG_MARGIN)),
  ];
  const changedBetween = (from: Moment, to: Moment): Area =>
    boundsOf([...breathingAreas(map.rooms, framing, from, to), ...(from.age === to.age ? [] : playing)]);

  const drawMoment = (moment: Moment, before?: Shot): Uint8ClampedArray => {
    const { age } = moment;
    const frame = blankFrame(size, before && changedBetween(before.moment, moment));
    drawFog(frame, map.rooms, framing, moment);
    drawFloors(frame, map.rooms, framing);
    decayRaster(frame, corruption);
    for (const sound of map.sounds) drawSound(frame, sound, spotFor(sound, framing), age);
    overlay(frame, ink);
    for (const pin of pins) drawPin(frame, pin, age);
    for (const tag of tags) {
      if (age >= RECOGNITION_MS || !isFresh(tag.pin.who)) drawLabel(frame, tag);
    }
    return expose(frame, 5, before?.pixels);
  };

  const recognition = map.figures.some(isFresh);
  const happening = recognition ? 'recognition' : map.sounds.length > 0 ? 'sounds' : 'nothing';
  const drawn = new Map<string, Uint8ClampedArray>();
  let before: Shot | undefined;
  const frames = (which === 'large' && motion ? momentsOf(happening) : [AT_REST]).map((moment) => {
    const key = [moment.age, moment.next, moment.seen].join();
    const pixels = drawn.get(key) ?? drawMoment(moment, before);
    drawn.set(key, pixels);
    before = { moment, pixels };
    return { pixels, ms: moment.ms };
  });
  // Looping would turn someone just recognised back into a blob.
  return { ...size, frames: recognition ? resultFirst(frames) : frames, loops: !recognition };
}

function isFresh(who: MapView['figures'][number]): boolean {
  return who.kind === 'person' && who.fresh;
}

/** The site's name above, and a key to the marks in use below. */
function drawMargins(ink: Raster, site: string, map: MapView, t: DrawOptions['t']): void {
  print(ink, capitals(site), 12, 22, { size: 36, colour: PHOSPHOR, within: 616, glow: true });
  for (const y of [42, LARGE.height - 40]) setArea(ink, pixelOf(FAINT), { x: 10, y, width: 620, height: 2 });
  const y = LARGE.height - 19;
  drawPin(ink, { who: { kind: 'you', x: 0, y: 0 }, at: { x: 24, y } }, 0);
  print(ink, t.plain('map-key'), 42, y, { size: 26, colour: DIM });
  let x = 110;
  for (const mark of MARKS) {
    if (!map.rooms.some(({ marks }) => marks.includes(mark))) continue;
    drawMark(ink, mark, { x, y });
    const name = t.plain(`map-key.${mark}`);
    print(ink, name, x + 17, y, { size: 26, colour: DIM });
    x += widthOf(name, 26) + 50;
  }
}
