import type { BoardCanvas, Canvas } from '../../discord/panel/canvas.js';
import { act, control } from '../../discord/panel/controls.js';
import { button, type Control } from '../../discord/panel/layout.js';
import { hint } from '../../discord/panel/parts.js';
import { boardLines, leadButtons, nextStep } from '../../discord/panel/slots.js';
import type { BoardView, Handler } from '../../engine/index.js';
import { carries } from '../bag/state.js';
import { nameFor } from '../ballot/display.js';
import { pointedOut } from '../site/display.js';
import { type Errand, stalkErrand } from '../stalk/display.js';
import type { PerilView } from '../stalk/view.js';
import { sayName } from './rules.js';
import type { SendingView } from './view.js';

const sayControl = control('say', () => act(sayName()));

function carrierOn({ phase, crew }: BoardView): string | undefined {
  return crew.find(({ seat }) => phase.status === 'sending' && seat === phase.carrier)?.callSign;
}

function sayButton({ view, board: { phase }, t, id }: Canvas): Control {
  const { sending } = view;
  if (phase.status !== 'sending' || sending?.goal !== 'favourite' || sending.door || !carries(view, 'keepsake'))
    return undefined;
  const label = t.plain('label-say', { name: phase.name });
  return button(id(sayControl), label, { emoji: '🕯️', style: 'success', disabled: !!sending.obstacle });
}

function hintInCalm(canvas: Canvas, { goal, door, pulled }: SendingView): string {
  const { view } = canvas;
  const names = { keepsake: view.keepsake?.name ?? '', door: door?.name ?? '' };
  const carrying = carries(view, 'keepsake');
  if ((goal === 'keepsake' || carrying) && !pulled && door) return hint(canvas, `hint-seek-${goal}`, names);
  const lying = view.room.things.find((thing) => thing.kind === 'item' && thing.item === 'keepsake');
  if (lying?.verbs.some(({ obstacle }) => obstacle === 'bag-full')) return hint(canvas, 'hint-make-room', names);
  if (goal === 'keepsake') return hint(canvas, door ? 'hint-fetch-keepsake' : 'hint-search-here', names);
  if (carrying) return hint(canvas, door ? 'hint-carry-keepsake' : 'hint-say-it', names);
  return hint(canvas, 'hint-escort', { carrier: carrierOn(canvas.board) ?? '' });
}

function hintInStalk(canvas: Canvas, { door, obstacle }: SendingView, { posture }: PerilView): string | undefined {
  if (posture.status === 'found') return obstacle ? undefined : hint(canvas, 'hint-say-or-run');
  if (door) return hint(canvas, 'hint-back-to-lair', { door: door.name });
  return hint(canvas, obstacle ? 'hint-wait-to-say' : 'hint-say-again');
}

function errand(canvas: Canvas, peril: PerilView): Errand | undefined {
  const { view, board, t } = canvas;
  const [{ sending }, { phase }] = [view, board];
  if (!sending || phase.status !== 'sending') return undefined;
  const again =
    sending.readyAt === undefined ? '' : ` ${t('sending-again', { when: canvas.countdown(sending.readyAt) })}`;
  return {
    status: phase.said > 0 && t('sending-said', { said: phase.said, sayings: phase.sayings }) + again,
    odds: peril.escape && !sending.obstacle && t('sending-odds', { chance: peril.escape.standing }),
    hint: phase.said > 0 && carries(view, 'keepsake') ? hintInStalk(canvas, sending, peril) : undefined,
    button: sayButton(canvas),
    doorNote: ({ id }) => sending.pulled && sending.door?.id === id && t('door-pull'),
  };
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
  leadButtons.add((canvas) => [sayButton(canvas)]),
  nextStep.add((canvas) => canvas.view.sending && { hint: hintInCalm(canvas, canvas.view.sending) }, 20),
  pointedOut.add(
    ({ view: { sending }, t }, { id }) =>
      sending?.door?.id === id && { emoji: '🕯️', note: t(sending.pulled ? 'door-pull' : 'door-untried') },
  ),
  stalkErrand.add(errand),
  boardLines.add(boardLine, 30),
];
