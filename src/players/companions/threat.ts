import type { PlayerView } from '../../engine/index.js';
import { carries } from '../../features/bag/state.js';
import type { MapRoom } from '../../features/site/map-view.js';
import { explore, isUnseen, knownDistances, nearest, walkTowards } from '../../features/site/tactics.js';
import { crewmates } from '../crewmates.js';
import { type SeatContext, sealed } from '../hooks.js';
import { type Episode, momentOf, type Precaution } from './episodes.js';
import type { Errand } from './hooks.js';

/** What happened on another site counts for this much. */
const ELSEWHERE = 0.4;
/** As many uneventful stalks as this are assumed, so that one bad night is not the whole story. */
const BENEFIT_OF_DOUBT = 4;
/** Leaving the crew to it must be at least this much safer. */
const COST_OF_DESERTION = 0.03;
/** How many doors it will walk to avoid a room where it has always been found. */
const DOORS_FOR_DREAD = 8;
const ODDS = { least: 0.1, most: 0.9 } as const;
export const WITHDRAW = 'Get well away from the ghost';

/** The share of these stalks in which it was found. */
function riskIn(view: PlayerView, episodes: Episode[]): number {
  const weigh = (some: Episode[]): number =>
    some.reduce((sum, { site }) => sum + (site === view.board.site.name ? 1 : ELSEWHERE), 0);
  return weigh(episodes.filter(({ fate }) => fate !== 'unfound')) / (weigh(episodes) + BENEFIT_OF_DOUBT);
}

function alike(context: SeatContext, episodes: Episode[]): Episode[] {
  const shutIn = sealed.first(context) ?? false;
  return episodes.filter((episode) => episode.sealed === shutIn && episode.moment === momentOf(context.view));
}

export function inRoom({ board }: PlayerView, episodes: Episode[], name: string): Episode[] {
  return episodes.filter(({ site, room }) => site === board.site.name && room === name);
}

/** Whoever has the keepsake, or is the last one alive, cannot sit a stalk out. */
function mustCarryOn(view: PlayerView): boolean {
  return crewmates(view).length === 0 || (view.sending !== undefined && carries(view, 'keepsake'));
}

/** Its principles say to wait by a hiding place. It goes right away instead where that has served it better. */
export function precautionFor(context: SeatContext, episodes: Episode[]): Precaution {
  if (mustCarryOn(context.view)) return 'none';
  const tried = (way: Precaution): Episode[] => alike(context, episodes).filter(({ precaution }) => precaution === way);
  const safer = riskIn(context.view, tried('withdraw')) + COST_OF_DESERTION < riskIn(context.view, tried('shelter'));
  return safer ? 'withdraw' : 'shelter';
}

function refuge(view: PlayerView, precaution: Precaution, episodes: Episode[]): MapRoom | undefined {
  const van = nearest(view, (room) => room.van);
  if (van && (precaution === 'withdraw' || view.room.van)) return van;
  const fromBase = precaution === 'withdraw' ? knownDistances(view, view.board.base) : undefined;
  const hidBefore = (room: MapRoom): boolean =>
    inRoom(view, episodes, room.name).some(({ cover }) => cover === 'hidden');
  return nearest(
    view,
    (room) => room.marks.includes('hiding') || (isUnseen(room) && hidBefore(room)),
    (room) =>
      riskIn(view, inRoom(view, episodes, room.name)) * DOORS_FOR_DREAD +
      (room.marks.includes('favourite') ? DOORS_FOR_DREAD : 0) +
      2 * (fromBase?.get(room.id) ?? 0),
  );
}

export function takePrecaution(view: PlayerView, precaution: Precaution, episodes: Episode[]): Errand {
  const room = refuge(view, precaution, episodes);
  const purpose = precaution === 'withdraw' ? WITHDRAW : 'Wait by a hiding place';
  return { purpose, action: room ? walkTowards(view, room.id) : explore(view) };
}

type Mitigation = { kind: 'hide' | 'van' | 'avoid' | 'salt' | 'incense' | 'keep-quiet'; room?: string };

export interface Assessment {
  severity: 'low' | 'raised' | 'high' | 'critical';
  /** Of being found in the next stalk, or in this one, from 0 to 1. */
  probability: number;
  /** Never empty, and the best first. */
  mitigations: Mitigation[];
}

/** What its principles make of each severity, before memory has its say. */
const PRESUMED: Record<Assessment['severity'], number> = { low: 0.05, raised: 0.1, high: 0.2, critical: 0.35 };

function severityOf({ board, mood, sending }: PlayerView): Assessment['severity'] {
  if (board.threat !== 'calm') return 'critical';
  return mood === 'afraid' || sending ? 'high' : mood === 'calm' ? 'low' : 'raised';
}

export function assess(context: SeatContext, episodes: Episode[]): Assessment {
  const { view } = context;
  const severity = severityOf(view);
  const here = riskIn(view, inRoom(view, episodes, view.room.name));
  const remembered = Math.max(here, riskIn(view, alike(context, episodes)));
  const goal = refuge(view, precautionFor(context, episodes), episodes);
  const mitigations: (Mitigation | false | undefined)[] = [
    goal && { kind: goal.van ? 'van' : 'hide', room: goal.name },
    here > 0 && goal?.id !== view.room.id && { kind: 'avoid', room: view.room.name },
    carries(view, 'salt') && { kind: 'salt' },
    carries(view, 'incense') && { kind: 'incense' },
    { kind: 'keep-quiet' },
  ];
  return {
    severity: view.room.van ? 'low' : severity,
    probability: view.room.van ? 0 : 1 - (1 - PRESUMED[severity]) * (1 - remembered),
    mitigations: mitigations.filter((mitigation) => typeof mitigation === 'object'),
  };
}

/** From whether it lived through each hunt that it remembers. With none, the odds are even. */
export function survivalOdds(lived: boolean[]): number {
  const share = (lived.filter(Boolean).length + 1) / (lived.length + 2);
  return Math.min(ODDS.most, Math.max(ODDS.least, share));
}
