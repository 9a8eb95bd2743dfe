// A restart begins a warning again, and holds a stalking ghost still for as long. If every life were shorter than that,
// no hunt could be played to its end, and no hiding place would be searched.
import { danger } from '../../dist/src/features/stalk/state.js';
import { until } from '../rig/child.mjs';

/** A warning and a stalk on Standard. */
const WITHIN_MS = 55_000;

const isStalked = ({ live, finished }) =>
  !finished && live && live.hunt.phase.status !== 'ended' && danger(live.hunt).threat.status !== 'calm';

/** Resolves once each warning or stalk that is now under way has been seen to give way to calm. */
export function outlastStalks(crews, withinMs = WITHIN_MS) {
  let stalked = crews;
  return until(() => {
    stalked = stalked.filter(isStalked);
    return stalked.length === 0;
  }, withinMs);
}
