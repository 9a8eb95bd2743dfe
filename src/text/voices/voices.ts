import type { Companion } from '../../features/crew/state.js';
import { MEDIATOR } from './mediator.js';
import { STRATEGIST } from './strategist.js';
import { SURVIVOR } from './survivor.js';
import type { Lines } from './topics.js';

export type { Topic } from './topics.js';

export const VOICES: Record<Companion, Lines> = { strategist: STRATEGIST, mediator: MEDIATOR, survivor: SURVIVOR };
