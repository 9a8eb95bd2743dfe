import { askFirst } from '../../../discord/panel/asking.js';
import type { Account, BoardCanvas, Canvas } from '../../../discord/panel/canvas.js';
import { act, control, whole } from '../../../discord/panel/controls.js';
import { pages, type Sheet, spare } from '../../../discord/panel/fit.js';
import { button, COLOURS, type Control, card, type Layout, menu } from '../../../discord/panel/layout.js';
import { WEIGHT } from '../../../discord/panel/news.js';
import { footer, moreButton, openButton, pointer } from '../../../discord/panel/parts.js';
import type { PhaseView } from '../../../engine/index.js';
import { md } from '../../../text/format.js';
import { memberAt } from '../../crew/display.js';
import { callSignOf, caseLines, claimInWords, silenceLine, storiesOf, storyLine, storyLines } from './claim-screens.js';
import { accuse, callSeance, INNOCENTS_TO_LOSE } from './seance.js';

const NOBODY = 'nobody';

export const callControl = control('seance', () => act(callSeance()));
export const accuseControl = control('accuse', (pick) =>
  act(accuse({ seat: pick === NOBODY ? undefined : whole(pick) })),
);

function stakes({ board, t }: Account): string {
  const innocents = board.hearsay?.verdicts.filter(({ bound }) => bound !== undefined).length ?? 0;
  return t(innocents + 1 >= INNOCENTS_TO_LOSE ? 'seance-stakes.last' : 'seance-stakes');
}

export const askToCall = askFirst('seance', (canvas) => {
  const { view, board, t, id } = canvas;
  const lines = [t('seance-question', { left: board.hearsay?.seancesLeft ?? 0 }), stakes(canvas)];
  const open = view.side && !view.side.cannotCall && board.phase.status !== 'seance' && board.phase.status !== 'ended';
  return open && { lines, confirm: id(callControl), label: t('label-call-seance') };
});

export function seanceButton(canvas: Canvas): Control {
  const { view, board, t } = canvas;
  const { status } = board.phase;
  const open = (status === 'investigation' || status === 'sending') && view.side && !view.side.cannotCall;
  return open && button(askToCall.id(canvas, 'call'), t('label-seance'), { emoji: '🕯️' });
}

export function reportButton(canvas: Canvas): Control {
  const { view, board, t } = canvas;
  const open = view.side && !view.side.cannotReport && board.phase.status !== 'ended';
  const due = view.side?.readings.some(({ reported }) => !reported);
  return open && openButton(canvas, 'report', t('label-report'), { style: due && 'success' });
}

/** Everything that has been said and found out. */
export function reportsScreen(canvas: Canvas): Sheet | undefined {
  const { view, board, t } = canvas;
  if (!board.hearsay || board.phase.status === 'ended') return undefined;
  const stories = storyLines(canvas);
  const barred = board.phase.status !== 'seance' && view.side?.cannotCall;
  return pages(COLOURS.phosphor, [
    `### ${t('label-reports')}`,
    ...(stories.length > 0 ? stories : [t('claim-none')]),
    silenceLine(canvas),
    ...caseLines(canvas),
    barred ? spare(WEIGHT.scene, `-# ${t(`refusal-${barred}`)}`) : undefined,
    [reportButton(canvas), seanceButton(canvas)],
    footer(canvas, openButton(canvas, 'journal', t('label-journal'))),
  ]);
}

function heading({ t, countdown }: BoardCanvas, { caller, closesAt }: PhaseView<'seance'>): string {
  return t('seance-title', { who: callSignOf(caller), when: countdown(closesAt) });
}

function accuseMenu(canvas: Canvas): Control {
  const { view, board, t, id } = canvas;
  const vote = view.side?.vote;
  const options = (board.hearsay?.accusable ?? []).flatMap((seat) => {
    const said = board.hearsay?.reports.filter((one) => one.seat === seat) ?? [];
    const told = said.map((one) => t.plain('seance-said', claimInWords(canvas, one))).join(' · ');
    const description = told || t.plain('seance-said.nothing');
    return seat === view.seat
      ? []
      : { value: String(seat), label: callSignOf(seat), description, chosen: vote?.against === seat };
  });
  const nobody = {
    value: NOBODY,
    label: t('label-bind-nobody'),
    chosen: vote !== undefined && vote.against === undefined,
  };
  return !view.spirit && menu(id(accuseControl), t('label-bind'), [...options, nobody]);
}

export function seanceScreen(canvas: Canvas, phase: PhaseView<'seance'>): Sheet {
  const { view, t } = canvas;
  const stage = view.spirit ? 'seance-next.taken' : view.side?.vote ? 'seance-next.voted' : 'seance-next';
  return pages(COLOURS.spirit, [
    `${heading(canvas, phase)}\n${pointer(t(stage, phase))}`,
    ...caseLines(canvas),
    stakes(canvas),
    ...storyLines(canvas),
    silenceLine(canvas),
    [accuseMenu(canvas)],
    [reportButton(canvas), openButton(canvas, 'journal', t('label-journal')), moreButton(canvas)],
  ]);
}

/** The channel is where the argument happens, so the board has all that it needs. */
export function seanceBoard(canvas: BoardCanvas, phase: PhaseView<'seance'>): Layout {
  const { board, t, id } = canvas;
  const accusable = board.crew.filter(({ seat }) => board.hearsay?.accusable.includes(seat));
  return card(COLOURS.spirit, [
    heading(canvas, phase),
    accusable.map((one) => `${md`**${one.callSign}**`} ${memberAt(canvas, one)}`).join(' · '),
    ...storiesOf(canvas).map((story) => storyLine(canvas, story)),
    silenceLine(canvas),
    ...caseLines(canvas),
    stakes(canvas),
    t('seance-board', phase),
    canvas.voice,
    [button(id('panel'), t('label-my-panel'), { style: 'primary' })],
  ]);
}
