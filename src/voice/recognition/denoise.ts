import FFT from 'fft.js';

const SIZE = 512;
const HOP = SIZE / 4;
const WINDOW = Array.from({ length: SIZE }, (_, index) => Math.sin((Math.PI * (index + 0.5)) / SIZE));
/** What overlapping windows add up to, each applied twice. */
const OVERLAP = SIZE / HOP / 2;
/** This share of the slices, the quietest, is taken for the room's noise. */
const QUIETEST = 0.2;
/** Under this, a slice is the digital silence of a client's noise gate, and says nothing of the room. */
const GATED = 1e-4;
/** Noise is steady if the loudest of those slices has no more than this many times the power of the middle one. */
const STEADY = 2;
/** Taking out more than this leaves a warble that the models dislike as much as noise. */
const LEAST_GAIN = 0.1;
/** How much of a frequency's estimate is carried from one slice to the next. */
const SMOOTHING = 0.9;

const fft = new FFT(SIZE);

interface Slice {
  start: number;
  /** Real and imaginary parts, in turn. */
  spectrum: number[];
  power: number[];
  total: number;
}

function sliceAt(sound: Float32Array, start: number): Slice {
  const spectrum: number[] = fft.createComplexArray();
  fft.realTransform(
    spectrum,
    WINDOW.map((weight, index) => weight * (sound[start + index] ?? 0)),
  );
  fft.completeSpectrum(spectrum);
  const power = WINDOW.map((_, bin) => (spectrum[2 * bin] ?? 0) ** 2 + (spectrum[2 * bin + 1] ?? 0) ** 2);
  return { start, spectrum, power, total: power.reduce((sum, each) => sum + each) };
}

/** Nothing where the quiet parts are only the soft ends of words, as when the client has taken the noise out. */
function noiseIn(slices: Slice[]): number[] | undefined {
  const sounding = slices.filter(({ total }) => total > GATED).sort((one, other) => one.total - other.total);
  const quiet = sounding.slice(0, Math.ceil(sounding.length * QUIETEST));
  const [middle, loudest] = [quiet[quiet.length >> 1], quiet.at(-1)];
  if (!middle || !loudest || loudest.total > STEADY * middle.total) return undefined;
  const around = ({ power }: Slice, bin: number): number =>
    ((power.at(bin - 1) ?? 0) + (power[bin] ?? 0) + (power[(bin + 1) % SIZE] ?? 0)) / 3;
  return WINDOW.map((_, bin) => quiet.reduce((sum, slice) => sum + around(slice, bin) / quiet.length, 1e-12));
}

/** A Wiener filter for steady noise. Without it, a soft voice beside a fan sounds to the models like breathing. */
export function denoised(sound: Float32Array): Float32Array {
  const count = Math.max(0, Math.floor((sound.length - SIZE) / HOP) + 1);
  const slices = Array.from({ length: count }, (_, index) => sliceAt(sound, index * HOP));
  const noise = noiseIn(slices);
  if (!noise) return sound;
  const carried = new Float64Array(SIZE);
  const result = new Float32Array(sound.length);
  const samples: number[] = fft.createComplexArray();
  for (const { start, spectrum, power } of slices) {
    const gains = power.map((each, bin) => {
      const overNoise = each / (noise[bin] ?? 1);
      const voice = SMOOTHING * (carried[bin] ?? 0) + (1 - SMOOTHING) * Math.max(0, overNoise - 1);
      const gain = Math.max(LEAST_GAIN, Math.sqrt(voice / (1 + voice)));
      carried[bin] = gain * gain * overNoise;
      return gain;
    });
    fft.inverseTransform(
      samples,
      spectrum.map((part, index) => part * (gains[index >> 1] ?? 0)),
    );
    for (const [index, weight] of WINDOW.entries())
      result[start + index] = (result[start + index] ?? 0) + ((samples[2 * index] ?? 0) * weight) / OVERLAP;
  }
  return result;
}
