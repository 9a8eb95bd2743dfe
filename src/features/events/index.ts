import type { Feature } from '../../engine/index.js';
import { underVeil } from '../veil/lineup.js';

export const events: Feature = { id: 'events', playsIn: underVeil };
