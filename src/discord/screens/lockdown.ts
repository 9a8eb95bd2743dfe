import { identityOf } from '../../game/crew/roster.js';
import { FAREWELL } from '../../game/lockdown/escape.js';
import { CAPACITY, VALVES } from '../../game/lockdown/exits.js';
import { samePlan } from '../../game/lockdown/scenarios.js';
import type { Plan, Seat } from '../../game/terms.js';
import type { BoardView, PhaseView } from '../../game/view/board.js';
import type { ExitView, LockdownView } from '../../game/view/lockdown.js';
import type { Snapshot } from '../../hunts/snapshot.js';
import { TEAM } from '../../text/crew.js';
import { LAST_WORDS, LOCKDOWN } from '../../text/lockdown.js';
import { ITEM_NAMES } from '../../text/names.js';
import { button, COLOURS, type Control, type Layout, menu, type Part } from '../panel/layout.js';
import { type Canvas, footer, footerWithBack, hint, notice } from './parts.js';

type EscapeView = Extract<PhaseView, { status: 'escape' }>;
const { labels, hints } = LOCKDOWN;

/** On a panel, its own player is "You". */
function callSigns(seats: Seat[], reader?: Seat): string[] {
  const others = seats.filter((seat) => seat !== reader).map((seat) => identityOf(seat).callSign);
  return others.length < seats.length ? [LOCKDOWN.you, ...others] : others;
}

const planText = ({ seats, exit }: Plan, reader?: Seat): string => LOCKDOWN.plan(callSigns(seats, reader), exit);

function exitLines({ exit, capacity, room, ready, parts, solved }: ExitView): string[] {
  const work = [
    ...parts.map(({ item, room: where }) => LOCKDOWN.part(ITEM_NAMES[item].name, where?.name)),
    LOCKDOWN.puzzle(exit, solved, room.name),
  ];
  return [LOCKDOWN.exit(exit, capacity, ready), ...(ready ? [] : work)];
}

function scenarioLines({ scenarios }: LockdownView, reader?: Seat): string[] {
  const lines = scenarios.map(({ seats, exit, chance, moralDifficulty }) =>
    LOCKDOWN.scenario(callSigns(seats, reader), exit, chance, moralDifficulty),
  );
  return [LOCKDOWN.scenariosTitle, `${lines.join('\n')}\n`];
}

export function exitsScreen(canvas: Canvas, lockdown: LockdownView): Layout {
  const { view, id } = canvas;
  const atHand = lockdown.exits.filter(({ room, solved }) => room.id === view.room.id && !solved);
  return {
    accent: COLOURS.orange,
    parts: [
      LOCKDOWN.title,
      LOCKDOWN.about,
      ...lockdown.exits.flatMap(exitLines),
      ...scenarioLines(lockdown, view.seat),
      hint(canvas, hints.exits),
      atHand.map(({ exit }) => button(id('verb', 'work', `!${exit}`), labels.work[exit], { style: 'primary' })),
      footerWithBack(canvas),
    ],
  };
}

export function puzzleScreen(canvas: Canvas, { lamps, valves }: LockdownView, { exit, solved }: ExitView): Layout {
  const atDoor = exit === 'door';
  const done = atDoor ? lamps : Array.from({ length: VALVES }, (_, valve) => valves.closed.includes(valve));
  return {
    accent: solved ? COLOURS.phosphor : COLOURS.orange,
    parts: [
      LOCKDOWN.puzzleTitle(exit),
      LOCKDOWN.controls(exit, done),
      !atDoor && valves.wrong.length > 0 && LOCKDOWN.wrongNext(valves.wrong),
      notice(canvas),
      hint(canvas, solved ? hints.solved : atDoor ? hints.breakers : hints.valves),
      // Bare numbers keep the row on one line of a phone, in the order of the lamps above.
      done.map((isDone, index) =>
        button(canvas.id('work', exit, index), String(index + 1), {
          style: isDone && 'success',
          disabled: solved || (!atDoor && isDone),
        }),
      ),
      [button(canvas.id('open', 'exits'), labels.exits)],
      footerWithBack(canvas),
    ],
  };
}

export function lastWordsLines({ lockdown }: BoardView): string[] {
  return lockdown?.lastWords.map(({ callSign, text }) => LOCKDOWN.lastWords(callSign, text)) ?? [];
}

/** What the board and every panel say once the sending has freed an exit. */
export function escapeLines(snapshot: Snapshot, phase: EscapeView, reader?: Seat): Part[] {
  const { plan, closesAt, volunteers, voted } = phase;
  const { board } = snapshot;
  const radioSince = (since: number): string[] =>
    board.team.radio.filter(({ at }) => at >= since).map(({ callSign, text }) => TEAM.radio(callSign, text));
  if (plan) {
    const decision = LOCKDOWN.chosen(planText(plan, reader), snapshot.wallTime(closesAt));
    return [decision, ...radioSince(closesAt - FAREWELL), ...lastWordsLines(board)];
  }
  const roomForAll = board.crew.filter(({ taken }) => !taken).length <= CAPACITY.door;
  return [
    LOCKDOWN.escapeTitle(snapshot.wallTime(closesAt), roomForAll),
    ...(board.lockdown ? scenarioLines(board.lockdown, reader) : []),
    ...radioSince(board.phaseSince),
    volunteers.length > 0 && LOCKDOWN.volunteers(callSigns(volunteers, reader)),
    LOCKDOWN.voted(voted.length, board.crew.length),
  ];
}

function voteControls({ view, id }: Canvas, { volunteers }: EscapeView): Control[][] {
  const staying = volunteers.includes(view.seat);
  const options = (view.board.lockdown?.scenarios ?? []).map((scenario) => ({
    value: [scenario.exit, ...scenario.seats].join('-'),
    label: planText(scenario, view.seat),
    description: LOCKDOWN.odds(scenario.chance, scenario.moralDifficulty),
    chosen: view.plan && samePlan(view.plan, scenario),
  }));
  return [
    [menu(id('plan'), labels.vote, options)],
    [
      !view.spirit &&
        button(id('stay', Number(!staying)), staying ? labels.withdraw : labels.volunteer, {
          style: !staying && 'danger',
        }),
    ],
  ];
}

function lastWordControls({ id }: Canvas): Control[][] {
  const options = LAST_WORDS.map((label, index) => ({ value: String(index), label }));
  return [
    [menu(id('parting'), labels.lastWords, options)],
    [button(id('write'), labels.ownWords), button(id('hush'), labels.silence)],
  ];
}

export function escapeScreen(canvas: Canvas, phase: EscapeView): Layout {
  const { view, snapshot } = canvas;
  const maySpeak = phase.plan && !phase.plan.seats.includes(view.seat) && !view.hasSpoken;
  const alone = view.board.crew.filter(({ companion }) => !companion).length === 1;
  const undecided = alone ? hints.hearThemOut : hints.argue;
  const next = phase.plan ? (maySpeak ? hints.speak : hints.listen) : view.plan ? hints.waitForVotes : undecided;
  return {
    accent: COLOURS.orange,
    parts: [
      ...escapeLines(snapshot, phase, view.seat),
      hint(canvas, next),
      ...(phase.plan ? (maySpeak ? lastWordControls(canvas) : []) : voteControls(canvas, phase)),
      footer(canvas),
    ],
  };
}
