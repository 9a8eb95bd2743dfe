import { living, type Player, preferring, type Stage } from '../../engine/index.js';
import { testsParting } from '../habits/content.js';
import { ghostsFitting } from '../journal/rules.js';
import { isDark } from '../site/state.js';
import { type GhostEvent, testOf } from './content.js';
import { isTrade } from './effects.js';
import { diceFor, eventCalled, haunting } from './state.js';

export function othersWith({ hunt }: Stage, { seat, room }: Player): Player[] {
  return living(hunt).filter((other) => other.seat !== seat && other.room === room);
}

/** A test that the Journal shows to be useless would leave only one choice. */
function couldTell(stage: Stage, event: GhostEvent): boolean {
  const [test, left] = [testOf(event), ghostsFitting(stage)];
  return !test || left.length < 2 || testsParting(left).includes(test);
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
  const useful = preferring(fresh, (event) => couldTell(stage, event));
  const varied = preferring(useful, (event) => !offered.some((test) => test === testOf(event)));
  return varied.length > 0 ? diceFor(hunt, `draw:${drawn.length}`).pick(varied) : undefined;
}
