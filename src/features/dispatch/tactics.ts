import { type Action, type Handler, SECOND } from '../../engine/index.js';
import { remarks } from '../../players/companions/hooks.js';
import { humanSeated } from '../../players/crewmates.js';
import { overridingStep, presses, type SeatContext, stalkStep } from '../../players/hooks.js';
import { repack } from '../habits/tactics.js';
import { SEARCH_TIME } from '../hiding/search.js';
import { conclude } from '../journal/tactics.js';
import { radioCall } from '../radio/rules.js';
import { move } from '../site/rules.js';
import { walkTowards } from '../site/tactics.js';
import { survive } from '../stalk/tactics.js';
import type { PerilView } from '../stalk/view.js';
import { emfOf } from '../tools/emf/rules.js';
import { boltRoom, flareLights, sweep } from './power.js';
import { leaveDesk, postCompanion, takeDesk } from './seat.js';
import { guide } from './tactics/calm.js';
import { defend } from './tactics/stalk.js';

declare module '../../players/hooks.js' {
  interface Quirks {
    /** At the desk it only votes, and goes in when it must. */
    idleDesk?: boolean;
  }
}

/** From this EMF, it is a room or two away. */
const NEARING = 3;
/** With less of a search left than this, answering it comes before calling. */
const TIME_TO_ANSWER = 4 * SECOND;

function workDesk(context: SeatContext): Action | 'wait' | undefined {
  const { view, board, quirks } = context;
  const { desk } = view;
  if (!desk) {
    if (board.dispatch?.posted !== view.seat || view.spirit || board.threat !== 'calm') return undefined;
    return view.journey ? 'wait' : (walkTowards(view, board.base) ?? takeDesk());
  }
  const [door] = view.room.doors;
  if (board.dispatch?.alone) return door && board.threat === 'calm' ? move({ room: door.id }) : 'wait';
  const paperwork = (!view.companion || !humanSeated(view)) && conclude(context);
  if (quirks.idleDesk) return paperwork || 'wait';
  if (board.threat !== 'calm') return defend(context, desk) ?? 'wait';
  return guide(context, desk) || paperwork || repack(context) || 'wait';
}

/** The desk cannot see who has run out of breaths and throws, or whose hiding place is blown. */
function callForHelp({ view, board }: SeatContext, peril: PerilView): Action | false {
  if (!view.mayCall?.some(({ id }) => id === 'help') || peril.escape || !view.hiding) return false;
  const [{ posture }, { breaths, throws, search }] = [peril, view.hiding];
  const hidden = posture.status === 'hidden' && !posture.blown;
  if (search) {
    const answered = { listening: breaths > 0, rummaging: throws > 0, passing: true }[search.manner];
    const safe = search.holding || search.thrown || (hidden && search.manner === 'passing');
    const timeForBoth = search.until - board.now > TIME_TO_ANSWER;
    const said = board.calls?.some(
      ({ kind, at }) => ['trapped', 'flat'].includes(kind) && board.now - at < SEARCH_TIME,
    );
    return !safe && !said && (timeForBoth || !answered) && radioCall({ call: 'help' });
  }
  const needed = !(hidden && breaths > 0 && throws > 0) && emfOf(view) >= NEARING && !survive(view, peril);
  const called = board.calls?.some(({ seat, at }) => seat === view.seat && at >= peril.since);
  return needed && !called && radioCall({ call: 'help' });
}

export const dispatchTactics: Handler[] = [
  presses.add({ actions: [takeDesk, postCompanion], path: ['desk'] }),
  presses.add({ actions: [leaveDesk], path: ['more'] }),
  presses.add({ actions: [flareLights, boltRoom, sweep], kind: 'tool' }),
  overridingStep.add(workDesk),
  stalkStep.add(callForHelp),
  remarks.add(({ view: { desk }, board }) => [
    desk && board.dispatch?.alone && { topic: 'going-in', news: true },
    desk && { topic: 'desk', news: true },
  ]),
];
