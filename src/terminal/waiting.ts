import { parseControlId } from '../discord/panel/control-id.js';
import type { Layout } from '../discord/panel/layout.js';
import { SECOND, type Seat } from '../engine/index.js';
import { NOBODY } from '../hunts/seat.js';
import type { Snapshot } from '../hunts/snapshot.js';
import type { SavedHunt } from './saved-hunt.js';
import { controlsOn, linesOn, unmarked } from './screen-text.js';

const STRIDE = SECOND / 4;

export interface Waited {
  /** Lines that came and went, which someone watching the panel would have read. */
  missed: string[];
  /** Why it ended early. */
  stopped?: string;
}

/** What no member should sit through without a chance to act, by member id. */
function plights(snapshot: Snapshot): Map<string, string> {
  const members = snapshot.chat.seats.map(({ memberId }) => memberId).filter((id) => id !== NOBODY);
  return new Map(members.map((id) => [id, plightOf(snapshot, snapshot.seatOf(id))]));
}

function plightOf(snapshot: Snapshot, seat: Seat | undefined): string {
  if (seat === undefined) return 'is out of the hunt';
  const { peril, spirit } = snapshot.view(seat);
  if (spirit) return 'is taken';
  if (!peril) return 'is out of danger';
  return peril.escape ? 'is found' : peril.stalkAt === undefined ? 'is stalked' : 'is warned';
}

function intentsOn(layout: Layout): string[] {
  const enabled = controlsOn(layout).filter(({ disabled }) => !disabled);
  return enabled.map(({ custom_id }) => {
    const id = parseControlId(custom_id ?? '');
    return id?.intent === 'open' ? id.details.join() : `${id?.intent}`;
  });
}

/** Moves the clock, and stops early for a change of phase, a change in any member's danger, or a new kind of control. */
export async function wait(saved: SavedHunt, seat: Seat, ms: number): Promise<Waited> {
  const { hunt } = saved;
  const before = hunt.snapshot;
  let [checked, panel] = [before, hunt.panel(seat)];
  const [were, intents, read] = [plights(before), intentsOn(panel), linesOn(panel)];
  const news = new Map<string, string>();
  let stopped = before.ended ? 'the hunt is over' : undefined;
  let passed = 0;
  while (passed < ms && !stopped) {
    const stride = Math.min(STRIDE, ms - passed);
    await saved.pass(stride);
    passed += stride;
    if (hunt.snapshot === checked) continue;
    [checked, panel] = [hunt.snapshot, hunt.panel(seat)];
    for (const line of linesOn(panel))
      if (!read.includes(line) && !news.has(line))
        news.set(line, `+${passed / SECOND} s ${unmarked(line, hunt.clock.now())}`);
    const changed = [...plights(checked)].find(([id, plight]) => were.get(id) !== plight);
    if (checked.phase !== before.phase) stopped = checked.ended ? 'the hunt is over' : 'the hunt has moved on';
    else if (changed) stopped = `seat ${changed.join(' ')}`;
    else if (intentsOn(panel).some((intent) => !intents.includes(intent))) stopped = 'there is a new control';
  }
  for (const line of linesOn(panel)) news.delete(line);
  return { missed: [...news.values()], stopped: stopped && `Stopped after ${passed / SECOND} s: ${stopped}.` };
}
