import { clamp } from '../style/noise.js';
import { type Camera, project, raysOf } from './camera.js';
import type { Material } from './materials.js';
import { DOOR, type Scene } from './scene.js';
import { axesOf, dot, plus, type Solid, scaled, type Vector } from './solid.js';

/** What each pixel's ray meets first. These loops run a million times a picture, so they allocate nothing. */
export interface RayHits {
  depth: Float32Array;
  /** Three numbers a pixel. */
  normal: Float32Array;
  /** An index into `materials`. */
  surface: Uint16Array;
  materials: Material[];
}

const [WALLS, FLOOR, CEILING, FIRST_SOLID] = [0, 1, 2, 3];
const PASSAGE_LENGTH = 9;

export function castRays(scene: Scene, camera: Camera): RayHits {
  const hits = lookAtSolids(scene, camera);
  addShell(hits, scene, camera);
  return hits;
}

/** The furniture alone, which is all that casts a shadow. */
export function lookAtSolids(scene: Scene, camera: Camera): RayHits {
  const count = camera.width * camera.height;
  const hits = {
    depth: new Float32Array(count).fill(1000),
    normal: new Float32Array(count * 3),
    surface: new Uint16Array(count),
    materials: [scene.walls, scene.floor, scene.ceiling, ...scene.solids.map(({ material }) => material)],
  };
  for (const [index, solid] of scene.solids.entries()) addSolid(hits, solid, FIRST_SOLID + index, camera);
  return hits;
}

function addShell({ depth, normal, surface }: RayHits, scene: Scene, camera: Camera): void {
  const { corner, across, down } = raysOf(camera);
  const [eyeX, eyeY, eyeZ] = camera.eye;
  const doorX = scene.doorX ?? 1000;
  for (let y = 0, at = 0; y < camera.height; y++) {
    for (let x = 0; x < camera.width; x++, at++) {
      const dx = corner[0] + x * across[0] + y * down[0];
      const dy = corner[1] + x * across[1] + y * down[1];
      const dz = corner[2] + x * across[2] + y * down[2];
      let toSide = ((dx > 0 ? scene.width : -scene.width) / 2 - eyeX) / dx;
      let toEnd = (scene.depth - eyeZ) / dz;
      if (Math.abs(eyeX + dx * toEnd - doorX) < DOOR.width / 2 && eyeY + dy * toEnd < DOOR.height) {
        toSide = (doorX + (dx > 0 ? 0.7 : -0.7) - eyeX) / dx;
        toEnd += PASSAGE_LENGTH;
      }
      const toLevel = ((dy > 0 ? scene.height : 0) - eyeY) / dy;
      const nearest = Math.min(Math.abs(toSide), Math.abs(toLevel), toEnd);
      if (nearest >= (depth[at] ?? 0)) continue;
      depth[at] = nearest;
      normal[at * 3] = nearest === toSide ? -Math.sign(dx) : 0;
      normal[at * 3 + 1] = nearest === toLevel ? -Math.sign(dy) : 0;
      normal[at * 3 + 2] = nearest === toEnd ? -1 : 0;
      surface[at] = nearest !== toLevel ? WALLS : dy > 0 ? CEILING : FLOOR;
    }
  }
}

/** Casts the rays within the solid's outline, in axes that make it span -1 to 1. */
function addSolid({ depth, normal, surface }: RayHits, solid: Solid, index: number, camera: Camera): void {
  const axes = axesOf(solid.yaw, solid.roll);
  const u = scaled(axes[0], 2 / solid.size[0]);
  const v = scaled(axes[1], 2 / solid.size[1]);
  const w = scaled(axes[2], 2 / solid.size[2]);
  const local = (vector: Vector): Vector => [dot(vector, u), dot(vector, v), dot(vector, w)];
  const rays = raysOf(camera);
  const [corner, across, down] = [local(rays.corner), local(rays.across), local(rays.down)];
  const eye = local(plus(camera.eye, solid.centre, -1));
  const { left, right, top, bottom } = outline(solid, camera);
  const meet = { box: meetBox, round: meetRound, ball: meetBall }[solid.shape];
  const ray = new Float64Array(3);
  const facing = new Float64Array(3);
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      ray[0] = corner[0] + x * across[0] + y * down[0];
      ray[1] = corner[1] + x * across[1] + y * down[1];
      ray[2] = corner[2] + x * across[2] + y * down[2];
      const at = y * camera.width + x;
      if (!meet(eye, ray, solid.taper, facing, depth, at)) continue;
      const a = facing[0] ?? 0;
      const b = facing[1] ?? 0;
      const c = facing[2] ?? 0;
      const nx = a * u[0] + b * v[0] + c * w[0];
      const ny = a * u[1] + b * v[1] + c * w[1];
      const nz = a * u[2] + b * v[2] + c * w[2];
      const unit = 1 / Math.sqrt(nx * nx + ny * ny + nz * nz);
      surface[at] = index;
      normal[at * 3] = nx * unit;
      normal[at * 3 + 1] = ny * unit;
      normal[at * 3 + 2] = nz * unit;
    }
  }
}

function outline(solid: Solid, camera: Camera): { left: number; right: number; top: number; bottom: number } {
  const [u, v, w] = axesOf(solid.yaw, solid.roll);
  const flare = Math.max(1, solid.taper);
  const points = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => {
    const reach = (axis: 0 | 1 | 2): number => solid.size[axis] * ((bits >> axis) & 1 ? 0.5 : -0.5);
    return project(camera, plus(plus(plus(solid.centre, u, reach(0) * flare), v, reach(1)), w, reach(2) * flare));
  });
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return {
    left: Math.floor(clamp(Math.min(...xs), 0, camera.width)),
    right: Math.ceil(clamp(Math.max(...xs), 0, camera.width)),
    top: Math.floor(clamp(Math.min(...ys), 0, camera.height)),
    bottom: Math.ceil(clamp(Math.max(...ys), 0, camera.height)),
  };
}

/** Each says whether the ray meets the shape sooner than `depth[at]`, and if so records where and facing which way. */
type Meeting = (
  eye: Vector,
  ray: Float64Array,
  taper: number,
  facing: Float64Array,
  depth: Float32Array,
  at: number,
) => boolean;

const meetBox: Meeting = (eye, ray, _taper, facing, depth, at) => {
  let enter = 0;
  let leave = depth[at] ?? 0;
  let face = 0;
  for (let axis = 0; axis < 3; axis++) {
    const inverse = 1 / (ray[axis] || 1e-9);
    const middle = -(eye[axis] ?? 0) * inverse;
    const half = Math.abs(inverse);
    if (middle - half > enter) {
      enter = middle - half;
      face = axis;
    }
    if (middle + half < leave) leave = middle + half;
    if (enter >= leave) return false;
  }
  if (enter === 0) return false;
  for (let axis = 0; axis < 3; axis++) facing[axis] = axis === face ? -Math.sign(ray[axis] ?? 0) : 0;
  depth[at] = enter;
  return true;
};

const meetRound: Meeting = (eye, ray, taper, facing, depth, at) => {
  const dx = ray[0] ?? 0;
  const dy = ray[1] ?? 0;
  const dz = ray[2] ?? 0;
  const slope = (taper - 1) / 2;
  const radius = 1 + slope * (eye[1] + 1);
  const a = dx * dx + dz * dz - slope * slope * dy * dy;
  const b = eye[0] * dx + eye[2] * dz - radius * slope * dy;
  const c = eye[0] * eye[0] + eye[2] * eye[2] - radius * radius;
  let distance = (-b - Math.sqrt(b * b - a * c)) / a;
  const onSide = Math.abs(eye[1] + dy * distance) <= 1;
  if (!onSide) distance = (Math.sign(eye[1]) - eye[1]) / dy;
  if (!(distance > 0 && distance < (depth[at] ?? 0))) return false;
  const x = eye[0] + dx * distance;
  const z = eye[2] + dz * distance;
  const radiusThere = radius + slope * dy * distance;
  if (!onSide && x * x + z * z > radiusThere * radiusThere) return false;
  facing[0] = onSide ? x : 0;
  facing[1] = onSide ? -slope * radiusThere : Math.sign(eye[1]);
  facing[2] = onSide ? z : 0;
  depth[at] = distance;
  return true;
};

const meetBall: Meeting = (eye, ray, _taper, facing, depth, at) => {
  let a = 0;
  let b = 0;
  for (let axis = 0; axis < 3; axis++) {
    a += (ray[axis] ?? 0) * (ray[axis] ?? 0);
    b += (ray[axis] ?? 0) * (eye[axis] ?? 0);
  }
  const distance = (-b - Math.sqrt(b * b - a * (dot(eye, eye) - 1))) / a;
  if (!(distance > 0 && distance < (depth[at] ?? 0))) return false;
  for (let axis = 0; axis < 3; axis++) facing[axis] = (eye[axis] ?? 0) + (ray[axis] ?? 0) * distance;
  depth[at] = distance;
  return true;
};
