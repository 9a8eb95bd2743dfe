import { PermissionFlagsBits } from 'discord.js';
import type { Period } from '../../archive/days.js';
import type { ServerStats } from '../../archive/server-stats.js';
import { chartPicture } from '../../pictures/chart/index.js';
import { specOf } from '../../pictures/picture.js';
import { clockTime } from '../../text/format.js';
import type { Text } from '../../text/messages.js';
import { deliver, Frame } from '../delivery/outgoing.js';
import type { Context } from '../interactions/context.js';
import { COLOURS, card, type Layout, menu, type Part, pictureOf } from '../panel/layout.js';
import { FIGURES, percentOf, TOPICS, type Topic } from './figures.js';
import { pager } from './paging.js';
import { describePeriod, PERIODS, periodNamed } from './periods.js';
import { readArchive } from './read-archive.js';

interface StatsRequest {
  period: Period;
  topic?: string;
  page?: number;
}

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
  const asked = TOPICS.find((known) => known === request.topic);
  const topic = asked ?? (stats.hunts > 0 ? 'days' : 'puzzles');
  const periods = PERIODS.map((value) => {
    const { from, to } = periodNamed(value, now);
    return { value, label: t.plain(`period-${value}`), chosen: from === period.from && to === period.to };
  });
  return card(COLOURS.phosphor, [
    t('server-stats', { days: describePeriod(t, period) }),
    ...(stats.hunts > 0 || Object.keys(stats.puzzles).length > 0
      ? topicParts(t, stats, topic, request)
      : [t('server-stats.empty')]),
    [menu(`admin:period:${stats.hunts > 0 ? topic : (asked ?? 'days')}`, t.plain('period-menu'), periods)],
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
