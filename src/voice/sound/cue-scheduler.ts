import { TAIL_PACKETS } from './bank.js';
import { type CueRule, WHISPER_RULE } from './cue-rules.js';
import { Fader, type Part } from './mixer.js';
import { packetsIn, type Track } from './opus.js';

/** A whisper that has waited this long starts over the one before, rather than risk being dropped. */
const OVERLAP_AFTER = packetsIn(1400);
const MOST_WHISPERS_AT_ONCE = 2;
const QUIET_GAP = packetsIn(2500);
const UNDER_WHISPER = 10 ** (-16 / 20);
const GIVE_WAY_PACKETS = packetsIn(60);
const RECOVER_PACKETS = packetsIn(200);

/** Totals over all soundscapes since start-up. */
export class SoundCounts {
  packets = 0;
  /** Packets that had to be mixed and encoded, not sent as stored. */
  livePackets = 0;
  whispersPlayed = 0;
  /** Whispers that would have started more than 2 s late. */
  whispersDropped = 0;
  /** Words that could be neither spoken nor read from a recording. Each played as static. */
  whispersUnspeakable = 0;
  /** Other cues dropped: quiet ones while another played, repeats, and those that waited too long. */
  cuesThinned = 0;
}

export interface CueRequest {
  /** The effect, or 'whisper'. */
  name: string;
  rule: CueRule;
  /** Absent while a pack's word is being prepared. */
  track: Track | undefined;
}

interface Waiting {
  request: CueRequest;
  since: number;
}

interface Playing extends CueRequest {
  track: Track;
  at: number;
  fader: Fader;
  cut: boolean;
}

const isWhisper = ({ name }: CueRequest): boolean => name === 'whisper';
const inBody = ({ track, at, cut }: Playing): boolean => !cut && at < track.length - TAIL_PACKETS;

/** Decides which cues play, which wait and which are left out. Its only clock is the count of packets. */
export class CueScheduler {
  readonly #counts: SoundCounts;
  #waiting: Waiting[] = [];
  #playing: Playing[] = [];
  #now = 0;
  #quietAgainAt = 0;
  readonly #cooldownUntil = new Map<CueRequest['name'], number>();

  constructor(counts: SoundCounts) {
    this.#counts = counts;
  }

  get busy(): boolean {
    return this.#waiting.length > 0 || this.#playing.length > 0;
  }

  add(request: CueRequest): void {
    const repeats = !isWhisper(request) && this.#waiting.some((other) => other.request.name === request.name);
    if (repeats) this.#counts.cuesThinned++;
    else this.#waiting.push({ request, since: this.#now });
  }

  /** Forgets what waits, and fades out what plays. */
  clear(): void {
    this.#waiting = [];
    for (const cue of this.#playing) cue.cut = true;
  }

  /** Moves one packet on and adds the cues' parts. Returns how fast the bed must fade out, if a cue needs that. */
  step(parts: Part[]): number | undefined {
    if (this.#waiting.length > 0) this.#startDue();
    this.#now++;
    if (this.#playing.length === 0) return undefined;

    const whispering = this.#playing.some((cue) => isWhisper(cue) && inBody(cue));
    let clearsBedIn: number | undefined;
    for (const cue of this.#playing) {
      if (cue.cut) cue.fader.step(0, GIVE_WAY_PACKETS);
      else if (whispering && !isWhisper(cue)) cue.fader.step(UNDER_WHISPER, GIVE_WAY_PACKETS);
      else cue.fader.step(1, RECOVER_PACKETS);
      if (inBody(cue) && cue.rule.clearsBedIn) clearsBedIn = Math.min(cue.rule.clearsBedIn, clearsBedIn ?? Infinity);
      parts.push({ track: cue.track, at: cue.at++, loops: false, from: cue.fader.from, to: cue.fader.to });
    }
    this.#playing = this.#playing.filter((cue) => cue.at < cue.track.length && cue.fader.to > 0);
    return clearsBedIn;
  }

  #startDue(): void {
    const priority = ({ request }: Waiting): number => (isWhisper(request) ? 0 : request.rule.lane === 'quiet' ? 2 : 1);
    const byPriority = this.#waiting.toSorted((a, b) => priority(a) - priority(b));
    this.#waiting = [];
    for (const waiting of byPriority) {
      const { request } = waiting;
      const waited = this.#now - waiting.since;
      if (request.track && this.#mayStart(request, waited)) this.#start(request, request.track);
      else if (waited < request.rule.maxDelay) this.#waiting.push(waiting);
      else if (isWhisper(request)) this.#counts.whispersDropped++;
      else this.#counts.cuesThinned++;
    }
  }

  #mayStart(request: CueRequest, waited: number): boolean {
    const sounding = this.#playing.filter(inBody);
    if (isWhisper(request)) {
      return sounding.filter(isWhisper).length < (waited < OVERLAP_AFTER ? 1 : MOST_WHISPERS_AT_ONCE);
    }
    if (request.rule.lane === 'quiet') {
      return (
        sounding.length === 0 && this.#now >= Math.max(this.#quietAgainAt, this.#cooldownUntil.get(request.name) ?? 0)
      );
    }
    return !sounding.some((cue) => cue.rule.lane === request.rule.lane);
  }

  #start(request: CueRequest, track: Track): void {
    if (request.rule.lane === 'quiet') this.#quietAgainAt = this.#now + QUIET_GAP;
    if (request.rule.cooldown) this.#cooldownUntil.set(request.name, this.#now + request.rule.cooldown);
    if (isWhisper(request)) {
      this.#counts.whispersPlayed++;
      for (const cue of this.#playing) {
        if (!isWhisper(cue) && [WHISPER_RULE.lane, 'quiet'].includes(cue.rule.lane)) cue.cut = true;
      }
    }
    this.#playing.push({ ...request, track, at: 0, fader: new Fader(1), cut: false });
  }
}
