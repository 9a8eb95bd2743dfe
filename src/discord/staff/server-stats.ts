import { PermissionFlagsBits } from 'discord.js';
import type { Period } from '../../archive/days.js';
import type { ServerStats, WinRate } from '../../archive/server-stats.js';
import { type Chart, MAX_BARS } from '../../pictures/picture.js';
import { difficultyName, endingName, PERIOD_NAMES, SERVER_STATS, TOPIC_NAMES, type Topic } from '../../text/admin.js';
import { percent } from '../../text/office.js';
import { Frame } from '../delivery/outgoing.js';
import { COLOURS, type Layout, menu, type Part, pictureOf } from '../panel/layout.js';
import { type Paging, pageOf, pager, type Visit, withRecords } from './desk.js';
import { periodNamed } from './periods.js';

const DAYS_A_PAGE = 7;

/** One page of a topic: a chart, and the same figures as text. */
interface Figures extends Paging {
  chart?: Chart;
  lines: string[];
}

function bars(all: { label: string; value: number; line: string }[], page: number, unit?: string): Figures {
  const { rows, ...paging } = pageOf(all, page, MAX_BARS);
  const chart: Chart = { type: 'bars', bars: rows.map(({ label, value }) => ({ label, value })), unit };
  return { ...paging, chart, lines: rows.map(({ line }) => line) };
}

function winRates(rates: WinRate[], page: number): Figures {
  const rows = rates.map((rate) => ({
    label: rate.name,
    value: percent(rate.wins, rate.hunts),
    line: SERVER_STATS.rate(rate),
  }));
  return bars(rows, page, '%');
}

const TOPICS: Record<Topic, (stats: ServerStats, page: number) => Figures> = {
  days({ days }, page): Figures {
    const busy = days.filter(({ hunts }) => hunts > 0).reverse();
    const { rows, ...paging } = pageOf(busy, page, DAYS_A_PAGE);
    const series = (['hunts', 'players'] as const).map((key) => ({
      label: SERVER_STATS.series[key],
      values: days.map((day) => day[key]),
    }));
    const lines = [...rows.map(SERVER_STATS.day), ...(busy.length < days.length ? [SERVER_STATS.quietDays] : [])];
    return { ...paging, chart: { type: 'days', days: days.map(({ day }) => day), series }, lines };
  },
  difficulty: ({ byDifficulty }, page) =>
    winRates(
      byDifficulty.map((rate) => ({ ...rate, name: difficultyName(rate.name) })),
      page,
    ),
  site: ({ bySite }, page) => winRates(bySite, page),
  ghost: ({ byGhost }, page) => winRates(byGhost, page),
  mistakes({ mistakes }, page): Figures {
    if (mistakes.length === 0) return { page: 1, pages: 1, lines: [SERVER_STATS.noMistakes] };
    const rows = mistakes.map(({ ghost, named, hunts }) => ({
      label: SERVER_STATS.mistakeBar(ghost, named),
      value: hunts,
      line: SERVER_STATS.mistake(ghost, named, hunts),
    }));
    return bars(rows, page);
  },
  endings(stats, page): Figures {
    const rows = stats.endings.map(({ ending, hunts }) => ({
      label: endingName(ending),
      value: hunts,
      line: SERVER_STATS.ending(endingName(ending), hunts, stats.hunts),
    }));
    return bars(rows, page);
  },
};

export interface StatsRequest {
  period: Period;
  topic?: string;
  page?: number;
}

function topicParts(stats: ServerStats, topic: Topic, { period, page = 1 }: StatsRequest): Part[] {
  const { chart, lines, ...paging } = TOPICS[topic](stats, page);
  const id = `admin:stats:${period.from ?? ''}:${period.to}`;
  const topics = Object.entries(TOPIC_NAMES).map(([value, label]) => ({ value, label, chosen: value === topic }));
  return [
    SERVER_STATS.summary(stats),
    [menu(id, SERVER_STATS.topicMenu, topics)],
    chart && { picture: { kind: 'chart', title: TOPIC_NAMES[topic], chart, motion: false, corruption: 0 } },
    ...lines,
    ...pager(paging, (to) => `${id}:${topic}:${to}`),
  ];
}

function statsScreen(stats: ServerStats, request: StatsRequest, now: number): Layout {
  const { period, topic: wanted = '' } = request;
  const topic = Object.hasOwn(TOPICS, wanted) ? (wanted as Topic) : 'days';
  const periods = Object.entries(PERIOD_NAMES).map(([value, label]) => {
    const { from, to } = periodNamed(value, now);
    return { value, label, chosen: from === period.from && to === period.to };
  });
  return {
    accent: COLOURS.phosphor,
    parts: [
      SERVER_STATS.title(period),
      ...(stats.hunts > 0 ? topicParts(stats, topic, request) : [SERVER_STATS.empty]),
      [menu(`admin:period:${topic}`, SERVER_STATS.periodMenu, periods)],
    ],
  };
}

export function showServerStats(visit: Visit, request: StatsRequest): Promise<void> {
  const { call, answer, services } = visit;
  return withRecords(
    visit,
    () => services.archive.serverStats(call.guildId, request.period),
    async (stats) => {
      const layout = statsScreen(stats, request, services.clock.now());
      const spec = call.appPermissions.has(PermissionFlagsBits.AttachFiles) ? pictureOf(layout) : undefined;
      return answer.send(new Frame(layout, spec && (await services.painter.paint(spec))).replacing(undefined));
    },
  );
}
