import { clamp, cloud, ease } from '../style/noise.js';
import type { Size } from '../style/surface.js';
import { type Camera, raysOf } from './camera.js';
import { NIGHT, PANES, patternAt } from './materials.js';
import { lookAtSolids, type RayHits } from './ray-cast.js';
import { type Scene, WINDOW } from './scene.js';
import { plus, type Vector } from './solid.js';

/** How far right of the lens and above it the flash is held, in metres. This is what throws the hard shadows. */
const FLASH_RIGHT = 0.3;
const FLASH_UP = 0.16;
/** The mean brightness that the camera exposes for, so that a brick cellar reads as well as a tiled ward. */
const METERED = 0.21;

interface Exposure {
  scene: Scene;
  camera: Camera;
  hits: RayHits;
  flash: Vector;
  /** How far the flash sees in each direction. */
  reach: Float32Array;
  light: Float32Array;
}

/** Each pixel's brightness, from 0 to 1, under the flash and the moon. */
export function flashLit(scene: Scene, camera: Camera, hits: RayHits): Float32Array {
  const flash = plus(plus(camera.eye, camera.axes[0], FLASH_RIGHT), camera.axes[1], FLASH_UP);
  const reach = lookAtSolids(scene, { ...camera, eye: flash }).depth;
  const light = new Float32Array(camera.width * camera.height);
  const exposure = { scene, camera, hits, flash, reach, light };
  let total = 0;
  for (let y = 0; y < camera.height; y++) total += lightRow(exposure, y);
  const gain = clamp((METERED * light.length) / total, 0.8, 2.6);
  for (let at = 0; at < light.length; at++) {
    const level = (light[at] ?? 0) * gain;
    light[at] = level / (level + 0.62);
  }
  return softened(light, camera);
}

/** Returns the light that the row gathered. */
function lightRow({ scene, camera, hits, flash, reach, light }: Exposure, y: number): number {
  const { width, height, focalLength, eye } = camera;
  const { corner, across, down } = raysOf(camera);
  const start = plus(corner, down, y);
  const offMiddle = (y / height - 0.52) ** 2;
  let total = 0;
  for (let x = 0, at = y * width; x < width; x++, at++) {
    const depth = hits.depth[at] ?? 1;
    const material = hits.materials[hits.surface[at] ?? 0] ?? NIGHT;
    const px = eye[0] + (start[0] + x * across[0]) * depth;
    const py = eye[1] + (start[1] + x * across[1]) * depth;
    const pz = eye[2] + (start[2] + x * across[2]) * depth;
    const nx = hits.normal[at * 3] ?? 0;
    const ny = hits.normal[at * 3 + 1] ?? 0;
    const nz = hits.normal[at * 3 + 2] ?? 0;
    const u = Math.abs(nx) > 0.7 ? pz : px;
    const v = Math.abs(ny) > 0.7 ? pz : py;
    const grime = cloud(u * 1.3 + 4, v * 0.7 + 1);
    const pale = material.pale * patternAt(material.pattern, u, v) * (0.4 + ease(0.2, 0.7, grime) * 0.75);

    const lx = flash[0] - px;
    const ly = flash[1] - py;
    const lz = flash[2] - pz;
    const square = lx * lx + ly * ly + lz * lz;
    const facing = clamp((lx * nx + ly * ny + lz * nz) / Math.sqrt(square));
    const shift = focalLength / depth;
    const seenX = Math.max(0, (x - FLASH_RIGHT * shift + 0.5) | 0);
    const seenY = Math.min(height - 1, (y + FLASH_UP * shift + 0.5) | 0);
    const lit = (reach[seenY * width + seenX] ?? 0) < depth - 0.04 - 0.14 * (1 - facing) ? 0.16 : 1;
    const aside = x / width - 0.5;
    const offCentre = (aside * aside + offMiddle) * 2.4;
    const beam = 0.04 + 1 / (1 + offCentre * offCentre * 14 + offCentre * 2);
    const past = pz - scene.depth;
    const beyond = past > 0.01 ? 0.4 / (1 + past * past) : 1;
    const returned = pale * (0.25 + facing * 0.75) + material.gloss * ease(0.93, 1.02, facing) * grime * 0.5;
    const moon = ny > 0.5 ? pale * moonAt(scene, px, py, pz) : 0;

    let level = ((returned * lit * beam * beyond * 50) / (9 + square) + moon) * openness(hits.depth, x, y, camera);
    if (material === PANES) level = 0.1 + grime * grime * 1.8;
    if (material === NIGHT) level = 0.01 + 0.16 * cloud(u / 7, v / 3) * ease(12, 0, py);
    light[at] = level;
    total += level;
  }
  return total;
}

function moonAt({ windowX, depth }: Scene, x: number, y: number, z: number): number {
  if (windowX === undefined) return 0;
  const run = depth - z;
  const across = (x + run * windowX * 0.3 - windowX) / WINDOW.width + 0.5;
  const up = (y + run * 0.8 - WINDOW.sill) / WINDOW.height;
  if (across < 0 || across > 1 || up < 0 || up > 1) return 0;
  return 0.7 * ease(0.47, 0.38, Math.abs(((across * 3) % 1) - 0.5)) * ease(0.49, 0.44, Math.abs(((up * 2) % 1) - 0.5));
}

/** Darkens creases. Across a flat surface the inverse of depth is linear, so any bend in it is a corner. */
function openness(depth: Float32Array, x: number, y: number, { width, height }: Size): number {
  const at = y * width + x;
  const here = depth[at] ?? 1;
  const radius = 2 + ((x * 3 + y * 5) & 3) * 2;
  const sideways = Math.min(radius, x, width - 1 - x);
  const upright = Math.min(radius, y, height - 1 - y) * width;
  const flat = here / (depth[at - sideways] ?? 1) + here / (depth[at + sideways] ?? 1) - 2;
  const tall = here / (depth[at - upright] ?? 1) + here / (depth[at + upright] ?? 1) - 2;
  return 1 - clamp(flat * 14, 0, 0.3) - clamp(tall * 14, 0, 0.3);
}

/** A slight blur, as cheap anti-aliasing. */
export function softened(levels: Float32Array, { width, height }: Size): Float32Array {
  const soft = levels.slice();
  for (let at = width; at < width * (height - 1); at++) {
    const around =
      (levels[at - 1] ?? 0) + (levels[at + 1] ?? 0) + (levels[at - width] ?? 0) + (levels[at + width] ?? 0);
    soft[at] = (levels[at] ?? 0) * 0.52 + around * 0.12;
  }
  return soft;
}
