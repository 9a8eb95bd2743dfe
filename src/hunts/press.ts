import type { SurvivalMemory, TrackRecord } from '../archive/records.js';
import type { Action, HuntEvent, HuntTime, Pack, QuietCue, RefusalReason, Seat } from '../engine/index.js';
import { leave } from '../features/crew/rules.js';
import { type Companion, member } from '../features/crew/state.js';
import { game } from '../features/index.js';
import { isCalm } from '../features/stalk/state.js';
import type { LiveHunt } from './live-hunt.js';
import { type Destination, navigate } from './navigation.js';
import { type Comfort, type LiveSeat, NOBODY, newSeat, type PanelHandle, type Screen } from './seat.js';
import { taughtBy } from './taught.js';

/** One thing that a member does to a hunt. With no other part, it only brings the hunt up to date. */
export interface Press {
  memberId: string;
  action?: Action;
  /** Played in the same commit, if `action` is taken. Nobody is told if this one is refused. */
  sequel?: Action;
  /** The seat's count of spending actions when the button was drawn. */
  spent?: number;
  /** Its screen had only just changed, so the finger may have been meant for whatever was there before. */
  unseen?: boolean;
  /** Where it leads, unless the action is refused. */
  screen?: Destination;
  comfort?: Partial<Comfort>;
  record?: TrackRecord;
  muted?: boolean;
  panel?: PanelHandle;
}

export interface CompanionTurn {
  companion: Companion;
  /** What the time should be. If the hunt's clock has stood still, the action is refused. */
  due?: HuntTime;
  action?: Action;
  briefing?: string[];
  lessons?: SurvivalMemory[];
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

function refuse(live: LiveHunt, refusal: PressRefusal): Revision {
  return { live, events: [], refusal };
}

function play(live: LiveHunt, seat: Seat, memberId: string, action: Action | undefined, pack: Pack): Revision {
  if (!action) return { live, events: [] };
  const outcome = game.step(live.hunt, seat, action, pack);
  if (outcome.kind === 'refused') return refuse(live, outcome.reason);
  const { hunt } = outcome;
  // An action can seat companions as well as its own player.
  const seats = hunt.players.map((_, index) => live.seats[index] ?? newSeat(index === seat ? memberId : NOBODY));
  return { live: { ...live, hunt, seats }, events: outcome.events.filter((event) => isWelcome(live, event)) };
}

/** The voice channel is shared, so the archive's decay is heard only if nobody has turned it down. */
function isWelcome({ seats }: LiveHunt, event: HuntEvent): boolean {
  const murmur = event.kind === 'cue' && event.cue.kind === 'murmur';
  return !murmur || seats.every(({ comfort }) => comfort.corruption === 'full');
}

/** Why a press should only redraw the panel, whatever the rules would make of it. */
function accident({ hunt }: LiveHunt, seat: Seat, { action, spent, unseen }: Press): PressRefusal | undefined {
  const [player, rule] = [hunt.players[seat], action && game.ruleFor(action)];
  if (!rule || player?.attendance !== 'present' || hunt.phase.status === 'ended') return undefined;
  if (rule.spends && spent !== undefined && spent !== player.spent) return 'repeat';
  return unseen && !(rule.quick || (rule.urgent && !isCalm(hunt))) ? 'unseen' : undefined;
}

export function applyPress(before: LiveHunt, press: Press, pack: Pack): Revision {
  const { memberId, action } = press;
  const known = before.seats.findIndex((seated) => seated.memberId === memberId);
  const seat = known === -1 ? before.seats.length : known;
  const ignored = accident(before, seat, press);
  const played = ignored ? refuse(before, ignored) : play(before, seat, memberId, action, pack);
  const { events, refusal } = played;
  const { live } = refusal ? played : play(played.live, seat, memberId, press.sequel, pack);
  if (live.hunt.players[seat]?.attendance !== 'present') return action ? played : refuse(live, 'not-seated');
  const seated = before.seats[seat] ?? newSeat(memberId);
  const moved = !refusal && (action || press.screen) ? navigate(seated, press.screen, live.hunt.now) : seated;
  const cue = moved.screen.name !== seated.screen.name ? SCREEN_CUES[moved.screen.name] : undefined;
  return {
    live: withSeat({ ...live, muted: press.muted ?? live.muted }, seat, {
      ...moved,
      barred: undefined,
      record: seated.record ?? press.record,
      // Only a panel's controls carry `spent`.
      taught: refusal || press.unseen || press.spent === undefined ? seated.taught : taughtBy(before, seat, pack),
      comfort: press.comfort ? { ...seated.comfort, ...press.comfort } : seated.comfort,
      panel: press.panel ?? seated.panel,
    }),
    events: cue ? [...events, { kind: 'cue', cue: { kind: cue } }] : events,
    refusal,
  };
}

export function applyTurn(before: LiveHunt, turn: CompanionTurn, pack: Pack): Revision {
  const { companion, due = 0, action, lessons } = turn;
  const seat = before.hunt.players.findIndex((player) => member(player).companion === companion);
  const seated = before.seats[seat];
  if (!seated || before.hunt.players[seat]?.attendance !== 'present') return refuse(before, 'not-seated');
  const played =
    action && before.hunt.now < due ? refuse(before, 'too-soon') : play(before, seat, NOBODY, action, pack);
  const briefing = turn.briefing ?? seated.briefing;
  return { ...played, live: withSeat({ ...played.live, lessons }, seat, { ...seated, briefing }) };
}

/** They keep their place on the record, and their panel, on which they are told. */
export function barMember(before: LiveHunt, memberId: string, pack: Pack): Revision {
  const left = applyPress(before, { memberId, action: leave() }, pack);
  if (left.refusal) return left;
  const seats = left.live.seats.map((seated) => (seated.memberId === memberId ? { ...seated, barred: true } : seated));
  return { ...left, live: { ...left.live, seats } };
}

export function forgetMember(before: LiveHunt, memberId: string, pack: Pack): Revision {
  const { live, events } = applyPress(before, { memberId, action: leave() }, pack);
  const seats = live.seats.map((seated) => (seated.memberId === memberId ? newSeat(NOBODY) : seated));
  const seat = live.seats.findIndex((seated) => seated.memberId === memberId);
  return { live: { ...live, seats, hunt: seat === -1 ? live.hunt : game.forget(live.hunt, seat, pack).hunt }, events };
}
