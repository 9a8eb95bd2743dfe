import type { Ambience } from './cues.js';
import { type Hooks, Modifier, Query } from './hooks.js';
import type { Ending, Notice, Player, Seat } from './hunt.js';
import { baseOf } from './lifecycle.js';
import { oncePer } from './once.js';
import type { Bed, Ghost, Pack } from './pack.js';
import { ghostsAmong, type Stage } from './scene.js';
import type { HuntSettings } from './settings.js';
import type { HuntTime } from './time.js';

// A feature adds its fields to these interfaces with `declare module`, and fills them from the hooks below. Nothing is
// shown unless a feature puts it here, so a new secret stays secret.

/** What the whole crew knows. */
export interface BoardView {
  now: HuntTime;
  /** The ids of the features in play that are no secret. */
  features: readonly string[];
  site: { id: string; name: string; intro: string; bed: Bed };
  settings: HuntSettings;
  /** The ids of the ghosts that it might be. */
  suspects: readonly string[];
  phase: PhaseView;
  /** When the lobby opened, the hunt began, an interlude did or it ended. A screen opened before then gives way. */
  phaseSince: HuntTime;
  /** The room where the spares are. */
  base: string;
}

/** What one seat may know. */
export interface PlayerView {
  board: BoardView;
  guide: Guide;
  seat: Seat;
  host: boolean;
  seated: boolean;
  spent: number;
  notice?: Notice;
  noticeAt?: HuntTime;
}

/** The field guide: the part of a pack that is no secret. */
export interface Guide {
  ghosts: Ghost[];
}

export interface Phases {
  lobby: { closesAt: HuntTime };
  investigation: object;
  ended: Ended;
}

export interface Ended {
  ending: Ending;
}

export type PhaseView<Status extends keyof Phases = keyof Phases> = {
  [Each in Status]: { status: Each } & Phases[Each];
}[Status];

export const boardView = new Query<Partial<BoardView>, Stage>();
export const seatView = new Query<Partial<PlayerView>, Stage, [Player]>();
export const guideView = new Query<Partial<Guide>, Pick<Stage, 'hooks' | 'pack'>>();
/** In place of the engine's own view of the phase. */
export const phaseView = new Query<PhaseView, Stage>();
export const ambience = new Modifier<Omit<Ambience, 'muted'>, Stage>();

/** Puts a view together from its features' parts. A field that any hunt may lack must be declared optional. */
export function compose<View>(parts: Partial<View>[]): View {
  return Object.assign({}, ...parts);
}

export function phaseOf(stage: Stage): PhaseView {
  const { phase } = stage.hunt;
  if (phase.status === 'lobby') return { status: 'lobby', closesAt: phase.closesAt };
  return (
    phaseView.first(stage) ??
    (phase.status === 'ended' ? { status: 'ended', ending: phase.ending } : { status: 'investigation' })
  );
}

export function boardOf(stage: Stage, features: readonly string[]): BoardView {
  const { now, settings, phase, beganAt = 0 } = stage.hunt;
  const { id, name, intro, bed } = stage.site;
  const phaseSince = phase.status === 'ended' ? phase.at : phase.status === 'interlude' ? phase.since : beganAt;
  const own = { now, features, site: { id, name, intro, bed }, settings, phase: phaseOf(stage), phaseSince };
  const suspects = stage.hunt.suspects ?? stage.pack.ghosts.map((ghost) => ghost.id);
  return compose([{ ...own, suspects, base: baseOf(stage) }, ...boardView.each(stage)]);
}

export function suspectsIn({ guide, board }: Pick<PlayerView, 'guide' | 'board'>): Ghost[] {
  return ghostsAmong(board.suspects, guide.ghosts);
}

export function guideOf(content: Pick<Stage, 'hooks' | 'pack'>): Guide {
  return compose([{ ghosts: content.pack.ghosts }, ...guideView.each(content)]);
}

const guidesBy = oncePer((hooks: Hooks) => oncePer((pack: Pack) => guideOf({ hooks, pack })));

export function viewOf(stage: Stage, player: Player, board: BoardView): PlayerView {
  const { seat, attendance, spent, notice, noticeAt } = player;
  const own = { seat, host: stage.hunt.host === seat, seated: attendance === 'present', spent, notice, noticeAt };
  return compose([{ board, guide: guidesBy(stage.hooks)(stage.pack), ...own }, ...seatView.each(stage, player)]);
}
