import type { Handler, HuntTime, Player, Stage } from '../../engine/index.js';
import { ambience, boardView, seatView } from '../../engine/index.js';
import { crewmateView } from '../crew/view.js';
import { knownPlaces } from '../site/fog.js';
import type { Mood } from '../talk/content.js';
import { lineText } from '../talk/lines.js';
import { escapeChance, hiddenExposure, stillExposure } from './exposure.js';
import { signShown } from './hooks.js';
import { danger, inDanger, isFound, moodOf, type Posture, peril, threatOf } from './state.js';

declare module '../../engine/view.js' {
  interface BoardView {
    threat: 'calm' | 'warning' | 'stalk';
  }
  interface PlayerView {
    mood: Mood;
    sign?: string;
    signAt: HuntTime;
    peril?: PerilView;
    spirit?: SpiritView;
  }
}

declare module '../crew/view.js' {
  interface CrewView {
    /** When the ghost took them. A mode can count others as taken too. */
    takenAt?: HuntTime;
  }
}

/** A warning or a stalk, for a living player away from the van. Chances are percents, of staying safe. */
export interface PerilView {
  since: HuntTime;
  /** Absent once the stalk has begun. */
  stalkAt?: HuntTime;
  endsAt?: HuntTime;
  posture: Posture;
  places: { id: string; name: string; used: boolean; chance: number }[];
  stillChance: number;
  /** Once found: the chance through each door, and of standing one's ground. */
  escape?: { doors: Record<string, number>; blocked?: string; standing: number };
}

/** Only for the taken. */
export interface SpiritView {
  since: HuntTime;
  ghostRoom: string;
  nextKnockAt?: HuntTime;
}

const TENSION = { calm: 0, uneasy: 1, afraid: 2 } as const;

function perilView(stage: Stage, player: Player): PerilView | undefined {
  const { hunt, layout } = stage;
  const threat = inDanger(stage, player) && danger(hunt).threat;
  if (!threat || threat.status === 'calm') return undefined;
  const { posture, usedPlaces } = peril(player);
  const exits = layout.indoorExits(player.room);
  return {
    since: threat.since,
    stalkAt: threat.status === 'warning' ? threat.stalkAt : undefined,
    endsAt: threat.status === 'stalk' ? threat.endsAt : undefined,
    posture,
    places: knownPlaces(stage, player, player.room).map(({ id, name }) => {
      const used = posture.status === 'hidden' && posture.place === id ? posture.blown : usedPlaces.includes(id);
      return { id, name, used, chance: 100 - hiddenExposure(stage, used) };
    }),
    stillChance: 100 - stillExposure(stage, player),
    escape: isFound(player)
      ? {
          doors: Object.fromEntries(exits.map((exit) => [exit, escapeChance(stage, player, exit)])),
          blocked: exits.find((exit) => exit === hunt.ghost.cameFrom),
          standing: escapeChance(stage, player),
        }
      : undefined,
  };
}

function spiritView({ hunt, layout }: Stage, player: Player): SpiritView | undefined {
  if (!player.taken) return undefined;
  const { takenAt: since = 0, nextKnockAt } = peril(player);
  return { since, ghostRoom: layout.room(hunt.ghost.room).name, nextKnockAt };
}

const signLine = danger.select(({ sign }) => sign);
const signTime = danger.select(({ signAt }) => signAt);

export const stalkViews: Handler[] = [
  boardView.add(({ hunt }) => ({ threat: threatOf(hunt) })),
  crewmateView.add((_stage, player) => ({ takenAt: peril(player).takenAt })),
  seatView.add((stage, player) => {
    const { hunt, layout } = stage;
    const sign = signShown.first(stage) ?? { text: lineText(stage, signLine(hunt)), at: signTime(hunt) };
    return { mood: moodOf(hunt), sign: player.room === layout.van ? undefined : sign.text, signAt: sign.at };
  }),
  seatView.add((stage, player) => ({ peril: perilView(stage, player), spirit: spiritView(stage, player) })),
  ambience.add((sound, { hunt }) => ({
    ...sound,
    tension: threatOf(hunt) === 'stalk' ? 'stalk' : TENSION[moodOf(hunt)],
  })),
];
