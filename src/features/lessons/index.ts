import type { Feature } from '../../engine/index.js';
import { underVeil } from '../veil/lineup.js';

export const lessons: Feature = { id: 'lessons', playsIn: underVeil };
