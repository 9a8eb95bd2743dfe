import { ADVANCE, print, printable, widthOf, wrap } from '../../../pictures/style/lettering.js';
import { BRIGHT, ICE, mix } from '../../../pictures/style/palette.js';
import type { Raster } from '../../../pictures/style/raster.js';
import type { Area, Point } from '../../../pictures/style/shapes.js';
import type { Size } from '../../../pictures/style/surface.js';
import { shorten } from '../../../text/format.js';
import type { FogLayer, MapRoom } from '../map-view.js';
import { type Pin, pinArea } from './figures.js';
import { centreOf, type Framing, inset, nearestIn, overlap } from './framing.js';
import { drawMark, MARK_SIZE } from './marks.js';
import { LAYERS } from './walls.js';

const COLOURS: Record<FogLayer, string> = { here: '#ffffff', next: BRIGHT, seen: '#8aebb0', plan: '#74bd90' };
const LEADING = 0.76;
const NAME_SIZE = 24;
/** A size times its squeeze. Below this a phone cannot show the letters, and a name is better spilt or cut. */
const NARROWEST = 17.5;

interface Type {
  size: number;
  squeeze: number;
  colour: string;
}

export interface Label extends Area, Type {
  lines: string[];
}

interface Choice<Option> {
  option: Option;
  total: number;
}

function acreage({ width, height }: Size): number {
  return Math.max(0, width) * Math.max(0, height);
}

function shared(a: Area, b: Area): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return width > 0 && height > 0 ? width * height : 0;
}

function labelAt(centre: Point, lines: string[], size: number, colour: string, squeeze = 1): Label {
  const width = Math.max(...lines.map((text) => widthOf(text, size))) * squeeze + 6;
  const height = lines.length * size * LEADING + 2;
  return { x: centre.x - width / 2, y: centre.y - height / 2, width, height, lines, size, squeeze, colour };
}

export function drawLabel(raster: Raster, { x, y, width, lines, size, squeeze, colour }: Label): void {
  for (const [row, text] of lines.entries()) {
    print(raster, text, x + width / 2, y + (row + 0.5) * size * LEADING, { size, squeeze, colour, align: 'center' });
  }
}

/** Finds each piece of lettering the place where it covers least. Whatever is placed first has first pick. */
export class Labels {
  readonly #framing: Framing;
  readonly #taken: Area[];

  constructor(framing: Framing, pins: Pin[]) {
    this.#framing = framing;
    this.#taken = pins.map(pinArea);
  }

  /** Names the rooms in view, the clearest first. */
  nameRooms(rooms: MapRoom[], largest: number): Label[] {
    const ordered = rooms.toSorted((a, b) => LAYERS.indexOf(b.layer) - LAYERS.indexOf(a.layer));
    return ordered.flatMap((room) => {
      const inside = this.#inView(room);
      if (!inside) return [];
      const name = printable(room.name);
      // An empty room is named across its middle.
      const empty = this.#covered(inside) === 0 && room.marks.length === 0 && room.celsius === undefined;
      let best: Choice<Label> | undefined;
      for (const [size, squeeze] of typesUpTo(largest)) {
        const shrinking = (largest - size) * 40 + (1 - squeeze) * 900;
        // Most names fit at once, and nothing smaller could then do better.
        if (best && shrinking >= best.total) continue;
        const options = this.#roomOptions(name, inside, empty, { size, squeeze, colour: COLOURS[room.layer] });
        best = this.#bestOf(options, (label) => shrinking + misfit(label, name, inside), best);
      }
      return this.#take(best ? [best.option] : []);
    });
  }

  namePeople(pins: Pin[]): (Label & { pin: Pin })[] {
    return pins.flatMap((pin) => {
      if (pin.who.kind !== 'person') return [];
      const lines = [shorten(printable(pin.who.name), 12)];
      const colour = mix(pin.who.colour, '#ffffff', 0.25);
      const aside = widthOf(lines[0] ?? '', NAME_SIZE) / 2 + 15;
      const offsets = [
        [0, 24],
        [aside, 0],
        [-aside, 0],
        [0, -24],
        [aside - 22, 24],
        [22 - aside, 24],
      ] as const;
      const options = offsets.map(([x, y]) => labelAt({ x: pin.at.x + x, y: pin.at.y + y }, lines, NAME_SIZE, colour));
      // In a crowd a name is left out rather than laid over another.
      return this.#take(options.filter((option) => this.#covered(option) < 40)).map((label) => ({ ...label, pin }));
    });
  }

  /** A room's marks and its temperature go round its edge. */
  annotate(raster: Raster, room: MapRoom): void {
    const inside = this.#inView(room);
    if (!inside) return;
    for (const mark of room.marks) {
      const [spot] = this.#take(edgeOf(inside, { width: MARK_SIZE, height: MARK_SIZE }));
      if (spot) drawMark(raster, mark, centreOf(spot));
    }
    if (room.celsius === undefined) return;
    const reading = labelAt(inside, [`${Math.round(room.celsius) + 0}°`], 22, room.celsius < 13 ? ICE : '#ffd27a');
    const free = edgeOf(inside, reading).filter((spot) => this.#covered(spot) === 0);
    for (const spot of this.#take(free)) drawLabel(raster, { ...reading, ...spot });
  }

  #inView(room: MapRoom): Area | undefined {
    const inside = inset(overlap(this.#framing.area(room), this.#framing.window), 2);
    return inside.width >= 24 && inside.height >= 18 ? inside : undefined;
  }

  #roomOptions(name: string, inside: Area, empty: boolean, { size, squeeze, colour }: Type): Label[] {
    const letters = Math.max(3, Math.floor((inside.width - 6) / (size * ADVANCE * squeeze)));
    const whole = wrap(name, letters);
    const hyphenated = whole.flatMap((text) => {
      const half = Math.ceil(text.length / 2);
      return text.length > letters ? [`${text.slice(0, half)}-`, text.slice(half)] : text;
    });
    const cut = whole
      .slice(0, Math.max(1, Math.floor(inside.height / (size * LEADING))))
      .map((text) => shorten(text, letters));
    return [whole, hyphenated, cut].flatMap((lines) => {
      const label = labelAt(centreOf(inside), lines, size, colour, squeeze);
      const slack = Math.max(0, inside.height - label.height);
      const margin = Math.min(7, slack / 2);
      const { window } = this.#framing;
      const allowed = { ...window, width: window.width - label.width, height: window.height - label.height };
      const drops = [margin, 0, slack - margin, slack];
      const tops = empty ? [label.y] : drops.map((drop) => inside.y + drop);
      return tops.map((y) => ({ ...label, ...nearestIn(allowed, { x: label.x, y }) }));
    });
  }

  #covered(area: Area): number {
    const outside = acreage(area) - shared(area, this.#framing.window);
    return Math.round(this.#taken.reduce((sum, other) => sum + shared(area, other), outside));
  }

  /** The first of the cheapest, unless `best` is as cheap. */
  #bestOf<Option extends Area>(
    options: Option[],
    cost: (option: Option) => number,
    best?: Choice<Option>,
  ): Choice<Option> | undefined {
    for (const option of options) {
      const total = this.#covered(option) * 12 + cost(option);
      if (!best || total < best.total) best = { option, total };
    }
    return best;
  }

  /** The option that covers least, if there is one, as a list. */
  #take<Option extends Area>(options: Option[]): Option[] {
    const best = this.#bestOf(options, () => 0);
    if (best) this.#taken.push(best.option);
    return best ? [best.option] : [];
  }
}

function typesUpTo(largest: number): [size: number, squeeze: number][] {
  return [largest, largest - 3, 22, 20].flatMap((size) =>
    [1, 0.9, 0.8].filter((squeeze) => size * squeeze >= NARROWEST).map((squeeze): [number, number] => [size, squeeze]),
  );
}

/** How badly a label gives a room's name: spilt, cut, broken or low down. */
function misfit(label: Label, name: string, inside: Area): number {
  const spilt = acreage(label) - shared(label, inside);
  const cut = Math.max(0, name.length - label.lines.join(' ').replaceAll('- ', '').length);
  const broken = label.lines.some((text) => text.endsWith('-') || text.endsWith('…'));
  return spilt * 1.5 + cut * 260 + (broken ? 1200 : 0) + (label.y - inside.y) * 0.3;
}

/** Places round the inside of an area, from the bottom left. */
function edgeOf(area: Area, { width, height }: Size): Area[] {
  const { x, y, ...room } = inset(area, 3);
  const [right, bottom] = [x + room.width - width, y + room.height - height];
  const lefts = [x, right, x + width, right - width];
  const tops = [bottom, Math.max(y, bottom - height), y];
  return tops.flatMap((top) => lefts.map((left) => ({ x: left, y: top, width, height })));
}
