import type { Feature } from '../../engine/index.js';
import { underVeil } from '../veil/lineup.js';

export const cursed: Feature = { id: 'cursed', playsIn: underVeil };
