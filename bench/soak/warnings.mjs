// A restart begins a stalk's warning again. If every life were shorter than that, no hunt could be played to its end.
import { danger } from '../../dist/src/features/stalk/state.js';
import { until } from '../rig/child.mjs';

const WITHIN_MS = 30_000;

const isWarned = ({ live, finished }) => !finished && live && danger(live.hunt).threat.status === 'warning';

/** Resolves once each warning that is now under way has been seen to end. */
export function outlastWarnings(crews, withinMs = WITHIN_MS) {
  let warned = crews;
  return until(() => {
    warned = warned.filter(isWarned);
    return warned.length === 0;
  }, withinMs);
}
