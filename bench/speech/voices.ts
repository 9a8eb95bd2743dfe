// What the benchmark says to the bot. It needs Debian's festival, festvox-kdlpc16k, espeak-ng and pocketsphinx-testdata.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { asSpeech, said } from '../../test/support/speech.js';

const WAV_HEADER_BYTES = 44;
const RECORDINGS = '/usr/share/pocketsphinx/test/data';

function fromPcm(bytes: Buffer, rate: number) {
  const samples = Float32Array.from({ length: bytes.length >> 1 }, (_, index) => bytes.readInt16LE(2 * index) / 32_768);
  return asSpeech(samples, rate);
}
const fromWav = (wav: Buffer) => fromPcm(wav.subarray(WAV_HEADER_BYTES), wav.readUInt32LE(24));

/** No threshold was tuned on any of these. */
export const VOICES = {
  'Flite awb': (text) => said(text, 'awb'),
  'Flite slt': (text) => said(text, 'slt'),
  'Festival ked': (input) =>
    fromPcm(
      execFileSync('text2wave', ['-eval', '(voice_ked_diphone)', '-otype', 'raw', '-F', '16000'], { input }),
      16_000,
    ),
  'eSpeak en-us+f3': (input) =>
    fromWav(execFileSync('espeak-ng', ['-v', 'en-us+f3', '-s', '150', '--stdout'], { input })),
};

/** People saying things that are no question. */
export function recordedTalk() {
  const cards = [1, 2, 3, 4, 5].map((number) => fromWav(readFileSync(`${RECORDINGS}/cards/00${number}.wav`)));
  const others = ['goforward', 'numbers', 'something'].map((name) => readFileSync(`${RECORDINGS}/${name}.raw`));
  return [...cards, ...others.map((bytes) => fromPcm(bytes, 16_000))];
}

export const CHATTER = ['Pass me the camera.', 'Hang on, my cat is here.', 'Did you get the pizza?', 'Wait, what?'];
