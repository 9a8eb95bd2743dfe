import type { Feature } from '../../engine/index.js';
import { underVeil } from '../veil/lineup.js';
import { lessonDisplay } from './display.js';

/** It has no rules and no state: which lessons a member has read is kept with their seat, in the chat. */
export const lessons: Feature = { id: 'lessons', playsIn: underVeil, hooks: lessonDisplay };
