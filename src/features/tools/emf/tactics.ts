import type { Handler } from '../../../engine/index.js';
import { remarks } from '../../../players/companions/hooks.js';
import { humanInRoom } from '../../../players/crewmates.js';
import { looked, perPlayer, towardsGhost } from '../../../players/hooks.js';
import { isConclusive } from '../../journal/tactics.js';
import { emfOf } from './rules.js';
import { Tracker } from './tactics/tracker.js';

const tracker = perPlayer(() => new Tracker());

export const emfTactics: Handler[] = [
  looked.add((context) => {
    const { view, board } = context;
    if (view.peril || view.notice?.kind === 'slipped') tracker(context).forget();
    if (!view.peril && !view.spirit && board.threat === 'calm') tracker(context).note(view);
  }),
  towardsGhost.add((context) => tracker(context).approach(context.view)),
  remarks.add((context) => {
    const { view, board } = context;
    const alone = board.phase.status === 'investigation' && emfOf(view) === 5 && !humanInRoom(view);
    return [alone && !isConclusive(context) && { topic: 'near', about: view.room.name, occasion: board.round }];
  }, 50),
];
