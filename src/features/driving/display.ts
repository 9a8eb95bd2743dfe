import { askFirst } from '../../discord/panel/asking.js';
import type { BoardCanvas, Canvas } from '../../discord/panel/canvas.js';
import { act, control } from '../../discord/panel/controls.js';
import { type Sheet, sheet } from '../../discord/panel/fit.js';
import { button, COLOURS, menu } from '../../discord/panel/layout.js';
import { footer, isOnSite, opens } from '../../discord/panel/parts.js';
import { alerts, CLAIM, type Offer, offers, screen } from '../../discord/panel/slots.js';
import { type Handler, suspectsIn } from '../../engine/index.js';
import { nameOptions } from '../ballot/display.js';
import { ownEnding } from '../debrief/report.js';
import { driveAway } from './rules.js';

const driveControl = control('drive', (ghost) => act(driveAway({ ghost })));

const mayDrive = ({ view }: Canvas): boolean => isOnSite(view) && view.room.van && view.mayDriveAway === true;

const askToDrive = askFirst('drive', (canvas, chosen) => {
  const { view, board, t, id } = canvas;
  const name =
    board.phase.status === 'sending' ? board.phase.name : suspectsIn(view).find((ghost) => ghost.id === chosen)?.name;
  if (!name || !mayDrive(canvas)) return undefined;
  const lines = [t('drive-question', { name }), t('drive-terms'), board.ballot.voters > 1 && t('drive-together')];
  return { lines, confirm: id(driveControl, chosen), label: t('label-drive-away') };
});

function driveScreen(canvas: Canvas): Sheet | false {
  const { board, t } = canvas;
  if (!mayDrive(canvas) || board.phase.status !== 'investigation') return false;
  const names = menu(askToDrive.id(canvas), t('label-drive-with'), nameOptions(canvas));
  return sheet(COLOURS.orange, [`### ${t('label-drive-away')}`, t('drive-terms'), [names], footer(canvas)]);
}

export function driveOffer(canvas: Canvas): Offer | false {
  const { view, board, t } = canvas;
  if (!mayDrive(canvas) || board.leaving?.includes(view.seat)) return false;
  const [label, claim] = [t('label-drive-away'), CLAIM.thing + 1];
  if (board.phase.status === 'investigation') return opens(canvas, 'drive', label, claim);
  return { name: 'drive', button: button(askToDrive.id(canvas, 'named'), label), claim };
}

function waiting({ board, t }: BoardCanvas): string | false {
  const names = board.crew.flatMap(({ seat, callSign }) => (board.leaving?.includes(seat) ? callSign : []));
  return (
    names.length > 0 &&
    board.phase.status !== 'ended' &&
    t('drive-waiting', { names: t.allOf(names), count: names.length })
  );
}

export const drivingDisplay: Handler[] = [
  driveControl,
  askToDrive,
  screen('drive', 'on-site', driveScreen),
  offers.add(driveOffer, 14),
  alerts.add(waiting),
  ownEnding.add(({ board: { phase }, t }) => {
    if (phase.status !== 'ended' || phase.ending !== 'drove-away') return undefined;
    const right = phase.debrief?.namedId === phase.debrief?.ghost.id;
    return { about: t('ending-drove-away.about'), outcome: t(right ? 'drive-right' : 'drive-wrong') };
  }),
];
