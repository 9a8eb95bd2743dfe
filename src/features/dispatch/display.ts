import type { Account, BoardCanvas, Canvas } from '../../discord/panel/canvas.js';
import { act, control, whole } from '../../discord/panel/controls.js';
import { type Sheet, sheet } from '../../discord/panel/fit.js';
import { button, COLOURS, type Control } from '../../discord/panel/layout.js';
import { describeNotice, type News, news, roomNews, WEIGHT } from '../../discord/panel/news.js';
import { footer, isOnSite, openButton, opens } from '../../discord/panel/parts.js';
import {
  alerts,
  boardLines,
  CLAIM,
  homeScreen,
  type Offer,
  offers,
  screen,
  urgentScreen,
} from '../../discord/panel/slots.js';
import type { Handler } from '../../engine/index.js';
import { lobbyButtons, lobbyLines, rosterNotes } from '../crew/display.js';
import { verdictNotes } from '../debrief/display.js';
import { reportFacts } from '../debrief/report.js';
import type { Debrief } from '../debrief/rules.js';
import { guidePages } from '../guide/display.js';
import { aimMenus, callButton } from '../radio/display.js';
import { stalkButtons } from '../stalk/display.js';
import * as screens from './desk-screens.js';
import { leaveDesk, postCompanion, relieved, takeDesk } from './seat.js';

const sitControl = control('sit', () => act(takeDesk()));
const standControl = control('stand', () => act(leaveDesk()));
const postControl = control('post', (seat, on) => act(postCompanion({ seat: whole(seat), on: on === '1' })));

function callSignAt({ board }: Account, seat: number | undefined): string | undefined {
  return board.crew.find((one) => one.seat === seat)?.callSign;
}

function postButtons({ board, t, id }: Canvas): Control[] {
  return board.crew.map(({ seat, callSign, companion, taken }) => {
    const on = board.dispatch?.seat !== seat && board.dispatch?.posted !== seat;
    const label = t.plain(on ? 'label-post' : 'label-recall', { callSign });
    return companion && !taken && button(id(postControl, seat, Number(on)), label);
  });
}

/** Says what the job is, and fills it. */
function staffingScreen(canvas: Canvas): Sheet | false {
  const { view, board, t, id } = canvas;
  const callSign = callSignAt(canvas, board.dispatch?.seat);
  const mine = board.dispatch?.seat === view.seat;
  return (
    board.phase.status !== 'ended' &&
    sheet(COLOURS.dim, [
      t('desk-about'),
      callSign ? t('desk-held', { callSign }) : t(view.room.van ? 'desk-free' : 'desk-far'),
      [
        view.mayTakeDesk &&
          button(id(sitControl), t(callSign ? 'label-take-over' : 'label-take-desk'), { style: 'success' }),
        mine && button(id(standControl), t('label-leave-desk')),
      ],
      postButtons(canvas),
      footer(canvas),
    ])
  );
}

function deskOffers(canvas: Canvas): Offer[] | false {
  const { view, board, t, id } = canvas;
  if (!isOnSite(view) || board.dispatch?.alone || board.crew.filter(({ taken }) => !taken).length < 2) return false;
  const staffing = opens(canvas, 'desk', t('label-dispatch'), view.mayTakeDesk && CLAIM.thing + 1);
  const stand = { name: 'stand', button: button(id(standControl), t('label-leave-desk')) };
  return view.desk ? [opens(canvas, 'plan', t('label-plan')), stand, staffing] : [staffing];
}

/** The field team is told what the desk has switched, and nothing of what it sees. */
function switched({ view, board, t, countdown }: Canvas): News[] {
  const { lights, bolt } = board.dispatch ?? {};
  const weightOf = (room: string): number => (room === view.room.name ? WEIGHT.clue + 6 : WEIGHT.clue - 2);
  const tell = ({ room }: { room: string }): { room: string; here: boolean } => ({
    room,
    here: room === view.room.name,
  });
  return [
    lights && { text: t('desk-lit', tell(lights)), weight: weightOf(lights.room) },
    bolt && { text: t('desk-bolted', { ...tell(bolt), when: countdown(bolt.until) }), weight: weightOf(bolt.room) },
  ].filter((line) => line !== undefined);
}

function holder(account: Account): string | false {
  const callSign = callSignAt(account, account.board.dispatch?.seat);
  return callSign !== undefined && `-# ${account.t('desk-held', { callSign })}`;
}

function introduce(canvas: Canvas): News | false {
  const { seat, since: at } = canvas.board.dispatch ?? {};
  const callSign = callSignAt(canvas, seat);
  return callSign !== undefined && { text: canvas.t('desk-manned', { callSign }), at, weight: WEIGHT.clue + 4 };
}

function lastOneAlert(canvas: BoardCanvas): string | false {
  const { board, t, reader } = canvas;
  const { seat, decideBy } = board.dispatch ?? {};
  const callSign = callSignAt(canvas, seat) ?? '';
  return (
    decideBy !== undefined && reader !== seat && t('desk-must-choose', { callSign, when: canvas.countdown(decideBy) })
  );
}

function deskNote({ t }: Account, { dispatch }: Debrief): string | false {
  if (dispatch?.cameOut) return t('desk-came-out');
  return dispatch !== undefined && dispatch.turned > 0 && t('desk-turned', { times: dispatch.turned });
}

function home(canvas: Canvas): Sheet | undefined {
  const { desk } = canvas.view;
  return desk && (canvas.board.dispatch?.alone ? screens.lastOneScreen(canvas) : screens.deskScreen(canvas, desk));
}

/** A warning, or the loss of the field team, closes whatever Dispatch was reading before it. */
function callToDesk(canvas: Canvas, openedAt: number): Sheet | false | undefined {
  const { view, board } = canvas;
  const lostAt = board.dispatch?.alone ? Math.max(...board.crew.map(({ takenAt = 0 }) => takenAt)) : 0;
  return openedAt < Math.max(view.desk?.warnedAt ?? 0, lostAt) && home(canvas);
}

export const dispatchDisplay: Handler[] = [
  ...[sitControl, standControl, postControl, screens.lightsControl, screens.boltControl, screens.sweepControl],
  homeScreen.add(home, 60),
  urgentScreen.add((canvas, _open, openedAt) => callToDesk(canvas, openedAt)),
  screen('desk', 'always', staffingScreen),
  screen('plan', 'on-site', (canvas) => canvas.view.desk && screens.planScreen(canvas, canvas.view.desk)),
  offers.add(deskOffers, 13),
  lobbyButtons.add((canvas) => canvas.board.crew.length > 1 && openButton(canvas, 'desk', canvas.t('label-dispatch'))),
  aimMenus.add((canvas) => canvas.view.desk && screens.aimedCalls(canvas, canvas.view.desk)),
  stalkButtons.add((canvas) => callButton(canvas, 'help'), 1),
  news.add(switched),
  roomNews.add(introduce),
  lobbyLines.add(holder),
  alerts.add(lastOneAlert),
  boardLines.add(holder, 5),
  rosterNotes.add(({ board: { dispatch }, t }, { seat }) =>
    dispatch?.seat === seat ? t('label-dispatch') : dispatch?.posted === seat && t('desk-on-the-way'),
  ),
  describeNotice(relieved, ({ t }, who) => t('desk-relieved', who)),
  verdictNotes.add(deskNote),
  reportFacts.add((account, debrief) => {
    const note = deskNote(account, debrief);
    return note && `- ${note}`;
  }),
  guidePages.add({ topic: 'dispatch' }, 65),
];
