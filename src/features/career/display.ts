import type { BoardCanvas, Canvas } from '../../discord/panel/canvas.js';
import { pages, type Sheet, spare } from '../../discord/panel/fit.js';
import { COLOURS } from '../../discord/panel/layout.js';
import { WEIGHT } from '../../discord/panel/news.js';
import { footer, openButton, opens, present } from '../../discord/panel/parts.js';
import { offers, screen } from '../../discord/panel/slots.js';
import type { Handler, Seat } from '../../engine/index.js';
import { raw, stars } from '../../text/format.js';
import { starsOf } from '../album/rules.js';
import { introduction, rosterNotes, signSaid } from '../crew/display.js';
import { type OwnPart, privateDebrief } from '../debrief/display.js';
import { guidePages } from '../guide/display.js';
import type { Honours } from './honours.js';
import { type Commendation, commendations } from './outing.js';
import { isEarned, type Progress, withinReach, withOuting } from './progress.js';
import { type Rank, rankOf } from './ranks.js';
import { commendationLines, honoursLine, pointsToCome, rankProgress, styledSign, whatItOpens } from './screens.js';

/** The debrief has room to name this many. */
const MOST_NAMED = 2;
const NEXT_SHOWN = 2;

interface Gains {
  score: number;
  /** These two include this hunt. */
  points: number;
  progress: Progress;
  promotion?: Rank;
  commended: Commendation[];
  /** The stars of a photograph that is better than their album's. */
  print?: number;
}

/** Nothing if the archive did not answer when they took their seat. */
function gainsOf(canvas: Canvas): Gains | undefined {
  const [{ earnings }, { record }, hooks] = [canvas.view, canvas.seated, canvas.allHooks];
  const [outing, career] = [earnings?.outing, record?.career];
  if (!earnings || !outing || !record || !career) return undefined;
  const score = pointsToCome.each(canvas).reduce((sum, more) => sum + more, earnings.score);
  const [points, progress] = [record.points + score, withOuting({ hooks }, career.progress, outing)];
  const commended = commendations
    .all({ hooks })
    .filter((commendation) => isEarned(progress, commendation) && !isEarned(career.progress, commendation));
  const promotion = rankOf(points).level > rankOf(record.points).level ? rankOf(points) : undefined;
  const print = starsOf(outing) > (career.album[outing.ghost] ?? 0) ? starsOf(outing) : undefined;
  return { score, points, progress, promotion, commended, print };
}

function pointsLine({ t }: Canvas, { score, points }: Gains): string {
  return t('earned-points', { points: score, progress: raw(rankProgress(t, points)) });
}

function inDebrief(canvas: Canvas): OwnPart | undefined {
  const { t, view, seated } = canvas;
  const gains = gainsOf(canvas);
  const unearned = seated.record?.career && view.earnings?.score ? view.earnings.unearned : undefined;
  if (!gains) return unearned && { line: spare(WEIGHT.scene, `-# ${t(`unearned-${unearned}`)}`) };
  const { promotion, commended, print } = gains;
  const news = present([
    promotion && t('earned-promoted', { rank: t(`rank-${promotion.id}`) }),
    ...commended.map(({ id }) => t('career-commendation', { name: t(`commendation-${id}`) })),
    print !== undefined && t('earned-print', { stars: stars(print) }),
  ]);
  if (news.length === 0) return { line: pointsLine(canvas, gains) };
  const unnamed = news.splice(MOST_NAMED).length;
  const named = present([...news, unnamed > 0 && t('earned-more', { count: unnamed })]).join(' · ');
  return {
    line: named,
    button: openButton(canvas, 'earned', t('label-earned')),
  };
}

function earnedScreen(canvas: Canvas): Sheet | undefined {
  const { t, view, board, allHooks: hooks } = canvas;
  const gains = gainsOf(canvas);
  if (!gains || board.phase.status !== 'ended') return undefined;
  const { promotion, commended, progress, print } = gains;
  const ghost = board.phase.debrief?.ghost.name ?? '';
  const next = withinReach({ hooks }, progress).slice(0, NEXT_SHOWN);
  return pages(COLOURS.phosphor, [
    t('earned-title'),
    promotion && t('earned-promoted', { rank: t(`rank-${promotion.id}`) }),
    promotion && whatItOpens({ hooks, t }, promotion, view.callSign),
    pointsLine(canvas, gains),
    ...commended.map((commendation) => commendationLines(t, commendation, progress)),
    print !== undefined && `${t('earned-print', { stars: stars(print) })}\n${t('earned-print.about', { ghost })}`,
    spare(
      WEIGHT.scene,
      next.length > 0 && [t('earned-next'), ...next.map((one) => commendationLines(t, one, progress))].join('\n'),
    ),
    t('earned-where'),
    footer(canvas),
  ]);
}

const honoursAt = ({ chat }: BoardCanvas, seat: Seat): Honours => chat.seats[seat]?.record?.career ?? {};

export const careerDisplay: Handler[] = [
  privateDebrief.add(inDebrief, 1),
  screen('earned', 'begun', earnedScreen),
  offers.add((canvas) => gainsOf(canvas) && opens(canvas, 'earned', canvas.t('label-earned')), 45),
  introduction.add((member, canvas, { seat, callSign }) =>
    honoursLine(canvas.t, member, honoursAt(canvas, seat), callSign),
  ),
  signSaid.add((callSign, canvas, seat) => styledSign(canvas.t, honoursAt(canvas, seat).sign, callSign)),
  rosterNotes.add((canvas, { seat }) => canvas.t.find(honoursAt(canvas, seat).title ?? ''), 1),
  guidePages.add({ topic: 'career' }, 95),
];
