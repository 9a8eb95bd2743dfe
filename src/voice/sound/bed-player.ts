import { UNDER_DIALOGUE } from './bank.js';
import { Fader, type Part } from './mixer.js';
import { packetsIn, type Track } from './opus.js';

const CROSSFADE_PACKETS = packetsIn(1000);
const DIP_PACKETS = packetsIn(360);

interface Loop {
  track: Track;
  level: Fader;
  /** The same loop, stored at its level under dialogue. */
  dipped?: Track;
  /** How much of the sound comes from that. The two differ by the codec's noise, so a plain switch would click. */
  fromDipped: Fader;
}

/** Plays the bed. Its place in the loop runs on through every dip and change, so nothing restarts or skips a beat. */
export class BedPlayer {
  #loops: Loop[] = [];
  readonly #dip = new Fader(1);
  #current: Loop | undefined;
  #dialogue = false;
  #position: number;

  constructor(startAt: number) {
    this.#position = startAt;
  }

  /** Without a track, the bed fades to silence. */
  set(track: Track | undefined, dialogue: boolean, dipped?: Track): void {
    this.#dialogue = dialogue;
    this.#current = this.#loops.find((loop) => loop.track === track);
    if (!track) return;
    if (!this.#current) {
      this.#current = { track, level: new Fader(0), fromDipped: new Fader(0) };
      this.#loops.push(this.#current);
    }
    this.#current.dipped ??= dipped;
  }

  /** Moves one packet on and adds the bed's parts. */
  step(parts: Part[], clearsIn: number | undefined): void {
    const dip = this.#dip;
    if (clearsIn) dip.step(0, clearsIn);
    else dip.step(this.#dialogue ? UNDER_DIALOGUE : 1, DIP_PACKETS);

    for (const loop of this.#loops) {
      loop.level.step(loop === this.#current ? 1 : 0, this.#current ? CROSSFADE_PACKETS : DIP_PACKETS);
      loop.fromDipped.step(loop.dipped && dip.to === UNDER_DIALOGUE ? 1 : 0, 1);
      if (loop.level.silent) this.#loops = this.#loops.filter((other) => other !== loop);
      else if (!dip.silent) this.#addParts(parts, loop);
    }
    this.#position++;
  }

  #addParts(parts: Part[], { track, level, dipped, fromDipped: share }: Loop): void {
    const at = this.#position % track.length;
    const from = level.from * this.#dip.from;
    const to = level.to * this.#dip.to;
    if (share.from < 1 || share.to < 1)
      parts.push({ track, at, loops: true, from: from * (1 - share.from), to: to * (1 - share.to) });
    if (dipped && !share.silent) {
      const gains = { from: (from / UNDER_DIALOGUE) * share.from, to: (to / UNDER_DIALOGUE) * share.to };
      parts.push({ track: dipped, at, loops: true, ...gains });
    }
  }
}
