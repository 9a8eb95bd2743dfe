import type { ServerStats, WinRate } from '../../archive/server-stats.js';
import { type Chart, MAX_BARS } from '../../pictures/chart/index.js';
import { monthInWords } from '../../text/dates.js';
import type { Text } from '../../text/messages.js';
import type { Part } from '../panel/layout.js';
import { type Paging, pageOf } from './paging.js';

const POINTS_A_PAGE = 7;
export const TOPICS = [
  'days',
  'debuts',
  'difficulty',
  'mode',
  'twist',
  'site',
  'ghost',
  'mistakes',
  'endings',
  'puzzles',
] as const;
export type Topic = (typeof TOPICS)[number];

/** One page of a topic: a chart, and the same figures as text. */
interface Figures extends Paging {
  chart?: Chart & { title?: string };
  lines: Part[];
}

export const percentOf = (part: number, whole: number): number => Math.round((100 * part) / (whole || 1));

function bars(all: { label: string; value: number; line: string }[], page: number, unit?: string): Figures {
  const { rows, ...paging } = pageOf(all, page, MAX_BARS);
  const chart: Chart = { type: 'bars', bars: rows.map(({ label, value }) => ({ label, value })), unit };
  return { ...paging, chart, lines: rows.map(({ line }) => line) };
}

function winRates(t: Text, rates: WinRate[], page: number): Figures {
  const rows = rates.map(({ name, wins, hunts }) => {
    const percent = percentOf(wins, hunts);
    return { label: name, value: percent, line: t('figures-win-rate', { name, percent, wins, hunts }) };
  });
  return bars(rows, page, '%');
}

const only = (line: string): Figures => ({ page: 1, pages: 1, lines: [line] });
const sum = (amounts: number[]): number => amounts.reduce((total, amount) => total + amount, 0);

function named(t: Text, prefix: string, rates: WinRate[]): WinRate[] {
  return rates.map((rate) => ({
    ...rate,
    name: rate.name ? t.nameOf(prefix, rate.name) : t.plain('figures-twist.none'),
  }));
}

export const FIGURES: Record<Topic, (t: Text, stats: ServerStats, page: number) => Figures> = {
  days(t, { trend: { step, points } }, page): Figures {
    const busy = points.filter(({ hunts }) => hunts > 0).reverse();
    const { rows, ...paging } = pageOf(busy, page, POINTS_A_PAGE);
    const series = (['hunts', 'players'] as const).map((key) => ({
      label: t.plain(`figures-days.${key}`),
      values: points.map((point) => point[key]),
    }));
    const nameOf = (day: string): string =>
      step === 'month' ? monthInWords(t, day) : step === 'week' ? t('figures-days.week', { day }) : day;
    const lines = [
      ...rows.map((row) => t('figures-days.row', { ...row, day: nameOf(row.day) })),
      step !== 'day' && t('figures-days.cut'),
      busy.length < points.length && t('figures-days.gaps'),
    ];
    const title = t.plain('figures-days.title', { step });
    return { ...paging, chart: { type: 'days', title, step, days: points.map(({ day }) => day), series }, lines };
  },
  debuts(t, { debuts }, page): Figures {
    if (debuts.length === 0) return only(t('figures-debuts.none'));
    const rows = debuts.map(({ reached, members, lost }) => {
      const name = t.find(`debut-${reached}`) ?? t.nameOf('ending', reached);
      return {
        label: name,
        value: lost,
        line: t('figures-debuts.row', { name, members, lost, percent: percentOf(lost, members) }),
      };
    });
    const { chart, lines, ...paging } = bars(rows, page);
    const all = { lost: sum(debuts.map(({ lost }) => lost)), members: sum(debuts.map(({ members }) => members)) };
    return {
      ...paging,
      chart: chart && { ...chart, title: t.plain('figures-debuts.title') },
      lines: [t('figures-debuts.summary', all), ...lines, t('figures-debuts.note')],
    };
  },
  puzzles(t, { puzzles }, page): Figures {
    const tries = sum(Object.values(puzzles));
    if (tries === 0) return only(t('figures-puzzles.none'));
    const rows = [3, 2, 1, 0, 'open'].map((stars) => {
      const [name, value] = [t.plain('figures-puzzles.result', { stars }), puzzles[stars] ?? 0];
      return {
        label: name,
        value,
        line: t('figures-endings.row', { name, hunts: value, percent: percentOf(value, tries) }),
      };
    });
    const finished = tries - (puzzles.open ?? 0);
    const figures = bars(rows, page);
    const summary = t('figures-puzzles.summary', { tries, percent: percentOf(finished - (puzzles[0] ?? 0), finished) });
    return { ...figures, lines: [summary, ...figures.lines] };
  },
  difficulty: (t, { byDifficulty }, page) => winRates(t, named(t, 'difficulty', byDifficulty), page),
  mode(t, { byMode }, page): Figures {
    const figures = winRates(t, named(t, 'mode', byMode), page);
    return { ...figures, lines: [...figures.lines, t('figures-mode.note')] };
  },
  twist: (t, { byTwist }, page) => winRates(t, named(t, 'twist', byTwist), page),
  site: (t, { bySite }, page) => winRates(t, bySite, page),
  ghost: (t, { byGhost }, page) => winRates(t, byGhost, page),
  mistakes(t, { mistakes }, page): Figures {
    if (mistakes.length === 0) return only(t('figures-mistakes.none'));
    const rows = mistakes.map((mistake) => ({
      label: t.plain('figures-mistakes.bar', mistake),
      value: mistake.hunts,
      line: t('figures-mistakes.row', mistake),
    }));
    return bars(rows, page);
  },
  endings(t, stats, page): Figures {
    const rows = stats.endings.map(({ ending, hunts }) => {
      const [name, percent] = [t.nameOf('ending', ending), percentOf(hunts, stats.hunts)];
      return { label: name, value: hunts, line: t('figures-endings.row', { name, hunts, percent }) };
    });
    return bars(rows, page);
  },
};
