import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { effectTakes } from '../../../audio/recipes/effects.mjs';
import { identityOf, MOST_SEATS } from '../../../src/features/crew/roster.js';
import { OperatorError } from '../../../src/system/operator-error.js';
import { packagePath } from '../../../src/system/package-path.js';
import { effectFolder, readBank, TAKES_PER_WORD, whisperFolder } from '../../../src/voice/sound/bank.js';
import { EFFECTS } from '../../../src/voice/sound/cue-rules.js';
import { oggFile, readOgg } from '../../../src/voice/sound/ogg.js';
import { encodeClip } from '../../../src/voice/sound/opus.js';
import { decodePackets, levelDb } from '../../support/acoustics.js';
import { BUILT_IN_WORDS } from '../../support/recogniser.js';
import { scratchFolder } from './listening.js';

describe('the sound bank', () => {
  it('has different takes of every built-in word and call sign, and of no other', async () => {
    const bank = await readBank(packagePath('audio'), []);
    const callSigns = Array.from({ length: MOST_SEATS }, (_, seat) => identityOf(seat).callSign.toLowerCase());
    const words = [...BUILT_IN_WORDS, ...callSigns];
    expect(readdirSync(packagePath('audio/whispers')).sort()).toEqual(words.toSorted());
    for (const word of words) {
      const takes = bank.takes(whisperFolder(word)).map((take) => Buffer.concat(take).toString('hex'));
      expect(new Set(takes).size).toBe(TAKES_PER_WORD);
    }
  });

  it('holds what the cues’ recipes make today', async () => {
    const bank = await readBank(packagePath('audio'), []);
    for (const effect of EFFECTS) {
      const shipped = decodePackets(bank.takes(effectFolder(effect))[0]);
      const remade = decodePackets(encodeClip(effectTakes(effect)[0]));
      expect(remade.length).toBe(shipped.length);
      expect(levelDb(remade.map((sample, i) => sample - shipped[i])), effect).toBeLessThan(levelDb(shipped) - 10);
    }
  });

  it('gives every hunt the same copy of a bed, whole', async () => {
    const bank = await readBank(packagePath('audio'), []);
    const loop = bank.loop('beds/cave-1');
    expect(bank.loop('beds/cave-1')).toBe(loop);
    expect(Buffer.concat(loop).equals(Buffer.concat(await readOgg(packagePath('audio/beds/cave-1/1.opus'))))).toBe(
      true,
    );
  });

  it('names a missing or damaged sound in one line', async () => {
    const root = scratchFolder();
    await expect(readBank(root, ['cues/lock'])).rejects.toThrow(/cues\/lock is missing.*npm run audio/);
    mkdirSync(join(root, 'cues/lock'), { recursive: true });
    writeFileSync(join(root, 'cues/lock/1.opus'), '');
    await expect(readBank(root, ['cues/lock'])).rejects.toThrow(OperatorError);
    writeFileSync(join(root, 'cues/lock/1.opus'), 'This is long enough to be taken for the start of a page.');
    await expect(readBank(root, ['cues/lock'])).rejects.toThrow(/1\.opus holds no Opus audio/);
  });

  it('is written as Ogg that prism-media reads back, whatever the packets’ sizes', async () => {
    const packets = Array.from({ length: 130 }, (_, i) => Buffer.alloc([3, 254, 255, 256, 510, 1275][i % 6], i));
    const path = join(scratchFolder(), 'any.opus');
    writeFileSync(path, oggFile(packets));
    expect(await readOgg(path)).toEqual(packets);
  });
});
