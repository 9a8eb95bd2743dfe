import { addOnce, field, huntState } from '../../engine/index.js';
import { darkened } from '../site/state.js';
import { ghostEnters } from '../stalk/hooks.js';
import { tell } from './tell.js';

const unlit = huntState('puts-out-lights', { rooms: field.ids });
const putOut = ghostEnters.add(({ hunt }, room) => addOnce(unlit(hunt).rooms, room));
const stayOut = darkened.add(({ hunt }, room) => unlit(hunt).rooms.includes(room));

export const putsOutLights = tell('puts-out-lights', [putOut, stayOut], unlit);
