import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { closeWindow, LARGE_WINDOW } from '../../../src/features/site/picture/draw.js';
import { pinsOf, spotFor } from '../../../src/features/site/picture/figures.js';
import { frameClose, frameWhole, overlap } from '../../../src/features/site/picture/framing.js';
import { sitePicture } from '../../../src/features/site/picture/index.js';
import { Labels } from '../../../src/features/site/picture/labels.js';
import { packagePath } from '../../../src/system/package-path.js';
import { drawn, view } from '../../pictures/pixels.js';
import { CROWDED, large, ROW, spec } from '../../pictures/specs.js';

const framing = frameWhole(ROW, LARGE_WINDOW);
const around = ({ x, y }, reach) => ({ x: x - reach, y: y - reach, width: reach * 2, height: reach * 2 });
/** A patch of each room's floor that no name crosses. */
const [HERE, NEXT, SEEN, PLAN] = ROW.rooms.map(({ x }) => around(framing.point({ x: x + 6, y: 9.5 }), 20));
const UNKNOWN = around({ x: 320, y: 70 }, 20);
const IN_KITCHEN = { x: 15, y: 6 };
const spot = spotFor(IN_KITCHEN, framing);

describe('the fog', () => {
  it('has five layers, each darker than the last', async () => {
    const { last } = await view(spec(large(ROW), { motion: false }));
    const [here, next, seen, plan, unknown] = [HERE, NEXT, SEEN, PLAN, UNKNOWN].map((area) => last.mean(area));
    expect(here.green).toBeGreaterThan(next.green);
    expect(next.green).toBeGreaterThan(seen.green + 10);
    expect(seen.green).toBeGreaterThan(plan.green + 10);
    expect(next.red / next.green).toBeGreaterThan(0.75);
    expect(unknown.green).toBeLessThan(10);
    const wall = around(framing.point({ x: 40, y: 6 }), 8);
    expect(last.count((_red, green) => green > 70, wall)).toBeGreaterThan(5);
  });

  it('tints a room seen before by its temperature', async () => {
    const warmed = { ...ROW, rooms: ROW.rooms.map((room) => ({ ...room, celsius: 19 })) };
    const [cold, warm] = await Promise.all([ROW, warmed].map((map) => view(spec(large(map), { motion: false }))));
    expect(cold.last.mean(SEEN).blue).toBeGreaterThan(cold.last.mean(SEEN).red * 2);
    expect(warm.last.mean(SEEN).red).toBeGreaterThan(warm.last.mean(SEEN).blue * 2);
  });

  it('breathes over 8 to 10 s next door and 15 to 20 s beyond, in few frames', async () => {
    const { frames, duration, loops } = await view(spec(large(ROW)));
    const period = (area) => {
      const levels = frames.map((frame) => frame.mean(area).green);
      const high = (Math.min(...levels) + Math.max(...levels) * 3) / 4;
      expect(Math.max(...levels) - Math.min(...levels)).toBeGreaterThan(8);
      return duration / levels.filter((level, index) => level > high && levels.at(index - 1) <= high).length;
    };
    expect(period(NEXT)).toSatisfy((ms) => ms >= 8000 && ms <= 10_000);
    expect(period(SEEN)).toSatisfy((ms) => ms >= 15_000 && ms <= 20_000);
    expect(frames.length).toBeLessThanOrEqual(10);
    expect(loops).toBe(true);
  });
});

it('leaves nothing old behind where a frame is drawn only in part', async () => {
  const moth = { kind: 'person', name: 'Ảsgjy Moth', colour: '#ff8000', fresh: true, x: 35, y: 6 };
  const busy = { ...ROW, sounds: [{ x: 5, y: 6, loud: true }], figures: [moth] };
  for (const map of [ROW, busy, { ...busy, sounds: [] }, { ...CROWDED, sounds: [], figures: [] }]) {
    const { frames } = await drawn(spec(large(map), { corruption: 1 }));
    const whole = await drawn(spec(large(map), { corruption: 1, motion: false }));
    // At 6 s all has played out and both fogs are half thick, as in the still.
    expect(Buffer.from(frames.at(-5).pixels).equals(Buffer.from(whole.frames[0].pixels))).toBe(true);
  }
});

describe('hearing', () => {
  it('fades white-blue rings over 1.5 s', async () => {
    const { frames } = await view(spec(large({ ...ROW, sounds: [{ x: 35, y: 6, loud: true }] })));
    const { x, y } = spotFor({ x: 35, y: 6 }, framing);
    const below = { x: x - 10, y: y + 33, width: 20, height: 40 };
    const rings = (frame) => frame.count((red, _green, blue) => blue > 35 && blue > red, below);
    expect(rings(frames.find(({ startsAt }) => startsAt === 1200))).toBeGreaterThan(30);
    expect(rings(frames.find(({ startsAt }) => startsAt === 1500))).toBe(0);
  });

  it('shows whoever is unrecognised as a #555566 blob', async () => {
    const { last } = await view(spec(large({ ...ROW, figures: [{ kind: 'blob', ...IN_KITCHEN }] }), { motion: false }));
    const { red, green, blue } = last.mean(around(spot, 4));
    expect(Math.hypot(red - 0x55, green - 0x55, blue - 0x66)).toBeLessThan(8);
  });

  it('turns a blob into their colour over 0.3 s, pulses, and never turns it back', async () => {
    const moth = { kind: 'person', name: 'Moth', colour: '#ff8000', fresh: true, ...IN_KITCHEN };
    const { frames, loops } = await view(spec(large({ ...ROW, figures: [moth] })));
    const at = (ms) => frames.find(({ startsAt }) => startsAt === ms);
    const [first, ...reds] = [0, 20, 100, 200, 300].map(
      (ms) => at(ms)?.mean(around({ x: spot.x, y: spot.y + 6 }, 4)).red,
    );
    // With autoplay off, a client shows the first frame alone.
    expect(first).toBeGreaterThan(230);
    for (const [step, red] of reds.entries())
      expect(Math.abs(red - (0x55 + (step * (255 - 0x55)) / 3))).toBeLessThan(22);
    const beside = around({ x: spot.x - 18, y: spot.y }, 4);
    const halo = [300, 600, 900, 1500].map((ms) => at(ms).mean(beside).red);
    expect(Math.min(halo[0], halo[2])).toBeGreaterThan(Math.max(halo[1], halo[3]) + 20);
    expect(loops).toBe(false);
  });
});

describe('layout', () => {
  const sites = readdirSync(packagePath('content/sites')).flatMap(
    (file) => parse(readFileSync(packagePath('content/sites', file), 'utf8')).sites,
  );

  it.each([
    ['strip', 144],
    ['small', 280],
    ['large-still', 480],
  ])('keeps the %s map a still of one size', async (size, tall) => {
    for (const map of [ROW, CROWDED]) {
      const { width, height, frames } = await view(spec(sitePicture({ size, site: 'Harrow House', map })));
      expect([width, height, frames.length]).toEqual([640, tall, 1]);
    }
  });

  it('sets people in one room side by side', () => {
    const pins = pinsOf(CROWDED.figures, frameClose(CROWDED, closeWindow(280)));
    expect(new Set(pins.map(({ at }) => `${at.x},${at.y}`)).size).toBe(CROWDED.figures.length);
  });

  it.each(sites)('names the rooms of $name without a clash, wherever the player stands', (site) => {
    const doors = site.rooms.flatMap(({ id, exits = [] }) => exits.map((exit) => [id, exit]));
    for (const here of site.rooms) {
      const joined = ({ id }) => doors.some((door) => door.includes(id) && door.includes(here.id));
      const rooms = site.rooms.map((room) => ({
        ...room,
        marks: [],
        layer: room === here ? 'here' : joined(room) ? 'next' : 'seen',
      }));
      const figures = [{ kind: 'you', x: here.x + here.width / 2, y: here.y + here.height / 2 }];
      const map = { rooms, doors, sounds: [], figures };
      const views = [
        [frameWhole(map, LARGE_WINDOW), rooms],
        [frameClose(map, closeWindow(280)), rooms.filter(({ layer }) => layer !== 'seen')],
      ];
      for (const [frame, wanted] of views) {
        const labels = new Labels(frame, pinsOf(figures, frame)).nameRooms(rooms, 26);
        const texts = labels.map(({ lines }) => lines.join(' ').replaceAll('- ', ''));
        expect(texts).toEqual(expect.arrayContaining(wanted.map(({ name }) => name)));
        const clashes = labels.flatMap((a, i) => labels.slice(0, i).map((b) => overlap(a, b)));
        expect(clashes.filter(({ width, height }) => width > 4 && height > 4)).toEqual([]);
      }
    }
  });
});
