import type { Dice } from '../../engine/dice.js';
import { clamp } from '../style/noise.js';
import { line, polygon } from '../style/shapes.js';
import type { Surface } from '../style/surface.js';
import { type Camera, project } from './camera.js';

/** Where a figure stands in the picture: its feet, and its height in pixels. */
export interface Stand {
  x: number;
  y: number;
  tall: number;
}

/** A place on the clear floor in the middle of the room, for a figure taller than a person. */
export function placeFigure(camera: Camera, dice: Dice): Stand {
  const [x, z] = [dice.spread(0.8 * (camera.width / camera.height) - 0.6), camera.eye[2] + dice.uniform(3, 3.9)];
  const feet = project(camera, [x, 0, z]);
  const crown = project(camera, [x, dice.uniform(1.95, 2.2), z]);
  const margin = camera.width * 0.3;
  return { x: clamp(feet.x, margin, camera.width - margin), y: feet.y, tall: feet.y - crown.y };
}

/** How far each garment hangs from the floor, and how wide it is there. */
const HEMS = { gown: [0, 14], coat: [17, 12.5], shift: [27, 10.5] } as const;

export interface Pose {
  dress: keyof typeof HEMS;
  head: 'hair' | 'hat' | 'bald';
  headTilt: number;
  lean: number;
  /** How far each arm hangs from the body. */
  arms: [left: number, right: number];
  tatters: number[];
}

export function poseOf(dice: Dice): Pose {
  const dress = dice.pick(['gown', 'coat', 'shift'] as const);
  return {
    dress,
    head: dress === 'gown' ? 'hair' : dice.pick([dress === 'coat' ? 'hat' : 'hair', 'bald'] as const),
    headTilt: dice.sign() * dice.uniform(0.1, 0.55),
    lean: dice.spread(0.06),
    arms: [dice.uniform(0, 5), dice.uniform(0, 5)],
    tatters: Array.from({ length: 14 }, () => dice.uniform()),
  };
}

/** A person whose arms and neck are a little too long. It is drawn 100 units tall, with up as positive. */
export function drawBody(surface: Surface, colour: string, { x, y, tall }: Stand, pose: Pose): void {
  surface.save();
  surface.translate(x, y);
  surface.transform(tall / 100, 0, (pose.lean * tall) / 100, -tall / 100, 0, 0);
  surface.lineCap = 'round';
  surface.lineJoin = 'round';
  for (const [index, side] of [-1, 1].entries()) {
    surface.save();
    surface.scale(side, 1);
    drawHalf(surface, colour, pose, pose.arms[index] ?? 0, pose.tatters.slice(index * 7, index * 7 + 7));
    surface.restore();
  }
  surface.translate(0, 83);
  surface.rotate(pose.headTilt);
  drawHead(surface, colour, pose);
  surface.restore();
}

function drawHalf(surface: Surface, colour: string, { dress }: Pose, out: number, tatters: number[]): void {
  surface.fillStyle = colour;
  surface.beginPath();
  surface.moveTo(-0.5, 85);
  surface.bezierCurveTo(3, 85, 3, 82, 8.5, 80.5);
  surface.bezierCurveTo(12.5, 79.5, 11.5, 74, 8.6, 71);
  surface.bezierCurveTo(8, 66, 5.6, 63, 6.4, 58);
  surface.bezierCurveTo(9, 50, 7.4, 40, 6.4, 29);
  surface.bezierCurveTo(7.2, 20, 5, 10, 5, 3);
  surface.lineTo(7, -0.5);
  surface.lineTo(2.4, 0);
  surface.lineTo(2.4, 28);
  surface.lineTo(0.6, 46);
  surface.lineTo(-0.5, 47);
  surface.fill();
  const [hem, flare] = HEMS[dress];
  const rags = tatters.flatMap((rag, i) => [flare * (1 - i / 5.7), hem + rag * 4 + (i % 2) * 3]);
  polygon(surface, colour, [-0.5, 72, 8, 72, 7.8, 60, 9.4, 46, ...rags]);
  const [elbow, wrist] = [12 + out * 0.6, 13 + out * 1.3];
  const sleeve = dress === 'coat' ? 0.7 : 0;
  const outerArm = [11.2, 78, elbow + 1.7 + sleeve, 60, wrist + 1 + sleeve, 41];
  polygon(surface, colour, [7, 80, ...outerArm, wrist - 1, 41, elbow - 1.7, 59]);
  line(surface, colour, 2.9, [wrist, 41, wrist + 0.2, 38]);
  for (const finger of [-1.5, -0.5, 0.5, 1.4]) {
    const tip = [wrist + finger * 1.4 - 0.6, 29 + Math.abs(finger)];
    line(surface, colour, 0.75, [wrist + finger * 0.7, 38, wrist + finger * 1.5, 33.5, ...tip]);
  }
}

function drawHead(surface: Surface, colour: string, { head, tatters }: Pose): void {
  line(surface, colour, 3.8, [0, -1, 0, 7]);
  surface.fillStyle = colour;
  surface.beginPath();
  surface.moveTo(0, 3.6);
  surface.bezierCurveTo(5.4, 4.5, 7.4, 17, 0, 17);
  surface.bezierCurveTo(-7.4, 17, -5.4, 4.5, 0, 3.6);
  surface.fill();
  if (head === 'hat') polygon(surface, colour, [-9.5, 12.6, 9.5, 12.6, 5, 14.6, 4.2, 19.5, -4.2, 19.5, -5, 14.6]);
  if (head !== 'hair') return;
  for (const [index, strand] of tatters.entries()) {
    const across = (index / 6.5 - 1) * 4.6;
    const tip = [across * 1.4 + strand - 0.5, -1 - strand * 8];
    line(surface, colour, 1.1, [across * 0.5, 16, across, 13, across * 1.25, 6, ...tip]);
  }
}
