import type { Ambience, Cue } from '../../engine/cues.js';
import { Dice } from '../../engine/dice.js';
import { type Bank, bedFolder, dippedFolder, type Effect, effectFolder } from './bank.js';
import { BedPlayer } from './bed-player.js';
import { EFFECT_RULES, effectOf, WHISPER_RULE } from './cue-rules.js';
import { type CueRequest, CueScheduler, type SoundCounts } from './cue-scheduler.js';
import type { DecodedClips } from './decoded-clips.js';
import { Mixer, type Part } from './mixer.js';
import type { Track } from './opus.js';

export interface SoundscapeSources {
  bank: Bank;
  clips: DecodedClips;
  counts: SoundCounts;
  /** A word's takes, synchronously if they are cached. None means that it cannot be said. The promise never rejects. */
  takesOf(word: string): readonly Track[] | Promise<readonly Track[]>;
  /** Starts the synthesiser, which takes longer than making a word does. */
  warmUp(): void;
}

/** One hunt's sound, as an endless run of 20 ms Opus packets. */
export class Soundscape {
  readonly #sources: SoundscapeSources;
  readonly #dice: Dice;
  readonly #bed: BedPlayer;
  readonly #cues: CueScheduler;
  readonly #mixer: Mixer;
  readonly #lastTakes = new Map<string, number>();
  #state: 'playing' | 'muted' | 'closed' = 'playing';

  constructor(seed: string, sources: SoundscapeSources) {
    this.#sources = sources;
    this.#dice = Dice.seeded(seed);
    this.#bed = new BedPlayer(this.#dice.below(2 ** 20));
    this.#cues = new CueScheduler(sources.counts);
    this.#mixer = new Mixer(sources.clips, () => sources.counts.livePackets++);
  }

  /** Whether a cue is playing or waiting to. */
  get busy(): boolean {
    return this.#state !== 'closed' && this.#cues.busy;
  }

  setAmbience({ bed, tension, dialogue, muted }: Ambience): void {
    if (this.#state === 'closed') return;
    if (muted) this.#silence('muted');
    else {
      this.#state = 'playing';
      const { bank } = this.#sources;
      const dipped = dialogue ? bank.loop(dippedFolder(bed, tension)) : undefined;
      this.#bed.set(bank.loop(bedFolder(bed, tension)), dialogue, dipped);
    }
  }

  play(cue: Cue): void {
    if (this.#state !== 'playing') return;
    if (cue.kind === 'whisper') this.#whisper(cue.word);
    else if (cue.kind === 'question-coming') this.#sources.warmUp();
    else {
      const name = effectOf(cue);
      const track = this.#effectTake(name, this.#dice.uniform());
      this.#cues.add({ name, rule: EFFECT_RULES[name], track });
    }
  }

  /** Never waits. */
  nextPacket(): Buffer {
    const parts: Part[] = [];
    const clearsBedIn = this.#cues.step(parts);
    this.#bed.step(parts, clearsBedIn);
    this.#sources.counts.packets++;
    return this.#mixer.packet(parts);
  }

  close(): void {
    this.#silence('closed');
  }

  #silence(state: 'muted' | 'closed'): void {
    this.#state = state;
    this.#bed.set(undefined, false);
    this.#cues.clear();
  }

  #whisper(word: string): void {
    const request: CueRequest = { name: 'whisper', rule: WHISPER_RULE, track: undefined };
    const roll = this.#dice.uniform();
    const choose = (takes: readonly Track[]): void => {
      if (takes.length === 0) this.#sources.counts.whispersUnspeakable++;
      request.track = this.#take(`word ${word}`, takes, roll) ?? this.#effectTake('static', roll);
    };
    const takes = this.#sources.takesOf(word);
    if (takes instanceof Promise) void takes.then(choose);
    else choose(takes);
    this.#cues.add(request);
  }

  #effectTake(effect: Effect, roll: number): Track | undefined {
    return this.#take(effect, this.#sources.bank.takes(effectFolder(effect)), roll);
  }

  /** Any take but the one that this sound had last time. */
  #take(sound: string, takes: readonly Track[], roll: number): Track | undefined {
    if (takes.length < 2) return takes[0];
    const last = this.#lastTakes.get(sound);
    const index =
      last === undefined
        ? Math.floor(roll * takes.length)
        : (last + 1 + Math.floor(roll * (takes.length - 1))) % takes.length;
    this.#lastTakes.set(sound, index);
    return takes[index];
  }
}
