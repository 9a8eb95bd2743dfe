// Remakes the sound bank from its recipes: `npm run audio`, or `npm run audio -- cues whispers` for those parts alone.
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { parse } from 'yaml';
import { BEDS } from '../dist/src/engine/pack.js';
import { identityOf, MOST_SEATS } from '../dist/src/features/crew/roster.js';
import { packagePath } from '../dist/src/system/package-path.js';
import {
  bedFolder,
  dippedFolder,
  effectFolder,
  TALKING_TENSIONS,
  UNDER_DIALOGUE,
  whisperFolder,
} from '../dist/src/voice/sound/bank.js';
import { EFFECTS } from '../dist/src/voice/sound/cue-rules.js';
import { oggFile } from '../dist/src/voice/sound/ogg.js';
import { encodeClip } from '../dist/src/voice/sound/opus.js';
import { both, shaped } from '../dist/src/voice/sound/signal.js';
import { loadFlite } from '../dist/src/voice/speech/flite.js';
import { spokenForm } from '../dist/src/voice/speech/speakable.js';
import { whisperTakes } from '../dist/src/voice/speech/whisper.js';
import { bedLoops } from './recipes/beds.mjs';
import { effectTakes } from './recipes/effects.mjs';
import { encodeLoop } from './recipes/loop.mjs';

const wordsIn = (pool) => (typeof pool === 'string' ? [pool] : Object.values(pool).flatMap(wordsIn));

const CALL_SIGNS = Array.from({ length: MOST_SEATS }, (_, seat) => identityOf(seat).callSign);

function* loopsOf(bed) {
  for (const [tension, loop] of bedLoops(bed)) {
    yield [bedFolder(bed, tension), [encodeLoop(loop)]];
    if (TALKING_TENSIONS.includes(tension))
      yield [dippedFolder(bed, tension), [encodeLoop(both(loop, (side) => shaped(side, UNDER_DIALOGUE)))]];
  }
}

/** Each part gives its sounds, as a folder and its takes. */
const PARTS = {
  beds: () => BEDS.flatMap((bed) => [...loopsOf(bed)]),
  cues: () => EFFECTS.map((effect) => [effectFolder(effect), effectTakes(effect).map(encodeClip)]),
  async whispers() {
    const { words } = parse(await readFile(packagePath('content/words.yaml'), 'utf8'));
    const flite = await loadFlite();
    const spoken = new Set([...wordsIn(words), ...CALL_SIGNS].map(spokenForm));
    return [...spoken].map((word) => [whisperFolder(word), whisperTakes(flite, word)]);
  },
};

const asked = process.argv.slice(2);
const unknown = asked.find((part) => !Object.hasOwn(PARTS, part));
if (unknown) {
  console.error(`The bank has no part called "${unknown}". Its parts are ${Object.keys(PARTS).join(', ')}.`);
  process.exit(1);
}

for (const part of asked.length > 0 ? asked : Object.keys(PARTS)) {
  const sounds = await PARTS[part]();
  await rm(packagePath('audio', part), { recursive: true, force: true });
  for (const [folder, takes] of sounds) {
    await mkdir(packagePath('audio', folder), { recursive: true });
    for (const [index, take] of takes.entries()) {
      await writeFile(packagePath('audio', folder, `${index + 1}.opus`), oggFile(take));
    }
  }
  console.log(`audio/${part}: ${sounds.length} sounds`);
}
