import { addOnce, field, huntState } from '../../engine/index.js';
import { traces } from '../site/state.js';
import { ghostEnters } from '../stalk/hooks.js';
import { tell } from './tell.js';

const scorched = huntState('scorches', { rooms: field.ids });
const scorch = ghostEnters.add(({ hunt }, room) => addOnce(scorched(hunt).rooms, room));
const soot = traces.add(({ hunt }, room) => scorched(hunt).rooms.includes(room) && 'trace-soot');

export const scorches = tell('scorches', [scorch, soot], scorched);
