import type { Feature } from '../../engine/feature.js';
import { cameraShy } from './camera-shy.js';
import { chosenOne } from './chosen-one.js';
import { falseWarnings } from './false-warnings.js';
import { neverInCompany } from './never-in-company.js';
import { putsOutLights } from './puts-out-lights.js';
import { repeatsSounds } from './repeats-sounds.js';
import { restless } from './restless.js';
import { slowAndWet } from './slow-and-wet.js';
import { throughWalls } from './through-walls.js';
import { throwsThings } from './throws-things.js';

export const tells: Feature[] = [
  throughWalls,
  putsOutLights,
  falseWarnings,
  chosenOne,
  neverInCompany,
  throwsThings,
  cameraShy,
  restless,
  slowAndWet,
  repeatsSounds,
];
