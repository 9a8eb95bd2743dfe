// An independent listener: Debian's pocketsphinx (packages pocketsphinx and pocketsphinx-en-us).
import { execFile, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { parse } from 'yaml';
import { packagePath } from '../../src/system/package-path.js';
import { monoAt, type Pcm } from './acoustics.js';

const PROGRAM = 'pocketsphinx_batch';
const MODEL = '/usr/share/pocketsphinx/model/en-us';
export const DICTIONARY = join(MODEL, 'cmudict-en-us.dict');

/** Why the recogniser cannot run here, or undefined when it can. */
export const recogniserMissing: string | undefined =
  existsSync(join(MODEL, 'en-us')) && !spawnSync(PROGRAM, { timeout: 10_000 }).error
    ? undefined
    : 'pocketsphinx and pocketsphinx-en-us are not installed';

const wordsIn = (pool): string[] =>
  typeof pool === 'string' ? [pool.toLowerCase()] : Object.values(pool).flatMap(wordsIn);

/** Every word of the built-in pack, in lower case. */
export const BUILT_IN_WORDS = [
  ...new Set(wordsIn(parse(readFileSync(packagePath('content/words.yaml'), 'utf8')).words)),
];

/** The word heard in each stretch of audio, out of `words`, or '' for none. Give it about 1.5 s around each whisper. */
export async function recognise(
  stretches: readonly Pcm[],
  words: readonly string[] = BUILT_IN_WORDS,
): Promise<string[]> {
  if (recogniserMissing) throw new Error(recogniserMissing);
  const folder = await mkdtemp(join(tmpdir(), 'recogniser-'));
  const path = (name: string) => join(folder, name);
  try {
    for (const [index, pcm] of stretches.entries()) {
      await writeFile(
        path(`${index}.raw`),
        Int16Array.from(monoAt(pcm, 16_000), (sample) => sample * 32_767),
      );
    }
    await writeFile(path('list'), stretches.map((_, index) => `${index}\n`).join(''));
    await writeFile(path('grammar'), `#JSGF V1.0;\ngrammar words;\npublic <word> = ${words.join(' | ')};\n`);
    const options = {
      hmm: join(MODEL, 'en-us'),
      dict: DICTIONARY,
      jsgf: path('grammar'),
      adcin: 'yes',
      cepdir: folder,
      cepext: '.raw',
      ctl: path('list'),
      hyp: path('heard'),
      logfn: path('log'),
      remove_silence: 'no',
    };
    const args = Object.entries(options).flatMap(([name, value]) => [`-${name}`, value]);
    await promisify(execFile)(PROGRAM, args, { timeout: 50_000 });
    const lines = (await readFile(path('heard'), 'utf8')).trimEnd().split('\n');
    if (lines.length !== stretches.length)
      throw new Error(`${PROGRAM} heard ${lines.length} of ${stretches.length} stretches`);
    return lines.map((line) => line.slice(0, line.indexOf('(')).trim());
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
