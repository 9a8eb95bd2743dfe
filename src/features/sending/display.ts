import type { BoardCanvas, Canvas } from '../../discord/panel/canvas.js';
import { act, control } from '../../discord/panel/controls.js';
import { button, type Control } from '../../discord/panel/layout.js';
import { type News, news, roomNews, WEIGHT } from '../../discord/panel/news.js';
import { hint, present } from '../../discord/panel/parts.js';
import { boardLines, CLAIM, goal, type NextStep, nextStep, offers } from '../../discord/panel/slots.js';
import type { Action, BoardView, Handler } from '../../engine/index.js';
import { itemText } from '../bag/display.js';
import { carries } from '../bag/state.js';
import { nameFor } from '../ballot/display.js';
import { doorNotes, pointedOut } from '../site/display.js';
import { type Errand, stalkErrand } from '../stalk/display.js';
import { run } from '../stalk/peril.js';
import { aboutToSpeak } from '../stalk/tactics.js';
import type { PerilView } from '../stalk/view.js';
import { sayName } from './rules.js';
import type { SendingView } from './view.js';

const sayControl = control('say', () => act(sayName()));

function carrierOn({ phase, crew }: BoardView): string | undefined {
  return crew.find(({ seat }) => phase.status === 'sending' && seat === phase.carrier)?.callSign;
}

function sayButton({ view, board: { phase }, t, id }: Canvas): Control {
  const { sending } = view;
  if (phase.status !== 'sending' || !sending?.pulled || sending.door || !carries(view, 'keepsake')) return undefined;
  const label = t.plain('label-say', { name: phase.name });
  return button(id(sayControl), label, { emoji: '🕯️', style: 'success', disabled: !!sending.obstacle });
}

function namesIn({ view, board }: Canvas): { keepsake: string; name: string; carrier: string } {
  const name = board.phase.status === 'sending' ? board.phase.name : '';
  return { keepsake: view.keepsake?.name ?? '', name, carrier: carrierOn(board) ?? '' };
}

function aim(canvas: Canvas, { goal: sought, pulled, door }: SendingView): string {
  if (sought === 'keepsake') return canvas.t('goal-find-keepsake', namesIn(canvas));
  if (!carries(canvas.view, 'keepsake')) return canvas.t('goal-escort', namesIn(canvas));
  return canvas.t(pulled && !door ? 'goal-say-it' : 'goal-carry-keepsake', namesIn(canvas));
}

/** With hints on, the pull is felt from anywhere. */
function stepInCalm(canvas: Canvas, { goal: sought, door, towards }: SendingView): NextStep {
  const { view } = canvas;
  const names = { ...namesIn(canvas), room: towards?.name ?? '', far: towards?.id !== door?.id };
  const carrying = carries(view, 'keepsake');
  const { phase } = canvas.board;
  const lastSaying = phase.status === 'sending' && phase.said === phase.sayings - 1;
  if (sought === 'favourite' && !carrying) return { hint: hint(canvas, 'hint-escort', names) };
  if (door) return { hint: hint(canvas, carrying ? 'hint-carry-keepsake' : 'hint-fetch-keepsake', names) };
  if (carrying) return { hint: hint(canvas, lastSaying ? 'hint-say-last' : 'hint-say-it', names) };
  const lying = view.room.things.find((thing) => thing.kind === 'item' && thing.item === 'keepsake');
  if (!lying) return { hint: hint(canvas, 'hint-search-here', names), lit: 'look' };
  if (lying.verbs[0]?.obstacle) return { hint: hint(canvas, 'hint-make-room', names) };
  return { hint: hint(canvas, 'hint-take-keepsake', itemText(canvas, 'keepsake')), lit: lying.id };
}

function hintInStalk(canvas: Canvas, { door }: SendingView, move: Action | undefined): string | false | undefined {
  const names = namesIn(canvas);
  if (sayName.read(move))
    return hint(canvas, canvas.view.peril?.escape ? 'hint-say-to-its-face' : 'hint-say-again', names);
  const goingBack = door && run.read(move)?.room === door.id && !canvas.view.peril?.escape;
  if (goingBack && canvas.view.sending?.readyAt === undefined)
    return hint(canvas, 'hint-back-to-lair', { room: door.name });
  return aboutToSpeak(canvas.view) && hint(canvas, 'hint-wait-to-say');
}

export function sendingErrand(canvas: Canvas, peril: PerilView): Errand | undefined {
  const { view, board, t } = canvas;
  const [{ sending }, { phase }] = [view, board];
  if (!sending || phase.status !== 'sending') return undefined;
  const wait = sending.readyAt !== undefined && t('sending-again', { when: canvas.countdown(sending.readyAt) });
  const again = sending.obstacle === 'wrong-room' ? t('sending-away') : wait;
  const speaking = phase.said > 0 && carries(view, 'keepsake');
  return {
    status:
      phase.said > 0 && present([t('sending-said', { said: phase.said, sayings: phase.sayings }), again]).join(' '),
    odds: peril.escape && !sending.obstacle && t('sending-odds', { chance: peril.escape.standing }),
    goal: speaking ? t('goal-finish') : undefined,
    hint: (move) => carries(view, 'keepsake') && hintInStalk(canvas, sending, move),
    buttons: [sayButton(canvas)],
    doorNote: ({ id }) => sending.door?.id === id && carries(view, 'keepsake') && t('door-to-lair'),
  };
}

/** What the player senses. With hints on, the hint says as much. */
function pull({ view, board, t }: Canvas): News | false | undefined {
  const { sending } = view;
  const theirs = sending?.goal === 'keepsake' || carries(view, 'keepsake');
  if (!sending?.pulled || !theirs || board.settings.hints) return undefined;
  const text = sending.door ? t('sending-pull', { room: sending.door.name }) : t(`sending-here-${sending.goal}`);
  return { text, weight: WEIGHT.clue + 2 };
}

function lapsed({ board: { phase, threat }, t }: Canvas): News | false {
  if (phase.status !== 'sending' || phase.lapsedAt === undefined || (phase.said > 0 && threat !== 'calm')) return false;
  const { said, sayings, lapsedAt: at } = phase;
  return { text: said > 0 ? t('sending-kept', { said, sayings }) : t('sending-lapsed'), at, weight: WEIGHT.vital };
}

function boardLine(canvas: BoardCanvas): string | undefined {
  const { board, t } = canvas;
  if (board.phase.status !== 'sending') return undefined;
  const names = { name: nameFor(canvas, board.phase.name), keepsake: board.phase.keepsake };
  const carrier = carrierOn(board);
  return carrier ? t('sending-carried', { ...names, carrier }) : t('sending-sought', names);
}

export const sendingDisplay: Handler[] = [
  sayControl,
  offers.add((canvas) => ({ name: 'say', button: sayButton(canvas), claim: CLAIM.climax, roomOnly: true }), -10),
  nextStep.add((canvas) => canvas.view.sending && stepInCalm(canvas, canvas.view.sending), 20),
  goal.add((canvas) => canvas.view.sending && aim(canvas, canvas.view.sending), 20),
  roomNews.add(pull),
  news.add(lapsed),
  pointedOut.add(({ view, t }, { id }) => {
    const { sending } = view;
    const theirs = sending?.goal === 'keepsake' || carries(view, 'keepsake');
    return theirs && [sending?.door?.id, sending?.towards?.id].includes(id) && { emoji: '🕯️', note: t('door-pull') };
  }),
  doorNotes.add(
    ({ view, board, t }, { id, van }) =>
      !(van && board.clues) &&
      view.sending?.pulled === false &&
      view.sending.tried.includes(id) &&
      t(board.clues ? 'door-ruled-out' : 'door-tried'),
  ),
  stalkErrand.add(sendingErrand),
  boardLines.add(boardLine, 30),
];
