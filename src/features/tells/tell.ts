import { type Feature, type Handler, Hook, type StoredSlice } from '../../engine/index.js';
import type { Named } from '../../text/messages.js';

/** The ids that a pack may give as a ghost's tell. */
export const tellIds = new Hook<Named<'tell'>>();

/** A feature that plays only in the hunts of a ghost whose `tell` is its id. */
export function tell(id: Named<'tell'>, hooks: Handler[], state?: StoredSlice): Feature {
  const playsIn: Feature['playsIn'] = ({ ghost }) => ghost.tell === id;
  return { id, secret: true, playsIn, state: state && [state], hooks: [tellIds.add(id), ...hooks] };
}
