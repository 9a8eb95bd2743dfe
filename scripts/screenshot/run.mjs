// Remakes the README's picture: three moments from one hunt, played by the careful scripted player.
import sharp from 'sharp';
import { presetSettings } from '../../dist/src/engine/settings.js';
import { Investigator } from '../../dist/src/players/investigator.js';
import { packagePath } from '../../dist/src/system/package-path.js';
import { openSet } from './set.mjs';

const [WIDTH, HEIGHT, GAP] = [780, 1688, 32];
const MOMENTS = [
  { screen: 'room', when: ({ emf, peril }) => emf.level === 4 && !peril },
  {
    screen: 'box',
    when: ({ box, guide }) => box.signal.answer?.word && !guide.words.common.includes(box.signal.answer.word),
  },
  { screen: 'room', when: ({ notice, peril }) => notice?.kind === 'photo' && notice.form && !peril },
];

const set = await openSet();
const player = new Investigator('careful');
const shots = [];
try {
  await set.open('readme', {
    seed: 'readme',
    site: 'harrow-house',
    ghost: 'banshee',
    settings: presetSettings('standard'),
  });
  await set.press({ action: { kind: 'begin' } });
  for (const { screen, when } of MOMENTS) {
    while (!when(set.view())) {
      if (set.view().board.phase.status === 'ended') throw new Error('The hunt ended too soon. Try another seed.');
      await set.clock.advance(2500);
      await set.press({ action: await player.decide(set.view()) });
    }
    await set.press({ screen: { name: screen } });
    shots.push(await set.shoot());
  }
} finally {
  await set.close();
}

const size = { width: shots.length * (WIDTH + GAP) - GAP, height: HEIGHT };
await sharp({ create: { ...size, channels: 4, background: '#0000' } })
  .composite(shots.map((input, index) => ({ input, left: index * (WIDTH + GAP), top: 0 })))
  .webp({ quality: 80 })
  .toFile(packagePath('docs', 'screenshot.webp'));
