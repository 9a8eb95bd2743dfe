import type { Bed } from '../engine/pack.js';
import type { FogLayer, MapFigure, MapRoom, MapView } from '../features/site/map-view.js';
import type { Form } from '../features/tools/camera/rules.js';
import type { Thermal } from '../features/tools/thermal/rules.js';
import { clockTime, shorten } from '../text/format.js';
import { FINDING_NAMES, FORM_NAMES, figure } from './captions.js';
import {
  type BoxDisplay,
  type Chart,
  MAX_BARS,
  MAX_SERIES,
  type PictureSpec,
  type SpecOf,
  type VerdictCard,
} from './picture.js';

/** Discord's limit for a picture's description. */
export const ALT_TEXT_LIMIT = 1024;

const BAND_COLOURS = { FAR: 'red', CLOSE: 'yellow', NEAR: 'orange' };

const FORM_LOOKS: Record<Form, string> = {
  silhouette: 'a tall black figure that the light does not touch',
  glitch: 'the picture tears into coloured strips in the shape of a person',
  face: 'a pale face, far too close to the lens',
  blur: 'a white smear crosses the room',
};

const FINDING_LOOKS: Record<Thermal, string> = {
  normal: 'the room is evenly warm',
  'cold-spot': 'one blue patch hangs in a warm room',
  'deep-cold': 'the whole room is blue, round a figure of white frost',
};

const EXTERIORS: Record<Bed, string> = {
  house: 'a gabled house among bare trees',
  ward: 'a long hospital with a clock tower',
  harbour: 'a lighthouse and a quay over black water',
};

const LAYER_NAMES: Record<FogLayer, string> = {
  here: 'You are in',
  next: 'Next rooms',
  seen: 'Seen before',
  plan: 'Known from a plan',
};

const MARK_NAMES = { hiding: 'hiding place', favourite: 'favourite room', keepsake: 'keepsake' };

/** What the picture says, for anyone who cannot see it. Corruption never changes it. */
export function altText(spec: PictureSpec): string {
  return shorten(describe(spec), ALT_TEXT_LIMIT);
}

function describe(spec: PictureSpec): string {
  switch (spec.kind) {
    case 'spirit-box':
      return `Spirit Box screen: ${describeBox(spec.display)}`;
    case 'photo':
      return spec.form
        ? `Photo of ${spec.room}. ${FORM_NAMES[spec.form]}: ${FORM_LOOKS[spec.form]}.`
        : `Photo of ${spec.room}. The room is empty.`;
    case 'thermal':
      return `Thermal image of ${spec.room}, reading ${figure(spec.celsius)} °C. ${
        spec.finding ? `${FINDING_NAMES[spec.finding]}: ${FINDING_LOOKS[spec.finding]}.` : 'No fix: only the room.'
      }`;
    case 'map':
      return describeMap(spec);
    case 'title':
      return `Dead Air: ${spec.site}. At night, ${EXTERIORS[spec.bed]}, with one window lit.`;
    case 'verdict':
      return describeVerdict(spec.card);
    case 'chart':
      return `Chart: ${spec.title}. ${describeChart(spec.chart)}`;
  }
}

function describeBox(display: BoxDisplay): string {
  if (display.status === 'searching') return `${display.band}, in ${BAND_COLOURS[display.band]}.`;
  if (display.status !== 'locked') return display.status === 'lost' ? 'SIGNAL LOST.' : 'OUT OF RANGE.';
  if (!display.answer) return 'LOCKED, glowing green.';
  return display.answer === 'silence' ? 'LOCKED. Static. No response...' : `LOCKED. It says "${display.answer.word}".`;
}

function describeMap({ site, map }: SpecOf<'map'>): string {
  const layer = (which: FogLayer): string => {
    const rooms = map.rooms.filter((room) => room.layer === which).map(describeRoom);
    return rooms.length > 0 ? `${LAYER_NAMES[which]}: ${rooms.join(', ')}.` : '';
  };
  const others = map.figures.flatMap((who) => (who.kind === 'you' ? [] : `${nameOf(who)} ${placeOf(who, map)}.`));
  const sounds = map.sounds.map((sound) => `A ${sound.loud ? 'loud' : 'quiet'} sound ${placeOf(sound, map)}.`);
  // What matters now comes first, as a crowded map is cut short from the end.
  const parts = [layer('here'), layer('next'), ...others, ...new Set(sounds), layer('seen'), layer('plan')];
  const text = [`Map of ${site}.`, ...parts].filter(Boolean).join(' ');
  const names = new Map(map.rooms.map(({ id, name }) => [id, name]));
  const doors = map.doors.map((ends) => ends.map((id) => names.get(id)).join(' to '));
  const withDoors = `${text} Doors: ${doors.join(', ')}.`;
  return doors.length > 0 && withDoors.length <= ALT_TEXT_LIMIT ? withDoors : text;
}

function describeRoom(room: MapRoom): string {
  const notes = [
    room.van && !/\bvan\b/i.test(room.name) && 'the van',
    room.dark && 'dark',
    room.celsius !== undefined && `${figure(room.celsius)} °C`,
    ...room.marks.map((mark) => MARK_NAMES[mark]),
  ].filter(Boolean);
  return notes.length > 0 ? `${room.name} (${notes.join(', ')})` : room.name;
}

function nameOf(who: MapFigure): string {
  if (who.kind === 'person') return who.name;
  return who.kind === 'ghost' ? 'The ghost' : 'Someone unrecognised';
}

function placeOf({ x, y }: { x: number; y: number }, map: MapView): string {
  const room = map.rooms.find((r) => x >= r.x && x <= r.x + r.width && y >= r.y && y <= r.y + r.height);
  return room ? `in ${room.name}` : 'in the fog';
}

function describeVerdict(card: VerdictCard): string {
  const crew = card.crew.map(({ callSign, survived }) => `${callSign} ${survived ? 'survived' : 'was taken'}`);
  return [
    `Verdict: ${card.headline}. ${card.site}, ${card.difficulty}.`,
    `The ghost: ${card.ghost}, pictured as a ${FORM_NAMES[card.form]}.`,
    card.evidence.length > 0 && `Evidence: ${card.evidence.join(', ')}.`,
    card.lastWord && `Its last word: "${card.lastWord}".`,
    `Score ${card.score}, time ${clockTime(card.seconds * 1000)}.`,
    crew.length > 0 && `${crew.join(', ')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function describeChart(chart: Chart): string {
  if (chart.type === 'bars') {
    const bars = chart.bars.slice(0, MAX_BARS).map((bar) => `${bar.label}: ${figure(bar.value)}${chart.unit ?? ''}`);
    return bars.length > 0 ? `${bars.join(', ')}.` : 'Nothing yet.';
  }
  if (chart.days.length === 0 || chart.series.length === 0) return 'Nothing yet.';
  const heading = `Each day from ${chart.days[0]} to ${chart.days.at(-1)}.`;
  const series = chart.series.slice(0, MAX_SERIES);
  const everyValue = series.map(({ label, values }) => `${label}: ${values.map(figure).join(', ')}.`).join(' ');
  if (everyValue.length < ALT_TEXT_LIMIT - 200) return `${heading} ${everyValue}`;
  const outlines = series.map(({ label, values }) => {
    const peak = Math.max(0, ...values);
    const day = chart.days[values.indexOf(peak)] ?? chart.days[0];
    return `${label}: highest ${figure(peak)} on ${day}, latest ${figure(values.at(-1) ?? 0)}.`;
  });
  return [heading, ...outlines].join(' ');
}
