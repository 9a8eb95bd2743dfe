import { living, type Opening, type Player, preferring, type Stage } from '../../engine/index.js';
import { testsParting } from '../habits/content.js';
import { ghostsFitting } from '../journal/rules.js';
import { metByCrew, metByHost } from '../novelty/met.js';
import { isDark } from '../site/state.js';
import { type GhostEvent, testOf } from './content.js';
import { isTrade } from './effects.js';
import { diceFor, eventCalled, haunting } from './state.js';

/** New events are favoured until the host has met this many, and more with each veiled hunt, so that some last. */
export const RATION = { atFirst: 14, aHunt: 0.7 };

export function pastEvents(opening: Opening): { familiar: string[]; fresh: number } {
  const familiar = [...new Set(metByCrew(opening).flatMap(({ events }) => events))];
  const allowed = Math.floor(RATION.atFirst + RATION.aHunt * (opening.experience ?? 0));
  return { familiar, fresh: allowed - (metByHost(opening)?.events.length ?? 0) };
}

/** New ones while the ration lasts, and then the half that were met longest ago. */
function leastFamiliar({ hunt }: Stage, events: GhostEvent[]): GhostEvent[] {
  const { drawn, familiar, fresh } = haunting(hunt);
  const isNew = (id: string): boolean => !familiar.includes(id);
  const wantsNew = drawn.filter(isNew).length < fresh;
  const favoured = preferring(events, ({ id }) => isNew(id) === wantsNew);
  if (favoured.some(({ id }) => isNew(id))) return favoured;
  const oldestFirst = favoured.toSorted((one, other) => familiar.indexOf(other.id) - familiar.indexOf(one.id));
  return oldestFirst.slice(0, Math.ceil(oldestFirst.length / 2));
}

export function othersWith({ hunt }: Stage, { seat, room }: Player): Player[] {
  return living(hunt).filter((other) => other.seat !== seat && other.room === room);
}

/** A test that the Journal shows to be useless would leave only one choice. */
function thoseThatCouldTell(stage: Stage, events: GhostEvent[]): GhostEvent[] {
  const left = ghostsFitting(stage);
  const parting = testsParting(left);
  return preferring(events, (event) => {
    const test = testOf(event);
    return !test || left.length < 2 || parting.includes(test);
  });
}

function suits(stage: Stage, player: Player, { light, company, bed, choices }: GhostEvent): boolean {
  return (
    (!light || isDark(stage, player.room) === (light === 'dark')) &&
    (!company || othersWith(stage, player).length > 0 === (company === 'together')) &&
    (!bed || bed === stage.site.bed) &&
    choices.every((choice) => isTrade(stage, player, choice))
  );
}

/** It goes only by what the player can see, and never by the ghost's kind. */
export function drawEvent(stage: Stage, player: Player): GhostEvent | undefined {
  const { hunt, pack } = stage;
  const { drawn } = haunting(hunt);
  const fresh = (pack.events ?? []).filter((event) => !drawn.includes(event.id) && suits(stage, player, event));
  const offered = drawn.flatMap((id) => testOf(eventCalled(stage, id)) ?? []);
  const useful = thoseThatCouldTell(stage, fresh);
  const varied = preferring(useful, (event) => !offered.some((test) => test === testOf(event)));
  return varied.length > 0 ? diceFor(hunt, `draw:${drawn.length}`).pick(leastFamiliar(stage, varied)) : undefined;
}
