import { z } from 'zod';
import type { Difficulty, Feature, Ghost, Hunt, Seat, Stage } from '../../engine/index.js';
import {
  boardView,
  compose,
  field,
  Hook,
  huntState,
  Modifier,
  opened,
  phaseView,
  Query,
  reopened,
} from '../../engine/index.js';
import type { Named } from '../../text/messages.js';
import { ballot, ghostName } from '../ballot/state.js';
import { counted } from '../crew/state.js';
import { noiseReachesGhost } from '../hearing/rules.js';
import { walker } from '../site/state.js';
import { danger } from '../stalk/state.js';
import { furnishings } from '../things/state.js';

declare module '../../engine/view.js' {
  interface BoardView {
    objective: { kind: string; met: boolean };
  }
  interface Ended {
    /** A lobby that never began has none. */
    debrief?: Debrief;
  }
}

export interface Debrief {
  ghost: Ghost;
  named?: string;
  namedId?: string;
  won: boolean;
  durationMs: number;
  favourite: string;
  stalks: number;
  score: Score;
  /** A player who was not on the crew's side, and has a result of their own. */
  apart?: { seat: Seat; won: boolean; score: number };
  /** Seeds the verdict card. */
  decor: number;
}

/** The points for each part, before the multiplier, and their total after it. */
export type Score = Partial<Record<Named<'points'>, number>> & { multiplier: number; total: number };

const POINTS = { name: 500, survivors: 200, objective: 150 };
export const MULTIPLIER: Record<Difficulty, number> = { novice: 1, standard: 1.5, nightmare: 2.5, custom: 1 };

export const goals = huntState('debrief', { objective: z.string().default('every-room'), loud: field.flag });

/** One is drawn for each hunt. */
export const objectives = new Hook<{ id: Named<'objective'>; met(stage: Stage): boolean }>();
export const scoreParts = new Query<[Named<'points'>, number], Stage>();
/** A part that is reckoned from the sum of the others, which it is given. */
export const scoreOnTop = new Query<[Named<'points'>, number], Stage, [number]>();
/** The name was right and was said, though the hunt may not have been won. */
export const provedName = new Query<true, Stage>();
/** The share of the points for a right name that the crew gets. */
export const nameShare = new Modifier<number, Stage>();
export const debriefView = new Query<Partial<Debrief>, Stage>();

export function isWon({ phase }: Hunt): boolean {
  return phase.status === 'ended' && phase.ending === 'solved';
}

export function objectiveMet(stage: Stage): boolean {
  return objectives.all(stage).some(({ id, met }) => id === goals(stage.hunt).objective && met(stage));
}

/** Surviving scores only for a crew that saw the sending through, or stopping at once would pay. */
function survivorPoints(hunt: Hunt): number {
  const sent = isWon(hunt) || (hunt.phase.status === 'ended' && hunt.phase.ending === 'wrong');
  const all = counted(hunt);
  return sent ? Math.round((POINTS.survivors * all.filter(({ taken }) => !taken).length) / all.length) : 0;
}

/** For whatever pays only with the right name. */
export function forTheName(stage: Stage, points: number): number {
  if (ballot(stage.hunt).name !== stage.hunt.ghost.kind) return 0;
  return Math.round(points * nameShare.apply(Number(isWon(stage.hunt) || provedName.first(stage) === true), stage));
}

export function scoreOf(stage: Stage): Score {
  const sumOf = (parts: [string, number][]): number => parts.reduce((sum, [, points]) => sum + points, 0);
  const earned = scoreParts.each(stage);
  const parts = [...earned, ...scoreOnTop.each(stage, sumOf(earned))];
  const multiplier = MULTIPLIER[stage.hunt.settings.difficulty];
  const total = Math.round(sumOf(parts) * multiplier);
  return { ...Object.fromEntries(parts), multiplier, total };
}

function debriefOf(stage: Stage, durationMs: number): Debrief {
  const { hunt, pack, layout, ghost } = stage;
  const { name } = ballot(hunt);
  return compose([
    { ghost, named: name && ghostName(pack, name), namedId: name, won: isWon(hunt), durationMs, score: scoreOf(stage) },
    { favourite: layout.room(hunt.ghost.favourite).name, stalks: danger(hunt).stalks, decor: furnishings(hunt).decor },
    ...debriefView.each(stage),
  ]);
}

function sawEveryRoom({ hunt, site }: Stage): boolean {
  return site.rooms.every(({ id }) => hunt.players.some((player) => walker(player).seen.includes(id)));
}

export const debriefRules: Feature = {
  id: 'debrief',
  state: [goals],
  hooks: [
    opened.add((scene) => Object.assign(goals(scene.hunt), { objective: scene.dice.pick(objectives.all(scene)).id })),
    // The dice run differently on another site, and choosing one must not deal another objective.
    reopened.add(({ hunt }, earlier) => goals.start(hunt, goals(earlier))),
    objectives.add({ id: 'unheard', met: ({ hunt }) => !goals(hunt).loud && isWon(hunt) }, 20),
    objectives.add({ id: 'every-room', met: sawEveryRoom }, 30),
    noiseReachesGhost.add(({ hunt }, _player, sound) => {
      if (sound === 'running' || sound === 'crash') goals(hunt).loud = true;
    }),
    scoreParts.add((stage) => ['name', forTheName(stage, POINTS.name)]),
    scoreParts.add(({ hunt }) => ['survivors', survivorPoints(hunt)]),
    scoreParts.add((stage) => ['objective', objectiveMet(stage) ? POINTS.objective : 0], 1),
    boardView.add((stage) => ({ objective: { kind: goals(stage.hunt).objective, met: objectiveMet(stage) } })),
    phaseView.add((stage) => {
      const { phase, beganAt } = stage.hunt;
      if (phase.status !== 'ended' || beganAt === undefined) return undefined;
      return { status: 'ended', ending: phase.ending, debrief: debriefOf(stage, phase.at - beganAt) };
    }),
  ],
};
