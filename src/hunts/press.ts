import type { SurvivalMemory } from '../archive/records.js';
import type { Action, RefusalReason } from '../engine/action.js';
import type { QuietCue } from '../engine/cues.js';
import type { Seat } from '../engine/hunt.js';
import type { Pack } from '../engine/pack.js';
import type { HuntEvent } from '../engine/scene.js';
import type { HuntTime } from '../engine/time.js';
import { leave } from '../features/crew/rules.js';
import type { Companion } from '../features/crew/state.js';
import { member } from '../features/crew/state.js';
import { game } from '../features/index.js';
import type { LiveHunt } from './live-hunt.js';
import { type Comfort, type LiveSeat, NOBODY, newSeat, type PanelHandle, type Screen } from './seat.js';

/** One thing that a member or a companion does to a hunt. Every part is optional: with none, it only brings the hunt up to date. */
export interface Press {
  memberId: string;
  /** Set, with NOBODY as the member, when a companion acts. */
  companion?: Companion;
  /** What the time should be. If the hunt's clock has stood still, the action is refused. */
  due?: HuntTime;
  briefing?: string[];
  lessons?: SurvivalMemory[];
  action?: Action;
  /** The seat's count of spending actions when the button was drawn. */
  spent?: number;
  /** The screen to open, unless the action is refused. */
  screen?: Screen;
  comfort?: Partial<Comfort>;
  muted?: boolean;
  panel?: PanelHandle;
}

export type PressRefusal = RefusalReason | 'repeat' | 'in-another-hunt';

export interface Revision {
  live: LiveHunt;
  events: HuntEvent[];
  refusal?: PressRefusal;
}

const SCREEN_CUES: Partial<Record<Screen['name'], QuietCue>> = { thing: 'target', journal: 'journal', bag: 'bag' };

function withSeat(live: LiveHunt, seat: Seat, seated: LiveSeat): LiveHunt {
  const seats = [...live.seats];
  seats[seat] = seated;
  return { ...live, seats };
}

function playAction(live: LiveHunt, seat: Seat, press: Press, pack: Pack): Revision {
  const { action, spent } = press;
  if (!action) return { live, events: [] };
  if (live.hunt.now < (press.due ?? 0)) return { live, events: [], refusal: 'too-soon' };
  const player = live.hunt.players[seat];
  const repeated = game.spends(action) && spent !== undefined && spent !== player?.spent;
  if (repeated && player && live.hunt.phase.status !== 'ended') return { live, events: [], refusal: 'repeat' };
  const outcome = game.step(live.hunt, seat, action, pack);
  if (outcome.kind === 'refused') return { live, events: [], refusal: outcome.reason };
  const { hunt } = outcome;
  // An action can seat companions as well as its own player.
  const seats = hunt.players.map((_, index) => live.seats[index] ?? newSeat(index === seat ? press.memberId : NOBODY));
  return { live: { ...live, hunt, seats }, events: outcome.events.filter((event) => isWelcome(live, event)) };
}

/** The voice channel is shared, so the archive's decay is heard only if nobody has turned it down. */
function isWelcome({ seats }: LiveHunt, event: HuntEvent): boolean {
  return (
    event.kind !== 'cue' || event.cue.kind !== 'murmur' || seats.every(({ comfort }) => comfort.corruption === 'full')
  );
}

function seatFor({ seats, hunt }: LiveHunt, { memberId, companion }: Press): Seat {
  const known = companion
    ? hunt.players.findIndex((player) => member(player).companion === companion)
    : seats.findIndex((seated) => seated.memberId === memberId);
  return known === -1 ? seats.length : known;
}

export function applyPress(before: LiveHunt, press: Press, pack: Pack): Revision {
  const seat = seatFor(before, press);
  const { live, events, refusal } = playAction(before, seat, press, pack);
  if (live.hunt.players[seat]?.attendance !== 'present') {
    const left = press.action !== undefined && !refusal;
    return { live, events, refusal: left ? undefined : (refusal ?? 'not-seated') };
  }
  const seated = before.seats[seat] ?? newSeat(press.memberId);
  const screen = refusal ? undefined : press.screen;
  const cue = screen && screen.name !== seated.screen.name ? SCREEN_CUES[screen.name] : undefined;
  return {
    live: withSeat({ ...live, muted: press.muted ?? live.muted, lessons: press.lessons }, seat, {
      ...seated,
      screen: screen ?? seated.screen,
      screenOpenedAt: screen ? live.hunt.now : seated.screenOpenedAt,
      comfort: { ...seated.comfort, ...press.comfort },
      panel: press.panel ?? seated.panel,
      briefing: press.briefing ?? seated.briefing,
    }),
    events: cue ? [...events, { kind: 'cue', cue: { kind: cue } }] : events,
    refusal,
  };
}

export function forgetMember(before: LiveHunt, memberId: string, pack: Pack): Revision {
  const { live, events } = applyPress(before, { memberId, action: leave() }, pack);
  const seats = live.seats.map((seated) => (seated.memberId === memberId ? newSeat(NOBODY) : seated));
  const seat = live.seats.findIndex((seated) => seated.memberId === memberId);
  return { live: { ...live, seats, hunt: seat === -1 ? live.hunt : game.forget(live.hunt, seat, pack).hunt }, events };
}
