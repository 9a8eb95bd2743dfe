import { expect, it } from 'vitest';
import { packagePath } from '../../../src/system/package-path.js';
import { readOgg } from '../../../src/voice/sound/ogg.js';
import { CODEC_DELAY, TrackReader } from '../../../src/voice/sound/opus.js';
import { decodePackets, levelDb } from '../../support/acoustics.js';

it('reads any packet of a loop, even across its end, as playing straight through would give it', async () => {
  const loop = await readOgg(packagePath('audio/beds/house-2/1.opus'));
  const played = decodePackets([...loop, ...loop, ...loop.slice(0, 2)]);
  const reader = new TrackReader();
  for (const at of [700, 701, 40, loop.length - 1, 0, 1300, 0]) {
    const from = (loop.length + at) * 1920 + CODEC_DELAY * 2;
    const expected = played.subarray(from, from + 1920);
    const error = reader.read(loop, at, true).map((sample, i) => sample - expected[i]);
    expect(levelDb(error)).toBeLessThan(levelDb(expected) - 40);
  }
});
