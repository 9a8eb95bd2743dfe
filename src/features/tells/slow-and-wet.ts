import { addOnce, field, huntState, SECOND } from '../../engine/index.js';
import { traces } from '../site/state.js';
import { ghostEnters, stepTime } from '../stalk/hooks.js';
import { tell } from './tell.js';

const wet = huntState('slow-and-wet', { rooms: field.ids });

export const slowAndWet = tell(
  'slow-and-wet',
  [
    stepTime.add(() => 6 * SECOND),
    ghostEnters.add(({ hunt }, room) => addOnce(wet(hunt).rooms, room)),
    traces.add(({ hunt }, room) => wet(hunt).rooms.includes(room) && 'trace-wet'),
  ],
  wet,
);
