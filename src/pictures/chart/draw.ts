import type { Text } from '../../text/messages.js';
import { type DrawOptions, figure } from '../picture.js';
import { decay } from '../style/decay.js';
import { type Drawing, still } from '../style/film.js';
import { capitals, printable, widthOf, write } from '../style/lettering.js';
import { BRIGHT, DIM, FAINT, faded, PHOSPHOR } from '../style/palette.js';
import { disc, fill, line, polygon } from '../style/shapes.js';
import { blackSurface, type Surface } from '../style/surface.js';
import { type Bars, type Chart, type Days, MAX_BARS, MAX_SERIES } from './index.js';

const WIDTH = 640;
const MARGIN = 20;
const BAR_PITCH = 36;
const TEXT = 26;

/** Dashes tell the series apart without colour. */
const STROKES = [
  { colour: PHOSPHOR, dashes: [] },
  { colour: '#ffc65c', dashes: [12, 5] },
  { colour: '#7fd4ff', dashes: [3, 5] },
  { colour: '#ff8ad8', dashes: [14, 4, 3, 4] },
];

export function draw(chart: Chart & { title: string }, { corruption, t }: DrawOptions): Drawing {
  const { title } = chart;
  const count = chart.type === 'bars' ? Math.min(chart.bars.length, MAX_BARS) : chart.days.length * chart.series.length;
  const height = count === 0 ? 160 : chart.type === 'bars' ? 80 + count * BAR_PITCH : 380;
  const surface = blackSurface({ width: WIDTH, height });
  decay(surface, corruption, title);
  write(surface, capitals(title), MARGIN, 28, { size: 38, colour: PHOSPHOR, within: WIDTH - MARGIN * 2, glow: true });
  fill(surface, FAINT, MARGIN, 52, WIDTH - MARGIN * 2, 2);
  if (count === 0) write(surface, t.plain('chart-empty'), WIDTH / 2, 104, { size: 40, colour: DIM, align: 'center' });
  else if (chart.type === 'bars') drawBars(surface, chart);
  else drawDays(surface, chart, t);
  return still(surface, 5);
}

function drawBars(surface: Surface, { bars, unit = '' }: Bars): void {
  const rows = bars
    .slice(0, MAX_BARS)
    .map(({ label, value }) => ({ label: printable(label), value, shown: figure(value) + unit }));
  const labelWidth = Math.min(230, Math.max(...rows.map(({ label }) => widthOf(label, 28))));
  const left = MARGIN + labelWidth + 12;
  const span = WIDTH - MARGIN - left - 10 - Math.min(160, Math.max(...rows.map(({ shown }) => widthOf(shown, 28))));
  const most = Math.max(...rows.map(({ value }) => value), unit === '%' ? 100 : 0) || 1;
  for (const [row, { label, value, shown }] of rows.entries()) {
    const y = 84 + row * BAR_PITCH;
    write(surface, label, left - 12, y, { size: 28, colour: BRIGHT, align: 'right', within: labelWidth + 1 });
    fill(surface, faded(FAINT, 0.5), left, y - 11, span, 22);
    fill(surface, faded(PHOSPHOR, 0.9), left, y - 11, Math.max(0, value / most) * span, 22);
    write(surface, shown, WIDTH - MARGIN, y, { size: 28, colour: BRIGHT, align: 'right', within: 160 });
  }
}

/** The smallest round step of which four reach the highest value. */
function stepFor(highest: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, highest / 4)));
  return ([1, 2, 3, 5].find((multiple) => multiple * power * 4 >= highest) ?? 10) * power;
}

function drawDays(surface: Surface, { days, step: unit, series: all }: Days, t: Text): void {
  // By language alone: British English has "1k" or "1K", depending on the version of Node.
  const compact = new Intl.NumberFormat(t.locale.split('-')[0], { notation: 'compact', maximumFractionDigits: 1 });
  const series = all.slice(0, MAX_SERIES);
  const [left, right, top, bottom] = [78, WIDTH - MARGIN - 6, 112, 314];
  const step = stepFor(Math.max(0, ...series.flatMap(({ values }) => values)));
  const xOf = (day: number): number => left + (right - left) * (days.length > 1 ? day / (days.length - 1) : 0.5);
  const yOf = (value: number): number => bottom - ((bottom - top) * Math.max(0, value)) / (step * 4);
  for (let mark = 0; mark <= 4; mark++) {
    const y = yOf(mark * step);
    fill(surface, mark === 0 ? DIM : FAINT, left, y, right - left, 2);
    write(surface, compact.format(mark * step), left - 10, y, { size: TEXT, colour: DIM, align: 'right' });
  }
  const stride = Math.ceil(days.length / (unit === 'month' ? 7 : 5));
  for (let day = days.length - 1; day >= 0; day -= stride) {
    const [x, date] = [Math.min(xOf(day), WIDTH - 42), days[day] ?? ''];
    const look = { size: TEXT, colour: DIM, align: 'center', within: 80 } as const;
    fill(surface, DIM, xOf(day) - 1, bottom, 2, 8);
    write(surface, dayName(date, unit === 'month', t), x, 337, look);
    const year = date.slice(0, 4);
    if (!days[day - stride]?.startsWith(year)) write(surface, year, x, 362, { ...look, colour: BRIGHT });
  }
  const keyWidth = Math.min(230, (WIDTH - MARGIN * 2) / series.length);
  surface.lineJoin = 'round';
  for (const [index, { colour, dashes }] of STROKES.entries()) {
    const shown = series[index];
    if (!shown) break;
    const points = days.map((_, day) => ({ x: xOf(day), y: yOf(shown.values[day] ?? 0) }));
    const path = points.flatMap(({ x, y }) => [x, y]);
    if (index === 0) polygon(surface, faded(colour, 0.14), [xOf(0), bottom, ...path, xOf(days.length - 1), bottom]);
    const keyX = MARGIN + index * keyWidth;
    surface.setLineDash(dashes);
    line(surface, colour, 3, path);
    line(surface, colour, 4, [keyX, 78, keyX + 29, 78]);
    surface.setLineDash([]);
    for (const point of days.length > 31 ? [] : points) disc(surface, colour, point, 4);
    write(surface, shown.label, keyX + 36, 78, { size: TEXT, colour, within: keyWidth - 42 });
  }
}

function dayName(day: string, monthOnly: boolean, t: Text): string {
  const date = new Date(day);
  const month = t.plain('chart-day.months').split(', ')[date.getUTCMonth()];
  if (month && monthOnly) return month;
  return month ? t.plain('chart-day', { day: date.getUTCDate(), month }) : day;
}
