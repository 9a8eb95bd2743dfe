import { titlePicture } from '../../src/features/crew/picture/index.js';
import { verdictPicture } from '../../src/features/debrief/picture/index.js';
import type { MapRoom, MapView } from '../../src/features/site/map-view.js';
import { sitePicture } from '../../src/features/site/picture/index.js';
import { photoPicture } from '../../src/features/tools/camera/picture/index.js';
import { boxPicture } from '../../src/features/tools/spirit-box/picture/index.js';
import { thermalPicture } from '../../src/features/tools/thermal/picture/index.js';
import { chartPicture } from '../../src/pictures/chart/index.js';
import { type Subject, specOf } from '../../src/pictures/picture.js';

export const spec = (subject: Subject, changes = {}) => ({ ...specOf(subject, { motion: true }), ...changes });

export const box = (state) => boxPicture({ state });
export const word = (text: string) => boxPicture({ state: 'word', word: text });
export const large = (map: MapView): Subject => sitePicture({ size: 'large', site: 'Harrow House', map });
export const small = (map: MapView): Subject => sitePicture({ size: 'small', site: 'Harrow House', map });

function room(name: string, x: number, layer: MapRoom['layer'], changes = {}): MapRoom {
  return { id: name, name, x, y: 0, width: 10, height: 12, layer, van: false, marks: [], ...changes };
}

/** Four rooms in a row, one to a layer of fog. */
export const ROW: MapView = {
  rooms: [
    room('Pantry', 0, 'here', { marks: ['hiding'] }),
    room('Kitchen', 10, 'next'),
    room('Cellar', 20, 'seen', { celsius: -2 }),
    room('Attic', 30, 'plan'),
  ],
  doors: [
    ['Pantry', 'Kitchen'],
    ['Kitchen', 'Cellar'],
  ],
  sounds: [],
  figures: [{ kind: 'you', x: 5, y: 6 }],
};

export const NOTHING_KNOWN: MapView = { rooms: [], doors: [], sounds: [], figures: [] };

const CREW = ['Lantern', 'Moth', 'Ember', 'Thimble', 'Rook', 'Candlewick'];
const SIXTEEN = Array.from({ length: 16 }, (_, index) =>
  room(`Wintering Gallery ${10 + index}`, (index % 4) * 12, index === 5 ? 'here' : index % 2 ? 'next' : 'seen', {
    y: (index >> 2) * 8,
    width: 12,
    height: 8,
    van: index === 0,
    dark: index % 3 === 0,
    celsius: index * 1.5 - 3,
    marks: ['hiding', 'favourite', 'keepsake'],
  }),
);

export const CROWDED: MapView = {
  rooms: SIXTEEN,
  doors: SIXTEEN.slice(1).map(({ id }, index) => [SIXTEEN[index].id, id]),
  sounds: SIXTEEN.map(({ x, y }) => ({ x: x + 6, y: y + 4, loud: true })),
  figures: [
    { kind: 'you', x: 18, y: 12 },
    { kind: 'ghost', x: 42, y: 28 },
    { kind: 'blob', x: 6, y: 20 },
    ...CREW.map((name) => ({ kind: 'person' as const, name, colour: '#ffb347', fresh: true, x: 18, y: 12 })),
  ],
};

export const CARD = {
  seed: 1,
  bed: 'house' as const,
  won: false,
  headline: 'EVERYONE TAKEN',
  site: 'Marram Sanatorium',
  difficulty: 'Nightmare',
  ghost: 'Poltergeist',
  form: 'glitch' as const,
  evidence: ['Contradictory', 'Glitch', 'Deep cold'],
  lastWord: 'It is under the stairs!!',
  score: 123456,
  seconds: 1799,
  crew: CREW.map((callSign, index) => ({ callSign, colour: '#c9a7ff', survived: index === 0 })),
};

const YEAR = Array.from({ length: 365 }, (_, day) => new Date(Date.UTC(2026, 0, day + 1)).toISOString().slice(0, 10));

/** Each kind of picture with the most that it can be asked to show. */
export const FULLEST = {
  word: word('It is under the stairs!!'),
  silence: box('silence'),
  lost: box('lost'),
  photo: photoPicture({ seed: 1, bed: 'ward', room: 'Wintering Gallery 10', form: 'glitch' }),
  thermal: thermalPicture({
    seed: 1,
    bed: 'house',
    room: 'Wintering Gallery 10',
    celsius: -12.34,
    finding: 'deep-cold',
  }),
  'small map': small(CROWDED),
  'large map': large(CROWDED),
  title: titlePicture({ site: 'The Old Assembly Rooms at Nether Wick', bed: 'harbour' }),
  verdict: verdictPicture(CARD),
  days: chartPicture({
    title: 'Hunts a day, for as long as anyone can remember',
    type: 'days',
    days: YEAR,
    series: CREW.map((label, index) => ({
      label,
      values: YEAR.map((_, day) => (day * (7919 + index * 311)) % 20011),
    })),
  }),
  bars: chartPicture({
    title: 'Endings',
    type: 'bars',
    bars: SIXTEEN.map(({ name }, index) => ({ label: `${name} or so`, value: index * 1e5 })),
  }),
} satisfies Record<string, Subject>;
