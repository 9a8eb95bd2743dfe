import { expect, it, vi } from 'vitest';
import { titlePicture } from '../../src/features/crew/picture/index.js';
import { verdictPicture } from '../../src/features/debrief/picture/index.js';
import { portraitOf } from '../../src/features/guide/picture/index.js';
import { kitPicture } from '../../src/features/habits/picture/index.js';
import { sitePicture } from '../../src/features/site/picture/index.js';
import { photoPicture } from '../../src/features/tools/camera/picture/index.js';
import { thermalPicture } from '../../src/features/tools/thermal/picture/index.js';
import { chartPicture } from '../../src/pictures/chart/index.js';
import { altText } from '../../src/pictures/picture.js';
import { print, write } from '../../src/pictures/style/lettering.js';
import { addPseudoLocale } from '../../src/text/messages.js';
import { drawn } from './pixels.js';
import { box, CARD, ROW, spec } from './specs.js';

vi.mock('../../src/pictures/style/lettering.js', { spy: true });

const locale = 'en-XA';
addPseudoLocale(locale, (text) => text.replace(/[a-z]/gi, 'x'));

// Every name that is put in is "X" as well, so any other letter was left in code.
const place = { seed: 1, bed: 'house' as const, room: 'X' };
const names = { headline: 'X', site: 'X', difficulty: 'X', ghost: 'X', evidence: ['X'], lastWord: 'X' };
const rooms = ROW.rooms.map((room) => ({ ...room, name: 'X', van: true, dark: true }));
const map = { ...ROW, rooms, sounds: [{ x: 90, y: 0, loud: true }] };

it.each([
  ...['FAR', 'locked', 'silence', 'lost', 'out-of-range'].map(box),
  photoPicture(place),
  photoPicture({ ...place, form: 'blur' }),
  portraitOf({ id: 'x', name: 'X', camera: 'face', look: ['veil'] }),
  kitPicture({ ...place, test: 'bell', habit: 'rings-twice' }),
  thermalPicture({ ...place, celsius: 19 }),
  thermalPicture({ ...place, celsius: 7, finding: 'cold-spot' }),
  sitePicture({ size: 'large', site: 'X', map }),
  titlePicture({ site: 'X', bed: 'ward' }),
  verdictPicture({ ...CARD, ...names, crew: [{ callSign: 'X', colour: '#ffffff', survived: false }] }),
  chartPicture({ title: 'X', type: 'bars', bars: [] }),
  chartPicture({ title: 'X', type: 'days', days: ['2026-09-30'], series: [{ label: 'X', values: [3] }] }),
])('draws and describes a $kind.name in the locale of its spec (%#)', async (subject) => {
  const wanted = spec(subject, { locale, motion: false });
  for (const pen of [write, print]) vi.mocked(pen).mockClear();
  await drawn(wanted);
  const lettering = [write, print].flatMap((pen) => vi.mocked(pen).mock.calls.map(([, text]) => text));
  for (const text of [lettering.join(' '), altText(wanted)]) expect(text.replace(/\P{L}/gu, '')).toMatch(/^x+$/i);
});
