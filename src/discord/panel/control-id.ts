import type { Seat } from '../../engine/index.js';

/** The version of the id's layout: `h1:hunt:seat:spent:intent:details…`. It holds no secret, and outlives a restart. */
export const HUNT_CONTROL = 'h1';

const CONTROL_ID = new RegExp(`^${HUNT_CONTROL}:([\\w-]{1,32}):(?:(\\d{1,2}):(\\d{1,6})|:):(.+)$`);

export interface ControlId {
  huntId: string;
  /** Both are absent on the board, which belongs to everyone. */
  seat?: Seat;
  spent?: number;
  intent: string;
  details: string[];
}

/** `again` and `help` need no running hunt. `none` is for a disabled control that only holds a place. */
type Intent = { intent: string } | 'panel' | 'join' | 'again' | 'help' | 'none';

export type IdFor = (intent: Intent, ...details: (string | number)[]) => string;

export function controlIds(huntId: string, owner?: { seat: Seat; spent: number }): IdFor {
  const prefix = [HUNT_CONTROL, huntId, owner?.seat, owner?.spent].join(':');
  return (control, ...details) =>
    [prefix, typeof control === 'string' ? control : control.intent, ...details].join(':');
}

export function parseControlId(customId: string): ControlId | undefined {
  const match = CONTROL_ID.exec(customId);
  if (!match) return undefined;
  const [, huntId = '', seat, spent, rest = ''] = match;
  const [intent = '', ...details] = rest.split(':');
  return seat === undefined
    ? { huntId, intent, details }
    : { huntId, seat: Number(seat), spent: Number(spent), intent, details };
}
