import { type Player, type Scene, SECOND, type Stage } from '../../engine/index.js';
import { hasRoomFor, pocket } from '../bag/state.js';
import { isInvestigating } from '../ballot/state.js';
import type { Test } from '../habits/content.js';
import { type Meeting, meet, witness } from '../habits/meeting.js';
import { makeNoise, PROVOKES } from '../hearing/rules.js';
import { BREATHS, hider, THROWS } from '../hiding/state.js';
import { readingsArePrivate, wordsToDrawOut } from '../journal/evidence.js';
import { knows, learn } from '../talk/state.js';
import { keepGhostFor, moveGhost, withdraw } from '../wander/rules.js';
import type { Choice, Effect } from './content.js';
import { eventOutcome } from './state.js';
import { isResting, provoke, soothe } from './temper.js';

export const ANGERS = 20;
/** More than kit and less than bare hands, since it costs no waiting and uses nothing up. */
export const TEST_PROVOKES = 20;
export const STAYS = 45 * SECOND;
const LINGERS = 20 * SECOND;
const WITHDRAWS_DOORS = 2;
/** A player can hold this many more breaths or throws than they set out with. */
const SPARE = 1;

interface Working {
  /** Whether it would change anything. */
  matters?(stage: Stage, player: Player): boolean;
  apply(scene: Scene, player: Player): void;
}

function charge(kind: 'breaths' | 'throws', by: number, usual: number): Working {
  const after = (player: Player): number => hider(player)[kind] + by;
  return {
    matters: (_stage, player) => after(player) >= 0 && after(player) <= usual + SPARE,
    apply: (_scene, player) => Object.assign(hider(player), { [kind]: after(player) }),
  };
}

function comeIn(scene: Scene, { room }: Player): void {
  if (scene.hunt.ghost.room !== room) moveGhost(scene, room);
  keepGhostFor(scene, LINGERS);
}

function crash(scene: Scene, player: Player): void {
  makeNoise(scene, player, 'crash', 'loud');
  if (isResting(scene.hunt)) provoke(scene, PROVOKES.loud);
}

const WORKINGS: Record<Effect, Working> = {
  angers: { apply: (scene) => provoke(scene, ANGERS) },
  calms: { apply: soothe },
  noise: { apply: crash },
  stays: { matters: ({ hunt }) => isInvestigating(hunt), apply: (scene) => keepGhostFor(scene, STAYS) },
  'comes-in': { matters: ({ hunt }, { room }) => hunt.ghost.room !== room, apply: comeIn },
  withdraws: { apply: (scene, { room }) => withdraw(scene, room, WITHDRAWS_DOORS) },
  'gain-breath': charge('breaths', 1, BREATHS),
  'lose-breath': charge('breaths', -1, BREATHS),
  'gain-throw': charge('throws', 1, THROWS),
  'lose-throw': charge('throws', -1, THROWS),
  'hiding-places': {
    matters: (_stage, player) => !knows(player, 'site.hiding'),
    apply: (scene, player) => learn(scene, player, 'site.hiding', 'observation'),
  },
  'favourite-room': {
    matters: ({ hunt }, player) => isInvestigating(hunt) && !knows(player, 'ghost.favourite'),
    apply: (scene, player) => learn(scene, player, 'ghost.favourite', 'observation'),
  },
};

const matters = (stage: Stage, player: Player, effect: Effect): boolean =>
  WORKINGS[effect].matters?.(stage, player) ?? true;

/** The player can pay its price, and has a use for what it gives. */
export function isTrade(stage: Stage, player: Player, { effects, item, test }: Choice): boolean {
  // Where readings are few, no chance meeting uses one up.
  if (test && readingsArePrivate(stage)) return false;
  if (test && (!isInvestigating(stage.hunt) || wordsToDrawOut.apply(0, stage) > 0)) return false;
  return (!item || hasRoomFor(stage, player, item)) && effects.every((effect) => matters(stage, player, effect));
}

function tryGhost(scene: Scene, player: Player, test: Test): Meeting {
  comeIn(scene, player);
  provoke(scene, TEST_PROVOKES);
  const meeting = meet(scene, test, player.room);
  witness(scene, player, meeting);
  return meeting;
}

export function carryOut(scene: Scene, player: Player, choice: Choice): void {
  const { test } = choice;
  // Something may have changed since it was offered, such as a crewmate filling the player's bag.
  const effects = choice.effects.filter((effect) => matters(scene, player, effect));
  const item = choice.item && hasRoomFor(scene, player, choice.item) ? choice.item : undefined;
  const habit = test && tryGhost(scene, player, test).habit;
  const temper: Effect[] = test ? [habit === 'sits-with-candle' ? 'calms' : 'angers'] : [];
  for (const effect of effects) WORKINGS[effect].apply(scene, player);
  if (item) pocket(scene, player, item);
  const line = (habit && choice.habits?.[habit]) ?? choice.outcome;
  eventOutcome.give(player, { line, effects: [...temper, ...effects], item, test, habit });
}
