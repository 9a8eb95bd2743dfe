import { Fader, type Part } from './mixer.js';
import { packetsIn, type Track } from './opus.js';

const UNDER_DIALOGUE = 10 ** (-7 / 20);
const CROSSFADE_PACKETS = packetsIn(1000);
const DIP_PACKETS = packetsIn(360);

/** Plays the bed. Its place in the loop runs on through every dip and change, so nothing restarts or skips a beat. */
export class BedPlayer {
  readonly #loops = new Map<Track, Fader>();
  readonly #dip = new Fader(1);
  #current: Track | undefined;
  #dialogue = false;
  #position: number;

  constructor(startAt: number) {
    this.#position = startAt;
  }

  /** Without a loop, the bed fades to silence. */
  set(loop: Track | undefined, dialogue: boolean): void {
    if (loop && !this.#loops.has(loop)) this.#loops.set(loop, new Fader(0));
    this.#current = loop;
    this.#dialogue = dialogue;
  }

  /** Moves one packet on and adds the bed's parts. */
  step(parts: Part[], clearsIn: number | undefined): void {
    const dip = this.#dip;
    if (clearsIn) dip.step(0, clearsIn);
    else dip.step(this.#dialogue ? UNDER_DIALOGUE : 1, DIP_PACKETS);

    for (const [track, fader] of this.#loops) {
      fader.step(track === this.#current ? 1 : 0, this.#current ? CROSSFADE_PACKETS : DIP_PACKETS);
      if (fader.silent) this.#loops.delete(track);
      else if (!dip.silent) {
        const at = this.#position % track.length;
        parts.push({ track, at, loops: true, from: fader.from * dip.from, to: fader.to * dip.to });
      }
    }
    this.#position++;
  }
}
