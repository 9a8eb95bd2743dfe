import type { Feature, Hunt, Opening, Outcome, Player, Scene, Stage } from '../../engine/index.js';
import { action, crew, Dice, living, opened, preferring, SECOND, settled } from '../../engine/index.js';
import { isInvestigating } from '../ballot/state.js';
import { member } from '../crew/state.js';
import { kit } from '../habits/kit.js';
import { met, showChance } from '../habits/meeting.js';
import { hider } from '../hiding/state.js';
import { worsen } from '../pressure/rules.js';
import { deadlineOf, progress, rounds } from '../rounds/rules.js';
import { isUnfound } from '../sending/rules.js';
import { interrupt } from '../site/state.js';
import { danger, FURY, inCalm, isCalm } from '../stalk/state.js';
import { knows, learn } from '../talk/state.js';
import { furnishings } from '../things/state.js';
import { afterHunts } from '../veil/lineup.js';
import { type CursedObject, curse, OBJECTS, PRICES, WATCH_CALM, warmthAt } from './state.js';

/** In doors, there and back. Any further and it would hardly ever be found. */
const LONGEST_DETOUR = 2;

interface Working {
  /** Whether it has anything left to give this player. */
  helps(hunt: Hunt, player: Player): boolean;
  /** Takes the price, and gives the help. */
  work(scene: Scene, player: Player): void;
}

const testsMet = (hunt: Hunt): number => Object.values(kit(hunt).worn).reduce((sum, times) => sum + times, 0);

const WORKINGS: Record<CursedObject, Working> = {
  mirror: {
    helps: (_hunt, player) => !knows(player, 'ghost.favourite'),
    work(scene): void {
      const { hunt } = scene;
      // Not `agitate`, which would make it free while the ghost is resting.
      const raised = danger(hunt).agitation + (PRICES.mirror * hunt.settings.agitation) / 100;
      danger(hunt).agitation = Math.min(FURY, raised);
      curse(hunt).shown = hunt.ghost.favourite;
      for (const player of crew(hunt)) learn(scene, player, 'ghost.favourite', 'mirror');
    },
  },
  locket: {
    helps: isUnfound,
    work(_scene, player): void {
      hider(player).breaths -= PRICES.locket;
    },
  },
  planchette: {
    helps: isInvestigating,
    work({ hunt }): void {
      worsen(hunt, PRICES.planchette);
      curse(hunt).testsMet = testsMet(hunt);
    },
  },
  watch: {
    helps: () => true,
    work({ hunt }): void {
      rounds(hunt).forfeited += Math.floor(((deadlineOf(hunt) - hunt.now) * PRICES.watch) / SECOND) * SECOND;
      Object.assign(danger(hunt), { agitation: 0, threat: { status: 'calm', restsUntil: hunt.now + WATCH_CALM } });
    },
  },
};

export function obstacleToUsing({ hunt }: Stage, player: Player): Outcome {
  const { object, found, used } = curse(hunt);
  if (!found) return 'not-carried';
  if (used) return 'cursed-spent';
  if (!WORKINGS[object].helps(hunt, player)) return 'cursed-no-use';
  if (!isCalm(hunt)) return 'stalking';
  return object === 'locket' && hider(player).breaths < PRICES.locket ? 'cursed-no-breath' : undefined;
}

/** Once found it is the crew's, as the kit is. */
export const useCursed = action({
  kind: 'use-cursed',
  when: (scene, player) =>
    inCalm(scene, player) ?? (member(player).companion ? 'humans-only' : obstacleToUsing(scene, player)),
  spends: true,
  deed: 'used-cursed',
  rule(scene, player): void {
    const own = curse(scene.hunt);
    own.used = { seat: player.seat, at: scene.hunt.now };
    WORKINGS[own.object].work(scene, player);
  },
});

function hideObject({ hunt, layout }: Scene, { seed }: Opening): void {
  const dice = Dice.seeded(`cursed:${seed}`);
  const { favourite } = hunt.ghost;
  const detour = (room: string): number =>
    layout.doors(layout.van, room) + layout.doors(room, favourite) - layout.doors(layout.van, favourite);
  const rooms = layout.indoors.map(({ id }) => id);
  const aside = preferring(rooms, (room) => detour(room) > 0);
  const near = preferring(aside, (room) => detour(room) <= LONGEST_DETOUR);
  curse.start(hunt, { object: dice.pick(OBJECTS), room: dice.pick(near) });
}

function comeUpon(scene: Scene): void {
  const { hunt } = scene;
  const lying = curse.peek(hunt);
  const finder = !lying.found && living(hunt).find(({ room }) => room === lying.room);
  if (!finder) return;
  curse(hunt).found = { seat: finder.seat, at: hunt.now };
  interrupt(scene, finder, 'sight');
}

/** The locket is only jewellery once the keepsake has been found. */
export function wearerOf(hunt: Hunt): Player | undefined {
  const { object, used } = curse.peek(hunt);
  return object === 'locket' && used && isUnfound(hunt)
    ? living(hunt).find(({ seat }) => seat === used.seat)
    : undefined;
}

function feelLocket(scene: Scene): void {
  const { hunt, layout } = scene;
  const wearer = wearerOf(hunt);
  if (!wearer) return;
  const warmth = warmthAt(layout.doors(wearer.room, furnishings(hunt).keepsakeRoom));
  curse(hunt).felt[wearer.room] = warmth;
  if (warmth !== 'hot') return;
  // Without this, a search before the naming would overlook it.
  learn(scene, wearer, 'ghost.keepsake', 'locket');
  interrupt(scene, wearer, 'sight');
}

/** Only a test that the crew chose counts, so that no chance meeting wastes it. */
function isSteadied({ hunt }: Stage): boolean {
  const before = curse(hunt).testsMet;
  return before !== undefined && testsMet(hunt) > before;
}

export const cursedRules: Feature = {
  id: 'cursed',
  playsIn: afterHunts(2),
  state: [curse],
  actions: [useCursed],
  hooks: [
    opened.add(hideObject),
    settled.add(comeUpon),
    settled.add(feelLocket),
    showChance.add((usual, stage) => (isSteadied(stage) ? 100 : usual), 1),
    met.add((scene) => {
      if (isSteadied(scene)) curse(scene.hunt).testsMet = undefined;
    }),
    progress.add(({ hunt }) => ({ found: Number(curse(hunt).found !== undefined) })),
  ],
};
