// Draws every kind of picture through the real painter and lays them out on one PNG. Build first.

import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import sharp from 'sharp';
import { parse } from 'yaml';
import { BEDS } from '../dist/src/engine/pack.js';
import { titlePicture } from '../dist/src/features/crew/picture/index.js';
import { verdictPicture } from '../dist/src/features/debrief/picture/index.js';
import { portraitOf } from '../dist/src/features/guide/picture/index.js';
import { SHOWS, TESTS } from '../dist/src/features/habits/content.js';
import { kitPicture } from '../dist/src/features/habits/picture/index.js';
import { sitePicture } from '../dist/src/features/site/picture/index.js';
import { photoPicture } from '../dist/src/features/tools/camera/picture/index.js';
import { FORMS } from '../dist/src/features/tools/camera/rules.js';
import { boxPicture, FIXED_SCREENS } from '../dist/src/features/tools/spirit-box/picture/index.js';
import { thermalPicture } from '../dist/src/features/tools/thermal/picture/index.js';
import { chartPicture } from '../dist/src/pictures/chart/index.js';
import { createPainter } from '../dist/src/pictures/painter.js';
import { specOf } from '../dist/src/pictures/picture.js';
import { createLog } from '../dist/src/system/log.js';
import { packagePath } from '../dist/src/system/package-path.js';

const { values: options } = parseArgs({
  options: {
    out: { type: 'string', default: 'test-results/pictures.png' },
    only: { type: 'string', default: '' },
    sites: { type: 'string', default: '' },
    width: { type: 'string', default: '640' },
    columns: { type: 'string', default: '4' },
    seed: { type: 'string', default: '1' },
  },
});
const [width, columns, seed] = ['width', 'columns', 'seed'].map((name) => {
  const value = Number(options[name]);
  if (!Number.isInteger(value) || value < 1) fail(`--${name} must be a whole number from 1.`);
  return value;
});

function fail(message) {
  console.error(message);
  process.exit(1);
}

const everySite = readdirSync(packagePath('content/sites')).flatMap(
  (file) => parse(readFileSync(packagePath('content/sites', file), 'utf8')).sites,
);
const sites = everySite.filter(({ id }) => !options.sites || options.sites.split(',').includes(id));
if (sites.length === 0) fail(`--sites takes some of ${everySite.map(({ id }) => id).join(', ')}.`);

const { ghosts } = parse(readFileSync(packagePath('content/ghosts.yaml'), 'utf8'));

/** The site as someone might know it on reaching one of its rooms. */
function mapOf(site, reached) {
  const here = site.rooms[reached];
  const doors = site.rooms.flatMap((room) => (room.exits ?? []).map((exit) => [room.id, exit]));
  const next = site.rooms.filter(
    (room) => room !== here && doors.some((door) => door.includes(room.id) && door.includes(here.id)),
  );
  const layerOf = (room, index) =>
    room === here ? 'here' : next.includes(room) ? 'next' : index < reached ? 'seen' : 'plan';
  const centre = (room) => ({ x: room.x + room.width / 2, y: room.y + room.height / 2 });
  const rooms = site.rooms.map(({ id, name, x, y, width, height, dark }, index) => ({
    ...{ id, name, x, y, width, height },
    layer: layerOf(site.rooms[index], index),
    van: id === site.van,
    dark: index <= reached && dark,
    celsius: index < reached ? [undefined, 19, 7, -2][index % 4] : undefined,
    marks: { 2: ['hiding'], 4: ['keepsake', 'hiding'], 9: ['favourite'] }[index] ?? [],
  }));
  const figures = [
    { kind: 'you', ...centre(here) },
    { kind: 'person', name: 'Moth', colour: '#ffb347', fresh: false, ...centre(here) },
    { kind: 'person', name: site.witness.name, colour: site.witness.colour, fresh: true, ...centre(next[0]) },
    { kind: reached > 8 ? 'ghost' : 'blob', ...centre(next.at(-1)) },
  ];
  return { rooms, doors, figures, sounds: [{ ...centre(next.at(-1)), loud: true }] };
}

const box = (word) => boxPicture({ state: 'word', word });
const photo = (site, index, form) => {
  const room = site.rooms[index % site.rooms.length].name;
  return photoPicture({ seed: seed * 100 + index, bed: site.bed, room, form });
};
const map = (size, site, reached) => sitePicture({ size, site: site.name, map: mapOf(site, reached) });
const crew = ['Lantern', 'Moth', 'Ember', 'Thimble', 'Rook', 'Wick'].map((callSign, index) => ({
  callSign,
  colour: ['#ffd166', '#c9a7ff', '#ff8a65', '#7fd4ff', '#9be564', '#ff8ad8'][index],
  survived: index % 3 !== 1,
}));
const verdict = (form, index) =>
  verdictPicture({
    seed: seed + index,
    won: index % 2 === 0,
    headline: ['SOLVED', 'WRONG NAME', 'SOLVED', 'EVERYONE TAKEN'][index],
    site: sites[index % sites.length].name,
    bed: sites[index % sites.length].bed,
    difficulty: 'Standard',
    ghost: ['Wraith', 'Phantom', 'Banshee', 'Poltergeist'][index],
    form,
    look: ghosts.find(({ id }) => id === ['wraith', 'phantom', 'banshee', 'poltergeist'][index]).look,
    evidence: [
      ['Aggressive', 'Silhouette', 'Normal'],
      ['Chaotic', 'Glitch', 'Deep cold'],
      ['Shy', 'Face', 'Normal'],
      ['Chaotic', 'Blur', 'Deep cold'],
    ][index],
    lastWord: ['Hungry', 'Everywhere', 'Waiting', undefined][index],
    score: [1240, 180, 960, 0][index],
    seconds: 431 + index * 97,
    crew: crew.slice(0, [4, 6, 1, 2][index]).map((member) => (index === 3 ? { ...member, survived: false } : member)),
  });
const days = Array.from({ length: 30 }, (_, day) => `2026-10-${String(day + 1).padStart(2, '0')}`);
const series = ['Hunts', 'Wins'].map((label, index) => ({
  label,
  values: days.map((_, day) => Math.round((8 + day + ((day * 7) % 11)) / (1 + index * 0.6))),
}));
const bars = ['Wraith', 'Poltergeist', 'Banshee', 'Echo'].map((label, index) => ({ label, value: 88 - index * 17 }));
const READINGS = [[19.2, 'normal'], [7.1, 'cold-spot'], [-2.3, 'deep-cold'], [14]];

const groups = {
  box: [
    ...FIXED_SCREENS.filter(({ motion }) => motion),
    ...['No', 'Hungry', 'Everywhere', 'It is under the stairs!!', 'Привет'].map(box),
  ],
  forms: BEDS.flatMap((bed, row) =>
    FORMS.map((form, index) =>
      photo(
        everySite.find((site) => site.bed === bed),
        1 + row + index * 2,
        form,
      ),
    ),
  ),
  ghosts: ghosts.map(portraitOf),
  kit: TESTS.flatMap((test, index) => {
    const { bed, rooms } = sites[(index + seed) % sites.length];
    return [undefined, ...SHOWS[test]].map((habit) => kitPicture({ bed, room: rooms[index + 1].name, test, habit }));
  }),
  rooms: sites.flatMap((site) => site.rooms.map((_, index) => photo(site, index))),
  thermal: READINGS.map(([celsius, finding], index) =>
    thermalPicture({ ...photo(sites[index % sites.length], index + 2).details, celsius, finding }),
  ),
  'small-maps': sites.flatMap((site) => [0, 4, 6, 10].map((reached) => map('small', site, reached))),
  strips: sites.map((site) => map('strip', site, 6)),
  'large-maps': sites.map((site, index) => map('large', site, 6 + (index % 3) * 2)),
  titles: sites.map(({ name, bed }) => titlePicture({ site: name, bed })),
  verdicts: FORMS.map(verdict),
  charts: [
    chartPicture({ title: 'Hunts a day', type: 'days', days, series }),
    chartPicture({ title: 'Wins by ghost', type: 'bars', bars, unit: '%' }),
  ],
  corruption: [photo(sites[0], 3), box('Mine'), map('small', sites[0], 4)].flatMap((subject) =>
    [0, 1, 2, 3].map((corruption) => ({ ...subject, corruption })),
  ),
};

const wanted = options.only ? options.only.split(',') : Object.keys(groups);
const unknown = wanted.find((name) => !Object.hasOwn(groups, name));
if (unknown !== undefined) fail(`There is no group "${unknown}". Choose from ${Object.keys(groups).join(', ')}.`);

const GAP = 8;
const painter = createPainter({ log: createLog('warn') });
await painter.paint(FIXED_SCREENS[0]).then((picture) => picture ?? fail('The picture worker did not start.'));
const tiles = [];
const figures = {};
let top = GAP;
for (const name of wanted) {
  const [times, sizes] = [[], []];
  for (let first = 0; first < groups[name].length; first += columns) {
    let tallest = 0;
    for (const [column, subject] of groups[name].slice(first, first + columns).entries()) {
      const started = performance.now();
      const { data } =
        (await painter.paint({ ...specOf(subject, { motion: true }), ...subject })) ??
        fail(`A picture in ${name} failed.`);
      times.push(performance.now() - started);
      sizes.push(data.length);
      const { pages = 1 } = await sharp(data).metadata();
      const tile = await sharp(data, { page: pages - 1 })
        .resize({ width })
        .png()
        .toBuffer({ resolveWithObject: true });
      tiles.push({ input: tile.data, left: GAP + column * (width + GAP), top });
      tallest = Math.max(tallest, tile.info.height);
    }
    top += tallest + GAP;
  }
  const median = times.sort((a, b) => a - b)[times.length >> 1];
  figures[name] = {
    pictures: times.length,
    'median ms': Math.round(median),
    'largest KB': Math.ceil(Math.max(...sizes) / 1000),
  };
}
await painter.close();

mkdirSync(dirname(options.out), { recursive: true });
await sharp({ create: { width: GAP + columns * (width + GAP), height: top, channels: 3, background: '#313338' } })
  .composite(tiles)
  .png()
  .toFile(options.out);
console.table(figures);
console.log(`Wrote ${options.out}`);
