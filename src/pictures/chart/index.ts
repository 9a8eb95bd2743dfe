import type { Text } from '../../text/messages.js';
import { ALT_TEXT_LIMIT, figure, pictureKind } from '../picture.js';

export const MAX_SERIES = 4;
export const MAX_BARS = 12;

/** Days are YYYY-MM-DD, oldest first, and each starts a step, for which a series has one value. Series past MAX_SERIES are left out. */
export type Days = {
  type: 'days';
  step?: 'day' | 'week' | 'month';
  days: string[];
  series: { label: string; values: number[] }[];
};
/** In the order given, up to MAX_BARS. `unit` follows each value, as in "%". */
export type Bars = { type: 'bars'; bars: { label: string; value: number }[]; unit?: string };
export type Chart = Days | Bars;

export const chartPicture = pictureKind<Chart & { title: string }>({
  name: 'chart',
  drawing: new URL('draw.js', import.meta.url),
  describe(chart, t): string {
    const figures = chart.type === 'bars' ? describeBars(chart) : describeDays(chart, t);
    return t.plain('chart-alt', { title: chart.title, figures: figures || `${t.plain('chart-empty')}.` });
  },
});

function describeBars({ bars, unit = '' }: Bars): string | false {
  const shown = bars.slice(0, MAX_BARS).map(({ label, value }) => `${label}: ${figure(value)}${unit}`);
  return shown.length > 0 && `${shown.join(', ')}.`;
}

function describeDays({ days, step = 'day', series: all }: Days, t: Text): string | false {
  const [from, to, series] = [days[0], days.at(-1), all.slice(0, MAX_SERIES)];
  if (from === undefined || to === undefined || series.length === 0) return false;
  const everyValue = series.map(({ label, values }) => `${label}: ${values.map(figure).join(', ')}.`);
  const outlines = series.map(({ label, values }) => {
    const [peak, latest] = [Math.max(0, ...values), figure(values.at(-1) ?? 0)];
    return t.plain('chart-alt.outline', { label, peak: figure(peak), day: days[values.indexOf(peak)] ?? from, latest });
  });
  const fits = everyValue.join(' ').length < ALT_TEXT_LIMIT - 200;
  return [t.plain('chart-alt.days', { from, to, step }), ...(fits ? everyValue : outlines)].join(' ');
}
