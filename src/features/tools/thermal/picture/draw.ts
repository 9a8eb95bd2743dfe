import { Dice } from '../../../../engine/dice.js';
import { type DrawOptions, figure } from '../../../../pictures/picture.js';
import { drawBody, placeFigure, poseOf, type Stand } from '../../../../pictures/room/body.js';
import { type Camera, handheld, SHOT } from '../../../../pictures/room/camera.js';
import { flashLit, softened } from '../../../../pictures/room/light.js';
import { castRays } from '../../../../pictures/room/ray-cast.js';
import { type Scene, sceneOf } from '../../../../pictures/room/scene.js';
import { decay } from '../../../../pictures/style/decay.js';
import { type Drawing, still } from '../../../../pictures/style/film.js';
import { capitals, write } from '../../../../pictures/style/lettering.js';
import { clamp, cloud, ease } from '../../../../pictures/style/noise.js';
import { BLACK, BRIGHT, DIM, faded, ICE, PHOSPHOR } from '../../../../pictures/style/palette.js';
import { corners, fill, line, type Point, polygon, wash } from '../../../../pictures/style/shapes.js';
import { blackSurface, clearSurface, cover, pixelsOf, type Surface } from '../../../../pictures/style/surface.js';
import { along, NIGHT_VISION, ramp, toned } from '../../../../pictures/style/tones.js';
import type { Thermal } from '../rules.js';
import type { ThermalImage } from './index.js';

/** A thermal sensor has few pixels. */
const SENSOR = { width: SHOT.width / 2, height: SHOT.height / 2 };

const [COLDEST, WARMEST] = [-12, 28];
/** Five degrees apart. */
const SCALE = ['#f2ffff', '#6fe0ff', '#1673e6', '#0a1f8f', '#12063a', '#6d1080', '#d8452f', '#ffab1f', '#fff7c4'];
const HEAT_TONES = ramp(...SCALE);

const AIR: Record<Thermal, number> = { normal: 19, 'cold-spot': 16, 'deep-cold': 4 };
const FINDING_COLOURS: Record<Thermal, string> = { normal: '#ffd27a', 'cold-spot': '#6fd2ff', 'deep-cold': ICE };

function levelOf(celsius: number): number {
  return clamp((celsius - COLDEST) / (WARMEST - COLDEST));
}

export function draw({ seed, bed, room, celsius, finding }: ThermalImage, { corruption, t }: DrawOptions): Drawing {
  const dice = Dice.seeded(`thermal:${seed}:${room}`);
  const camera = handheld(SENSOR, dice);
  const warmth = warmthOf(sceneOf(bed, room), camera);
  const stand = placeFigure(camera, dice);
  const heart = { x: stand.x, y: stand.y - stand.tall * 0.6 };
  const chill = chillOf(finding, stand, heart, dice);
  const image = toned(SENSOR, finding ? HEAT_TONES : NIGHT_VISION, (x, y) => {
    const above = warmth[y * SENSOR.width + x] ?? 0;
    return finding ? levelOf(AIR[finding] + above - chill(x, y)) : 0.3 + above * 0.065;
  });

  const surface = blackSurface(SHOT);
  cover(surface, image);
  decay(surface, corruption, seed);
  wash(surface, BLACK, 0.92, { x: 0, y: 384 }, { x: 0, y: 270 }, { x: 0, y: 270, width: 640, height: 114 });
  wash(surface, BLACK, 0.8, { x: 0, y: 0 }, { x: 0, y: 70 }, { x: 0, y: 0, width: 640, height: 70 });
  write(surface, capitals(room), 24, 28, { size: 32, colour: PHOSPHOR, within: 560 });
  if (finding) drawFix(surface, { x: heart.x * 2, y: heart.y * 2 }, celsius);
  const colour = finding ? FINDING_COLOURS[finding] : DIM;
  const reading = t.plain('thermal-image.reading', { celsius: figure(celsius) });
  const caption = t.plain(finding ? `thermal-${finding}` : 'thermal-image.no-fix');
  write(surface, reading, 24, 342, { size: 88, colour: finding ? '#ffffff' : PHOSPHOR, within: 300 });
  write(surface, capitals(caption), 616, 348, { size: 60, colour, align: 'right' });
  return still(surface, 12);
}

/** Degrees above the air. Some of the flash's shading is kept, since it is what makes the furniture readable. */
function warmthOf(scene: Scene, camera: Camera): Float32Array {
  const hits = castRays(scene, camera);
  const warmth = flashLit(scene, camera, hits).map((light, at) => {
    const [x, y] = [(at % SENSOR.width) / SENSOR.width, at / SENSOR.width / SENSOR.height];
    const own = hits.materials[hits.surface[at] ?? 0]?.warmth ?? 0;
    return own * 0.9 + (light - 0.36) * 7 + (cloud(x * 3, y * 2) - 0.5) * 2 - (y - 0.5) * 1.5;
  });
  return softened(warmth, SENSOR);
}

/** How many degrees the ghost takes from a pixel. */
type Chill = (x: number, y: number) => number;

function chillOf(finding: Thermal | undefined, stand: Stand, heart: Point, dice: Dice): Chill {
  const drift = dice.uniform(0, 8);
  const pool = (x: number, y: number, radius: number): number => {
    const distance = Math.hypot(x - heart.x, (y - heart.y) * 0.78) / radius;
    return ease(1.25, 0, distance + (cloud(x / 30 + drift, y / 30) - 0.5) * 0.7);
  };
  if (finding === 'cold-spot') return (x, y) => pool(x, y, 58) * 22;
  if (finding !== 'deep-cold') return () => 0;
  const sharp = clearSurface(SENSOR);
  drawBody(sharp, '#ffffff', stand, poseOf(dice));
  const body = clearSurface(SENSOR);
  body.filter = 'blur(1.6px)';
  cover(body, sharp);
  const frost = pixelsOf(body);
  return (x, y) =>
    pool(x, y, 85) * 5 + ((frost[(y * SENSOR.width + x) * 4 + 3] ?? 0) / 255) * (7 + cloud(x / 12, y / 20) * 9);
}

/** The sights on the fix, and the scale with the reading marked on it. */
function drawFix(surface: Surface, { x, y }: Point, celsius: number): void {
  corners(surface, BRIGHT, { x: x - 44, y: y - 44, width: 88, height: 88 }, 16);
  line(surface, BRIGHT, 2, [x - 9, y, x + 9, y]);
  line(surface, BRIGHT, 2, [x, y - 9, x, y + 9]);
  fill(surface, faded(BLACK, 0.85), 599, 69, 20, 206);
  for (let step = 0; step < 50; step++) fill(surface, along(SCALE, 1 - step / 49), 602, 72 + step * 4, 14, 4);
  const mark = 272 - levelOf(celsius) * 200;
  polygon(surface, '#ffffff', [598, mark, 582, mark - 9, 582, mark + 9]);
}
