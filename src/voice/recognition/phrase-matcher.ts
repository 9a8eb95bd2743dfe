import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import createSoundSwallower, { type Config, type Decoder, type Segment } from 'soundswallower';
import { Dice } from '../../engine/dice.js';
import { denoised } from './denoise.js';
import { ASIDES, anyRunOf, DECOYS, oneOf, variantsOf, withoutAsides, wordsOf } from './grammar.js';
import { PHONES, Pronouncer } from './pronunciation.js';
import { HEARING_RATE } from './protocol.js';

/** Scoring every sound in every frame puts the two searches' scores on one scale. */
const BOTH: Config = { samprate: HEARING_RATE, loglevel: 'FATAL', compallsen: true, bestpath: false, silprob: 0.3 };
/** The usual beams lose the right phrase in noise. The decoys do the work of the models' own fillers, for less. */
const PHRASES: Config = { beam: 1e-75, pbeam: 1e-75, wbeam: 1e-55, fillprob: 1e-20 };
const ANY_SOUNDS: Config = { beam: 1e-20, pbeam: 1e-20, wbeam: 1e-10, fillprob: 1e-2 };

/** How much worse a phrase may fit than the best run of any sounds at all, for each second of its words. */
const MOST_SHORTFALL = 0.1;
const LOUDEST = 0.5;
/** The models have never met digital silence, which a client's noise gate sends. */
const HISS = 0.001;

function conditioned(sound: Float32Array): Float32Array {
  const gain = LOUDEST / sound.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), Number.EPSILON);
  const dice = Dice.seeded('hiss');
  return sound.map((sample) => sample * gain + dice.spread(HISS));
}

function search(decoder: Decoder, sound: Float32Array): Segment[] {
  decoder.start();
  decoder.process_audio(sound, false, true);
  decoder.stop();
  return decoder.get_text() ? (decoder.get_alignment().w ?? []) : [];
}

const scoreOf = (segments: Segment[]): number => segments.reduce((sum, { p }) => sum + Math.log(Math.max(p, 1e-4)), 0);

/**
 * Tells which of a list of phrases was said. A search of the list alone takes anything for its nearest phrase, so a second
 * search, free to string any sounds together, shows how well the right words would have fitted.
 */
export class PhraseMatcher {
  readonly #phrases: Decoder;
  readonly #anySounds: Decoder;
  readonly #pronouncer: Pronouncer;
  #expected = '';
  #places = new Map<string, number>();

  private constructor(phrases: Decoder, anySounds: Decoder) {
    this.#phrases = phrases;
    this.#anySounds = anySounds;
    this.#pronouncer = new Pronouncer(phrases);
  }

  static async load(): Promise<PhraseMatcher> {
    const modelBase = join(dirname(createRequire(import.meta.url).resolve('soundswallower')), 'model');
    const options = { modelBase, print: () => undefined, printErr: () => undefined };
    const { Decoder } = await createSoundSwallower(options);
    const phrases = new Decoder({ ...BOTH, ...PHRASES });
    // Naming a file that is not there is the one way to go without the dictionary.
    const anySounds = new Decoder({ ...BOTH, ...ANY_SOUNDS, dict: join(modelBase, 'no-dictionary') });
    for (const decoder of [phrases, anySounds]) await decoder.initialize();
    phrases.add_words(...DECOYS);
    anySounds.add_words(...PHONES.map((phone): [string, string] => [phone, phone]));
    anySounds.set_grammar(anyRunOf(PHONES));
    return new PhraseMatcher(phrases, anySounds);
  }

  /** Costs nothing if the list is the same as last time. A phrase that cannot be pronounced is left out. */
  async expect(phrases: readonly string[]): Promise<void> {
    const key = phrases.join('\n');
    if (key === this.#expected) return;
    const spelt = phrases.flatMap((phrase, place) => variantsOf(wordsOf(phrase)).map((words) => ({ words, place })));
    await this.#pronouncer.teach([...ASIDES, ...spelt.flatMap(({ words }) => words)]);
    const sayable = spelt.filter(({ words }) => words.every((word) => this.#pronouncer.knows(word)));
    if (sayable.length > 0) this.#phrases.set_grammar(oneOf(sayable.map(({ words }) => words)));
    // Of two that sound the same, the first stands.
    this.#places = new Map(sayable.toReversed().map(({ words, place }) => [words.join(' '), place]));
    this.#expected = key;
  }

  /** The place in the list of the phrase that was said, if one was. */
  match(raw: Float32Array): number | undefined {
    if (this.#places.size === 0) return undefined;
    const sound = conditioned(denoised(raw));
    const segments = search(this.#phrases, sound);
    const [phrase] = withoutAsides(this.#phrases.get_text()).flatMap((text) => this.#places.get(text) ?? []);
    if (phrase === undefined) return undefined;
    const seconds = segments.reduce((sum, { t, d }) => sum + (/^[a-z\d]/.test(t) ? d : 0), 0);
    const free = search(this.#anySounds, sound);
    return free.length > 0 && scoreOf(free) - scoreOf(segments) <= MOST_SHORTFALL * seconds ? phrase : undefined;
  }
}
