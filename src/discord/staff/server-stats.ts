import { PermissionFlagsBits } from 'discord.js';
import type { Period } from '../../archive/days.js';
import type { ServerStats, WinRate } from '../../archive/server-stats.js';
import { type Chart, chartPicture, MAX_BARS } from '../../pictures/chart/index.js';
import { specOf } from '../../pictures/picture.js';
import { clockTime } from '../../text/format.js';
import type { Text } from '../../text/messages.js';
import { deliver, Frame } from '../delivery/outgoing.js';
import type { Context } from '../interactions/context.js';
import { COLOURS, card, type Layout, menu, type Part, pictureOf } from '../panel/layout.js';
import { type Paging, pageOf, pager } from './paging.js';
import { describePeriod, PERIODS, periodNamed } from './periods.js';
import { readArchive } from './read-archive.js';

const DAYS_A_PAGE = 7;
const TOPICS = ['days', 'difficulty', 'site', 'ghost', 'mistakes', 'endings'] as const;
type Topic = (typeof TOPICS)[number];

interface StatsRequest {
  period: Period;
  topic?: string;
  page?: number;
}

/** One page of a topic: a chart, and the same figures as text. */
interface Figures extends Paging {
  chart?: Chart;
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

const FIGURES: Record<Topic, (t: Text, stats: ServerStats, page: number) => Figures> = {
  days(t, { days }, page): Figures {
    const busy = days.filter(({ hunts }) => hunts > 0).reverse();
    const { rows, ...paging } = pageOf(busy, page, DAYS_A_PAGE);
    const series = (['hunts', 'players'] as const).map((key) => ({
      label: t.plain(`figures-days.${key}`),
      values: days.map((day) => day[key]),
    }));
    const lines = [
      ...rows.map((row) => t('figures-days.row', row)),
      busy.length < days.length && t('figures-days.gaps'),
    ];
    return { ...paging, chart: { type: 'days', days: days.map(({ day }) => day), series }, lines };
  },
  difficulty(t, { byDifficulty }, page): Figures {
    const named = byDifficulty.map((rate) => ({ ...rate, name: t.nameOf('difficulty', rate.name) }));
    return winRates(t, named, page);
  },
  site: (t, { bySite }, page) => winRates(t, bySite, page),
  ghost: (t, { byGhost }, page) => winRates(t, byGhost, page),
  mistakes(t, { mistakes }, page): Figures {
    if (mistakes.length === 0) return { page: 1, pages: 1, lines: [t('figures-mistakes.none')] };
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

function topicParts(t: Text, stats: ServerStats, topic: Topic, { period, page = 1 }: StatsRequest): Part[] {
  const { chart, lines, ...paging } = FIGURES[topic](t, stats, page);
  const { hunts, wins, players, returningPlayers, medianDurationMs = 0 } = stats;
  const [percent, median] = [percentOf(wins, hunts), clockTime(medianDurationMs)];
  const id = `admin:stats:${period.from ?? ''}:${period.to}`;
  const topics = TOPICS.map((value) => ({ value, label: t.plain(`figures-${value}`), chosen: value === topic }));
  return [
    t('server-stats.summary', { hunts, wins, percent, players, returningPlayers, median }),
    [menu(id, t.plain('server-stats.menu'), topics)],
    chart && { picture: specOf(chartPicture({ title: t.plain(`figures-${topic}`), ...chart }), { t }) },
    ...lines,
    ...pager(t, paging, (to) => `${id}:${topic}:${to}`),
  ];
}

function statsScreen(t: Text, stats: ServerStats, request: StatsRequest, now: number): Layout {
  const { period } = request;
  const topic = TOPICS.find((known) => known === request.topic) ?? 'days';
  const periods = PERIODS.map((value) => {
    const { from, to } = periodNamed(value, now);
    return { value, label: t.plain(`period-${value}`), chosen: from === period.from && to === period.to };
  });
  return card(COLOURS.phosphor, [
    t('server-stats', { days: describePeriod(t, period) }),
    ...(stats.hunts > 0 ? topicParts(t, stats, topic, request) : [t('server-stats.empty')]),
    [menu(`admin:period:${topic}`, t.plain('period-menu'), periods)],
  ]);
}

export function showServerStats(context: Context, request: StatsRequest): Promise<void> {
  const { call, answer, services } = context;
  const read = (): Promise<ServerStats> => services.archive.serverStats(call.guildId, request.period);
  return readArchive(context, read, async (stats) => {
    const layout = statsScreen(answer.t, stats, request, services.clock.now());
    const spec = call.appPermissions.has(PermissionFlagsBits.AttachFiles) ? pictureOf(layout) : undefined;
    const frame = new Frame(layout, spec && (await services.painter.paint(spec)));
    await deliver(frame, undefined, (message) => answer.send(message));
  });
}
