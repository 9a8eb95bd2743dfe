import { BEDS } from '../../engine/pack.js';
import type { Log } from '../../system/log.js';
import { packagePath } from '../../system/package-path.js';
import { PackWords } from '../speech/pack-words.js';
import {
  type Bank,
  bedFolder,
  dippedFolder,
  effectFolder,
  readBank,
  TALKING_TENSIONS,
  TENSIONS,
  whisperFolder,
} from './bank.js';
import { EFFECTS } from './cue-rules.js';
import { SoundCounts } from './cue-scheduler.js';
import { DecodedClips } from './decoded-clips.js';
import type { Track } from './opus.js';
import { Soundscape } from './soundscape.js';
import { whileUsed } from './while-used.js';

export interface AudioEngine {
  soundscape(options: { seed: string; recordings?: Record<string, string[]> }): Soundscape;
  readonly counts: Readonly<SoundCounts>;
  close(): Promise<void>;
}

type Takes = readonly Track[] | Promise<readonly Track[]>;

/** Like the code that it ships with, the bank is checked once. */
let shipped: Bank | undefined;

/** `cacheDir` keeps the words synthesised for packs between runs. */
export async function openAudioEngine(options: { cacheDir: string; log: Log }): Promise<AudioEngine> {
  shipped ??= await readBank(packagePath('audio'), [
    ...BEDS.flatMap((bed) => TENSIONS.map((tension) => bedFolder(bed, tension))),
    ...BEDS.flatMap((bed) => TALKING_TENSIONS.map((tension) => dippedFolder(bed, tension))),
    ...EFFECTS.map(effectFolder),
  ]);
  const bank = shipped;
  const packWords = new PackWords(options);
  const clips = whileUsed(() => new DecodedClips());
  const counts = new SoundCounts();

  function spoken(word: string): Takes {
    const builtIn = bank.takes(whisperFolder(word));
    return builtIn.length > 0 ? builtIn : packWords.synthesised(word);
  }

  function recordedOrSpoken(word: string, paths: string[] | undefined): Takes {
    if (!paths?.length) return spoken(word);
    const orSpoken = (takes: readonly Track[]): Takes => (takes.length > 0 ? takes : spoken(word));
    const recorded = packWords.recorded(paths);
    return recorded instanceof Promise ? recorded.then(orSpoken) : orSpoken(recorded);
  }

  return {
    counts,
    soundscape({ seed, recordings = {} }): Soundscape {
      const paths = new Map(Object.entries(recordings));
      const takesOf = (word: string): Takes => recordedOrSpoken(word, paths.get(word.toLowerCase()));
      return new Soundscape(seed, { bank, clips: clips(), counts, takesOf, warmUp: () => packWords.warmUp() });
    },
    close: () => packWords.close(),
  };
}
