import type { Feature } from '../../engine/index.js';
import { underVeil } from '../veil/lineup.js';

export const clues: Feature = { id: 'clues', playsIn: underVeil };
