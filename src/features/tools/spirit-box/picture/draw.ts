import { Dice } from '../../../../engine/dice.js';
import type { DrawOptions } from '../../../../pictures/picture.js';
import { decay } from '../../../../pictures/style/decay.js';
import { type Drawing, expose, resultFirst } from '../../../../pictures/style/film.js';
import { ADVANCE, CAPITAL, capitals, print, sizeToFit, write } from '../../../../pictures/style/lettering.js';
import { clamp, cloud, ease, speck } from '../../../../pictures/style/noise.js';
import { BLACK, BRIGHT, faded, mix, ORANGE, PHOSPHOR, RED, YELLOW } from '../../../../pictures/style/palette.js';
import { pixelOf, type Raster, reusedRaster, shadeArea } from '../../../../pictures/style/raster.js';
import { disc, fill, glow, line } from '../../../../pictures/style/shapes.js';
import { paste, stampKind } from '../../../../pictures/style/stamp.js';
import { blackSurface, cover, type Surface } from '../../../../pictures/style/surface.js';
import { ramp, toned } from '../../../../pictures/style/tones.js';
import { shorten } from '../../../../text/format.js';
import type { BoxScreen } from './index.js';

const SIZE = { width: 640, height: 200 };
const CENTRE = { x: 320, y: 96 };
const [TRACE_Y, TRACE_FROM, TRACE_TO] = [162, 24, 616];
const LONGEST_WORD = 48;
const MOST_KEYSTROKES = 8;
/** Long, for any viewer that repeats an animation which asks to be played once. */
const HOLD_MS = 60_000;

interface Look {
  colour: string;
  heading: string;
  message: string;
  /** Lit bars of the signal meter, out of four. */
  bars: number;
  /** From 0 to 1: how much static there is, and how much clean carrier in the trace. */
  hiss: number;
  carrier: number;
}

const LOOKS: Record<BoxScreen['state'], Omit<Look, 'heading' | 'message'>> = {
  'out-of-range': { colour: '#6f9c82', bars: 0, hiss: 0.1, carrier: 0 },
  FAR: { colour: RED, bars: 1, hiss: 0.55, carrier: 0.1 },
  CLOSE: { colour: YELLOW, bars: 2, hiss: 0.36, carrier: 0.45 },
  NEAR: { colour: ORANGE, bars: 3, hiss: 0.24, carrier: 0.8 },
  locked: { colour: PHOSPHOR, bars: 4, hiss: 0, carrier: 1 },
  silence: { colour: PHOSPHOR, bars: 4, hiss: 0.85, carrier: 0 },
  word: { colour: PHOSPHOR, bars: 4, hiss: 0, carrier: 1 },
  lost: { colour: RED, bars: 0, hiss: 0.8, carrier: 0 },
};

export function draw({ state, word = '' }: BoxScreen, { motion, corruption, t }: DrawOptions): Drawing {
  const message = t.plain(`box-screen-${state}`, { word: shorten(capitals(word), LONGEST_WORD) });
  const look = { ...LOOKS[state], heading: t.plain(`box-screen-${state}.heading`), message };
  if (state === 'word') return typeOut(look, motion, corruption);
  // Static settles after a moment; the tuning screens keep moving. Each counts down to the frame that is its still.
  const settles = state === 'silence' || state === 'lost';
  const count = motion && state !== 'out-of-range' ? 4 : 1;
  const frames = Array.from({ length: count }, (_, index) => {
    const beat = count - 1 - index;
    const surface = screen(look, corruption, beat);
    if (state === 'lost') tear(surface, beat);
    scope(surface, look, (x) => carrierAt(x, look, beat));
    const size = state === 'silence' ? 84 : 112;
    write(surface, look.message, CENTRE.x, CENTRE.y, { size, colour: look.colour, align: 'center', glow: true });
    return { pixels: expose(surface), ms: settles && beat === 0 ? HOLD_MS : 160 };
  });
  return { ...SIZE, frames, loops: !settles };
}

const blankFrame = reusedRaster();
const backdrop = stampKind(
  (_heading: string, _corruption: number) => ({ x: 0, y: 0, ...SIZE }),
  (surface, heading, corruption) => cover(surface, screen({ ...LOOKS.word, heading, message: '' }, corruption, 0)),
);
/** The stretch of the trace that runs under one letter. */
const whisper = stampKind(
  (_letter: string, width: number) => ({ x: -4, y: TRACE_Y - 24, width: width + 8, height: 48 }),
  (surface, letter, width) => scope(surface, LOOKS.word, (x) => voiceAt(x, letter, x / width), 0, width),
);

/** There are hundreds of words, so each is put together from stamps of its letters. */
function typeOut({ message: word, heading }: Look, motion: boolean, corruption: number): Drawing {
  const size = sizeToFit(`${word}_`, 584, 136);
  const [advance, tall] = [size * ADVANCE, size * CAPITAL];
  const leftOf = (index: number): number => Math.round(CENTRE.x + (index - word.length / 2 - 0.25) * advance);
  const steps = clamp(word.length, 1, MOST_KEYSTROKES);
  const ms = Math.round(clamp(440 + word.length * 60, 560, 960) / steps);
  const keystrokes = motion ? Array.from({ length: steps + 1 }, (_, step) => step) : [steps];
  const frames = keystrokes.map((step) => {
    const typed = [...word.slice(0, Math.ceil((word.length * step) / steps))];
    const cursor = leftOf(typed.length);
    const frame = blankFrame(SIZE);
    paste(frame, backdrop(heading, corruption));
    flatline(frame, TRACE_FROM, leftOf(0));
    flatline(frame, cursor, TRACE_TO);
    for (const [index, letter] of typed.entries()) {
      paste(frame, whisper(letter, leftOf(index + 1) - leftOf(index)), { x: leftOf(index), y: 0 });
      print(frame, letter, leftOf(index), CENTRE.y, { size, colour: PHOSPHOR, glow: true });
    }
    const block = { x: cursor + size * 0.05, y: CENTRE.y - tall / 2, width: advance * 0.45, height: tall };
    shadeArea(frame, step === steps ? pixelOf(PHOSPHOR, 0.3) : pixelOf(BRIGHT), block);
    return { pixels: expose(frame), ms: step === steps ? HOLD_MS : ms };
  });
  return { ...SIZE, frames: resultFirst(frames), loops: false };
}

function flatline(frame: Raster, from: number, to: number): void {
  shadeArea(frame, pixelOf(PHOSPHOR, 0.18), { x: from, y: TRACE_Y - 3, width: to - from, height: 6 });
  shadeArea(frame, pixelOf(mix(PHOSPHOR, '#ffffff', 0.15), 0.8), {
    x: from,
    y: TRACE_Y - 1,
    width: to - from,
    height: 2,
  });
}

/** The tube, its static and its heading: all but the message and the trace. */
function screen(look: Look, corruption: number, beat: number): Surface {
  const { colour, hiss, bars } = look;
  const surface = blackSurface(SIZE);
  const tones = ramp(BLACK, mix(BLACK, colour, 0.45), mix(colour, '#ffffff', 0.3));
  const snow = toned({ width: 214, height: 100 }, tones, (x, y) => {
    const tube = ease(125, 60, Math.abs(x - 107)) * ease(66, 30, Math.abs(y - 50));
    const flake = speck(x + beat * 37, y + beat * 101);
    const roll = 0.35 + cloud(beat * 1.7, y / 14) * 1.1;
    const clearing = 1 - 0.6 * ease(26, 14, Math.abs(y - 48)) - 0.7 * ease(22, 16, y);
    return tube * ((bars === 4 ? 0.16 : 0.07) + hiss * roll * clearing * flake * flake * flake);
  });
  cover(surface, snow);
  glow(surface, colour, bars === 4 && hiss === 0 ? 0.27 : 0.1, CENTRE, 330, 100);
  for (let x = 32; x <= 608; x += 12) fill(surface, faded(colour, 0.4), x, x % 48 === 32 ? 183 : 187, 2, 8);
  decay(surface, corruption, look.heading);

  surface.save();
  surface.beginPath();
  surface.roundRect(5, 5, 630, 190, 16);
  surface.lineWidth = 3;
  surface.strokeStyle = faded(colour, bars === 4 ? 0.95 : 0.5);
  surface.shadowColor = colour;
  surface.shadowBlur = bars === 4 ? 18 : 0;
  surface.stroke();
  surface.restore();

  disc(surface, faded(colour, bars > 0 ? 1 : 0.3), { x: 32, y: 28 }, 6);
  write(surface, look.heading, 48, 28, { size: 28, colour });
  for (let bar = 0; bar < 4; bar++) {
    fill(surface, faded(colour, bar < bars ? 1 : 0.2), 554 + bar * 16, 32 - bar * 5, 11, 7 + bar * 5);
  }
  return surface;
}

function scope(
  surface: Surface,
  { colour }: Pick<Look, 'colour'>,
  heightAt: (x: number) => number,
  from = TRACE_FROM,
  to = TRACE_TO,
): void {
  const xs = Array.from({ length: Math.ceil((to - from) / 2) + 1 }, (_, i) => Math.min(to, from + i * 2));
  const points = xs.flatMap((x) => [x, TRACE_Y + heightAt(x)]);
  surface.lineJoin = 'bevel';
  line(surface, faded(colour, 0.18), 6, points);
  line(surface, mix(colour, '#ffffff', 0.15), 1.6, points);
}

function carrierAt(x: number, { carrier, hiss }: Look, beat: number): number {
  const wave = Math.sin(x / 9 + (beat * Math.PI) / 2) * 14 * carrier;
  const flatline = carrier === 0 ? 0.16 : 1;
  return (wave + (speck(x, beat) - 0.5) * 44 * hiss * flatline) * ease(300, 220, Math.abs(x - CENTRE.x));
}

/** The whisper at a `place` from 0 to 1 under a letter: vowels are loud, and the rest hiss. */
function voiceAt(x: number, letter: string, place: number): number {
  if (letter === ' ' || place <= 0 || place >= 1) return 0;
  const loudness = ('AEIOUY'.includes(letter) ? 19 : 10) * (0.25 + 0.75 * Math.sin(place * Math.PI));
  return (x % 4 === 0 ? 1 : -1) * loudness * (0.35 + 0.65 * speck(x, letter.charCodeAt(0)));
}

function tear(surface: Surface, beat: number): void {
  const dice = Dice.seeded(`lost:${beat}`);
  for (let i = 0; i < 4 + beat * 2; i++) {
    const colour = faded(dice.percent(50) ? RED : BLACK, dice.uniform(0.3, 0.7));
    fill(surface, colour, dice.uniform(8, 380), dice.uniform(46, 176), dice.uniform(80, 250), dice.uniform(2, 6));
  }
}
