import type { Ambience } from './cues.js';
import { type Hooks, Modifier, Query } from './hooks.js';
import type { Ending, Notice, Player, Seat } from './hunt.js';
import { baseOf } from './lifecycle.js';
import { type Answer, answerTo, type Memo, remembered } from './memo.js';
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

type Part<View> = Partial<View> | false | undefined;

/** A view that is brought up to date part by part. Each field belongs to one part. */
class Assembly<View> {
  readonly #parts: Answer<Part<View>>[];
  readonly #fields: Partial<View> = {};

  constructor(handlers: ((stage: Stage, player: Player) => Part<View>)[]) {
    this.#parts = handlers.map(answerTo);
  }

  /** The caller may change its own fields of the result. */
  view(memo: Memo, player?: Player): View {
    const fields = this.#fields;
    for (const part of this.#parts) {
      if (!memo.isStale(part)) continue;
      const was = part.value;
      const is = memo.renew(part, player);
      if (was) for (const key in was) if (!is || !(key in is)) fields[key] = undefined;
      Object.assign(fields, is);
    }
    return { ...fields } as View;
  }
}

export const phaseOf = remembered((stage: Stage): PhaseView => {
  const { phase } = stage.hunt;
  if (phase.status === 'lobby') return { status: 'lobby', closesAt: phase.closesAt };
  return (
    phaseView.first(stage) ??
    (phase.status === 'ended' ? { status: 'ended', ending: phase.ending } : { status: 'investigation' })
  );
});

export const ambienceOf = remembered((stage: Stage) =>
  ambience.apply({ bed: stage.site.bed, tension: 0, dialogue: false }, stage),
);

function setting(stage: Stage): Partial<BoardView> {
  const { settings, phase, beganAt = 0 } = stage.hunt;
  const { id, name, intro, bed } = stage.site;
  const phaseSince = phase.status === 'ended' ? phase.at : phase.status === 'interlude' ? phase.since : beganAt;
  const suspects = stage.hunt.suspects ?? stage.pack.ghosts.map((ghost) => ghost.id);
  return { now: 0, features: [], site: { id, name, intro, bed }, settings, phaseSince, suspects, base: baseOf(stage) };
}

const assembleBoard = (hook: typeof boardView, memo: Memo): Assembly<BoardView> =>
  new Assembly([setting, (stage) => ({ phase: phaseOf(stage) }), ...hook.all(memo)]);

export function boardOf(memo: Memo, features: readonly string[]): BoardView {
  const board = memo.kept(boardView, undefined, assembleBoard).view(memo);
  board.now = memo.hunt.now;
  board.features = features;
  return board;
}

export function suspectsIn({ guide, board }: Pick<PlayerView, 'guide' | 'board'>): Ghost[] {
  return ghostsAmong(board.suspects, guide.ghosts);
}

export function guideOf(content: Pick<Stage, 'hooks' | 'pack'>): Guide {
  return compose([{ ghosts: content.pack.ghosts }, ...guideView.each(content)]);
}

const guidesBy = oncePer((hooks: Hooks) => oncePer((pack: Pack) => guideOf({ hooks, pack })));

function ownSeat({ hunt, hooks, pack }: Stage, player: Player): Partial<PlayerView> {
  const { seat, attendance, spent, notice, noticeAt } = player;
  const [guide, host, seated] = [guidesBy(hooks)(pack), hunt.host === seat, attendance === 'present'];
  return { board: undefined, guide, seat, host, seated, spent, notice, noticeAt };
}

const assembleSeat = (hook: typeof seatView, memo: Memo): Assembly<PlayerView> =>
  new Assembly([ownSeat, ...hook.all(memo)]);

export function viewOf(memo: Memo, player: Player, board: BoardView): PlayerView {
  const view = memo.kept(seatView, player, assembleSeat).view(memo, player);
  view.board = board;
  return view;
}
