import type { Canvas } from '../../../discord/panel/canvas.js';
import { spare } from '../../../discord/panel/fit.js';
import { type News, news, WEIGHT } from '../../../discord/panel/news.js';
import { openButton, opens, pointer, present } from '../../../discord/panel/parts.js';
import {
  boardLayout,
  boardLines,
  CLAIM,
  goal,
  homeScreen,
  nextStep,
  type Offer,
  offers,
  screen,
} from '../../../discord/panel/slots.js';
import type { Handler } from '../../../engine/index.js';
import { namingWarnings } from '../../ballot/display.js';
import { ownStanding } from '../../crew/display.js';
import { guidePages } from '../../guide/display.js';
import { kitLines } from '../../habits/screens.js';
import { journalButtons, journalLines } from '../../journal/display.js';
import { logWordings } from '../../journal/findings.js';
import { spiritButtons } from '../../stalk/display.js';
import {
  callSignOf,
  caseLines,
  claimInWords,
  silenceLine,
  sourceName,
  storiesOf,
  storyLine,
  storyLines,
  traceLine,
  verdictLine,
  whomItFits,
} from './claim-screens.js';
import { replayDisplay } from './replay-screens.js';
import { reportControl, reportScreen, sourceControl } from './report-screens.js';
import {
  accuseControl,
  askToCall,
  callControl,
  reportButton,
  reportsScreen,
  seanceBoard,
  seanceButton,
  seanceScreen,
} from './seance-screens.js';
import { sideCard, sideControl, sideScreen, steerControl, tamperControl } from './side-screens.js';
import { findingOf, USUAL } from './sources.js';

const MOST_IN_JOURNAL = 2;

function hasReadingToReport({ view: { side } }: Canvas): boolean {
  return side !== undefined && !side.cannotReport && side.readings.some(({ reported }) => !reported);
}

function ownOffers(canvas: Canvas): Offer[] {
  const { board, t } = canvas;
  if (!board.hearsay || board.phase.status === 'ended') return [];
  const { reports, traces } = board.hearsay;
  const toArgue = traces.length > 0 || (reports.length > 0 && board.phase.status === 'investigation');
  return [
    { name: 'report', button: reportButton(canvas), claim: hasReadingToReport(canvas) && CLAIM.climax + 1 },
    opens(canvas, 'reports', t('label-reports'), toArgue && CLAIM.thing + 3),
    opens(canvas, 'side', t('label-side'), CLAIM.notebook),
    { name: 'seance', button: seanceButton(canvas) },
  ];
}

/** The screens that list all this have no need of it as news. */
function hearsayNews(canvas: Canvas): News[] {
  const { view, board, t, seated } = canvas;
  const { reports = [], tests = [], traces = [], verdicts = [] } = board.hearsay ?? {};
  if (board.phase.status === 'ended' || seated.screen.name === 'reports') return [];
  const told = seated.screen.name === 'journal' || board.phase.status === 'seance' ? [] : reports;
  return [
    ...verdicts.map((verdict) => ({ text: verdictLine(canvas, verdict), at: verdict.at, weight: WEIGHT.vital + 1 })),
    ...(verdicts.some(({ guilty }) => guilty) ? [] : traces).map((trace) => ({
      text: traceLine(canvas, trace),
      at: trace.at,
      weight: WEIGHT.vital,
    })),
    ...told.toReversed().map((one) => {
      const words = {
        who: callSignOf(one.seat),
        ...claimInWords(canvas, one),
        fits: whomItFits(canvas, one.source, one.finding),
      };
      return { text: t('claim-news', words), at: one.at, weight: WEIGHT.result };
    }),
    ...tests.flatMap(({ seat, source, metAt, reported }) =>
      metAt === undefined || reported || seat === view.seat
        ? []
        : {
            text: t('claim-met', { who: callSignOf(seat), ...sourceName(t, source) }),
            at: metAt,
            weight: WEIGHT.clue + 1,
          },
    ),
  ];
}

function aim(canvas: Canvas): string | undefined {
  const { view, board, t } = canvas;
  if (hasReadingToReport(canvas)) return t('goal-report');
  if (!view.side || board.phase.status !== 'investigation' || view.wordsToDrawOut > 0) return undefined;
  return t('goal-weigh', { left: view.side.readingsLeft });
}

export const possessedDisplay: Handler[] = [
  ...[sideControl, tamperControl, steerControl, reportControl, sourceControl, callControl, accuseControl, askToCall],
  ...replayDisplay,
  screen('side', 'begun', sideScreen),
  screen('report', 'begun', reportScreen),
  screen('reports', 'begun', reportsScreen),
  homeScreen.add((canvas) => canvas.board.phase.status === 'seance' && seanceScreen(canvas, canvas.board.phase)),
  homeScreen.add((canvas) => {
    const { view, board } = canvas;
    return view.side?.briefed === false && board.phase.status !== 'ended' && sideCard(canvas, view.side);
  }),
  boardLayout.add((canvas) => canvas.board.phase.status === 'seance' && seanceBoard(canvas, canvas.board.phase)),
  boardLines.add((canvas) => {
    const stories = canvas.board.phase.status === 'investigation' ? storiesOf(canvas) : [];
    return present([...stories.map((story) => storyLine(canvas, story)), ...caseLines(canvas)]).join('\n') || undefined;
  }, 11),
  offers.add(ownOffers, 14),
  spiritButtons.add((canvas) => [reportButton(canvas), openButton(canvas, 'reports', canvas.t('label-reports'))]),
  news.add(hearsayNews),
  goal.add(aim, 15),
  nextStep.add((canvas) => hasReadingToReport(canvas) && { hint: pointer(canvas.t('goal-report')), lit: 'report' }, 15),
  nextStep.add((canvas) => {
    const weighing = !canvas.view.mayRead && aim(canvas);
    return weighing ? { hint: pointer(weighing), lit: 'journal' } : undefined;
  }, 70),
  journalLines.add((canvas) => {
    const { board, t } = canvas;
    const [scribe, stories] = [board.hearsay?.scribe, storyLines(canvas)];
    return [
      // All or none, since a few of them would mislead.
      stories.length > MOST_IN_JOURNAL ? t('claim-many', { count: stories.length }) : stories.join('\n'),
      spare(WEIGHT.clue, silenceLine(canvas)),
      spare(WEIGHT.clue + 1, scribe !== undefined && t('claim-scribe', { who: callSignOf(scribe) })),
    ];
  }),
  kitLines.add(({ view, board, t }) =>
    board.hearsay?.tests.flatMap(({ seat, source, metAt }) =>
      metAt === undefined && seat !== view.seat
        ? t('claim-testing', { who: callSignOf(seat), ...sourceName(t, source) })
        : [],
    ),
  ),
  journalButtons.add((canvas) => [openButton(canvas, 'reports', canvas.t('label-reports'))]),
  namingWarnings.add((canvas, ghost) => {
    const against = storiesOf(canvas).filter(
      ({ source, finding }) => finding !== USUAL && findingOf(canvas, source, ghost) !== finding,
    );
    const tellers = [...new Set(against.flatMap((story) => story.tellers))];
    return tellers.length > 0 && canvas.t('claim-against', { names: canvas.t.allOf(tellers.map(callSignOf)) });
  }),
  ownStanding.add(
    ({ board, t }, { seat }) => board.hearsay?.verdicts.some(({ bound }) => bound === seat) && t('crew-bound'),
  ),
  logWordings.add({
    tool: 'report',
    variables: (t, { finding = '', details }) => claimInWords({ t }, { source: String(details.source), finding }),
  }),
  guidePages.add({ topic: 'possessed' }, 72),
];
