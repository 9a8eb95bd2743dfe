import { type Action, type Handler, MINUTE, type PlayerView } from '../../../../engine/index.js';
import type { Errand } from '../../../../players/companions/hooks.js';
import { duties, errand, noticeRemark, remarks, spareDuties } from '../../../../players/companions/hooks.js';
import { livingHumans } from '../../../../players/crewmates.js';
import { modeStep, perPlayer, presses, type SeatContext, tooSoonToName } from '../../../../players/hooks.js';
import type { Companion } from '../../../crew/state.js';
import { verdict } from '../../../journal/tactics.js';
import { nearest, seek } from '../../../site/tactics.js';
import { searched } from '../../../things/rules.js';
import { ransack } from '../../../things/tactics.js';
import { BREAKERS, EXITS, type Exit, flip, PARTS, upTo, VALVES, workExit } from '../exits.js';
import type { ExitView, LockdownView } from '../view.js';

/** With less time than this, a crew makes do with whatever exit it has. */
const MAKE_DO_MS = { vent: 11 * MINUTE, none: 5 * MINUTE };
/** From this percent chance that the door will buckle, a crew with time readies the vent as well. */
const WORTH_A_SECOND_EXIT = 30;
/** Until this round, a companion leaves an exit's puzzle for a human to enjoy. */
export const PUZZLES_FROM_ROUND = 6;
const DUTIES: Record<Companion, Exit[]> = { strategist: ['door'], mediator: ['door'], survivor: ['vent', 'door'] };
const PURPOSES: Record<Exit, string> = { door: 'Ready the main door', vent: 'Ready the vent shaft' };

function exitIn({ board }: PlayerView, exit: Exit): ExitView | undefined {
  return board.lockdown?.exits.find((way) => way.exit === exit);
}

function fetchParts(view: PlayerView, exit: Exit): Action | undefined {
  const rooms = exitIn(view, exit)?.parts.flatMap(({ room }) => room?.name ?? []) ?? [];
  const room = nearest(view, ({ name }) => rooms.includes(name))?.name ?? rooms[0];
  if (room === undefined) return undefined;
  return room === view.room.name ? ransack(view) : seek(view, room);
}

/** Flipping a breaker twice undoes it, so a solution is a set of breakers, and there are only sixteen sets. */
function nextBreaker(lamps: boolean[]): number | undefined {
  const sets = upTo(2 ** BREAKERS).map((bits) => upTo(BREAKERS).filter((breaker) => bits & (1 << breaker)));
  return sets.find((set) => set.reduce(flip, lamps).every(Boolean))?.[0];
}

/** It remembers the valves that have held, since a wrong one opens them all again. */
export class ExitSolver {
  #valves: number[] = [];

  solvePuzzle(view: PlayerView, exit: Exit): Action | undefined {
    const [{ lockdown }, way] = [view.board, exitIn(view, exit)];
    if (!lockdown || !way || way.solved) return undefined;
    if (way.room.id !== view.room.id) return seek(view, way.room.name);
    const control = exit === 'door' ? nextBreaker(lockdown.lamps) : this.#nextValve(lockdown.valves);
    return control === undefined ? undefined : workExit({ exit, control });
  }

  ready(view: PlayerView, exit: Exit): Action | undefined {
    return fetchParts(view, exit) ?? this.solvePuzzle(view, exit);
  }

  #nextValve({ closed, wrong }: LockdownView['valves']): number | undefined {
    if (closed.length > this.#valves.length) this.#valves = closed;
    return this.#valves[closed.length] ?? upTo(VALVES).find((valve) => ![...closed, ...wrong].includes(valve));
  }
}

const solver = perPlayer(() => new ExitSolver());

/** Whether the crew has as good a way out as it has time for. */
function wayOutSettled(view: PlayerView): boolean {
  const { endsAt, now, crew } = view.board;
  const left = endsAt - now;
  const ventWillDo = crew.filter(({ taken }) => !taken).length === 1 || left < MAKE_DO_MS.vent;
  const doorWillDo =
    (view.board.lockdown?.stakes?.risk ?? 0) < WORTH_A_SECOND_EXIT ||
    exitIn(view, 'vent')?.ready ||
    left < MAKE_DO_MS.vent;
  return (
    (exitIn(view, 'door')?.ready && doorWillDo) || (exitIn(view, 'vent')?.ready && ventWillDo) || left < MAKE_DO_MS.none
  );
}

/** The first seat investigates while the others ready an exit, the door and the vent in turn. */
function scriptedStep(context: SeatContext): Action | undefined {
  const { view } = context;
  if ((view.seat === 0 && !verdict(context)) || wayOutSettled(view)) return undefined;
  const ownExit = view.seat > 0 && view.seat % 2 === 0 ? 'vent' : 'door';
  return solver(context).ready(view, ownExit) ?? solver(context).ready(view, ownExit === 'door' ? 'vent' : 'door');
}

function duty(context: SeatContext, exit: Exit): Errand | undefined {
  const { view, board } = context;
  const humans = livingHumans(view);
  if (humans.length === 0 && wayOutSettled(view)) return undefined;
  const theirs =
    board.phase.status === 'investigation' &&
    humans.some(({ room }) => board.round < PUZZLES_FROM_ROUND || room === exitIn(view, exit)?.room.name);
  return errand(PURPOSES[exit], theirs ? fetchParts(view, exit) : solver(context).ready(view, exit));
}

export const exitTactics: Handler[] = [
  presses.add({ actions: [workExit], path: ['exits', 'puzzle'], stays: true }),
  tooSoonToName.add(({ view }) => !wayOutSettled(view)),
  modeStep.add(scriptedStep),
  duties.add((context) =>
    (context.view.sending ? EXITS : DUTIES[context.companion]).map((exit) => duty(context, exit)),
  ),
  spareDuties.add((context) => [duty(context, 'vent')]),
  noticeRemark.add(({ view, t }) => {
    const found = searched.on(view)?.item;
    const part = [...PARTS.door, ...PARTS.vent].find((item) => item === found);
    return part && { topic: 'part', about: t.nameOf('item', part).toLowerCase(), news: true };
  }),
  remarks.add(({ view, board, companion }) => {
    const way = exitIn(view, companion === 'survivor' ? 'vent' : 'door');
    const onlyPuzzleLeft = way && !way.solved && way.parts.every((part) => !part.room);
    return [
      board.round === 1 && { topic: 'sealed', news: true },
      way?.ready && way.room.id === view.room.id && { topic: `${way.exit}-ready`, news: true },
      onlyPuzzleLeft && livingHumans(view).length > 0 && { topic: 'puzzle', about: way.room.name },
    ];
  }),
];
