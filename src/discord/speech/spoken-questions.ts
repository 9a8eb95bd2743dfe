import { LRUCache } from 'lru-cache';
import { MINUTE } from '../../engine/index.js';
import { type Phrase, phrasesOf, thingsToSay } from '../../features/speaking/phrases.js';
import type { HuntListener, Hunts } from '../../hunts/hunts.js';
import type { HuntKey, Snapshot } from '../../hunts/snapshot.js';
import type { Servers } from '../../servers/servers.js';
import { hasVoice } from '../../servers/terms.js';
import type { Cancel } from '../../system/clock.js';
import type { Miss, Speech } from './contract.js';
import { type ListeningParts, listenFor } from './listening.js';

/** Each costs two of the shard's gateway frames, so no one server may have them all. */
export const MOST_A_MINUTE = 12;
const SERVERS_REMEMBERED = 100;

interface Parts extends ListeningParts {
  hunts: Hunts;
  servers: Servers;
  /** A member's panel has changed, though the hunt has not. */
  onChange(key: HuntKey, memberId: string): void;
}

interface Speaker {
  key: HuntKey;
  memberId: string;
  speech: Speech;
  stop?: Cancel;
}

const nameOf = ({ huntId }: HuntKey, memberId: string): string => `${huntId}:${memberId}`;

function isAtBox(snapshot: Snapshot, memberId: string): boolean {
  const seat = snapshot.ended ? undefined : snapshot.seatOf(memberId);
  const seated = seat === undefined ? undefined : snapshot.chat.seats[seat];
  if (seated?.screen.name !== 'box') return false;
  return snapshot.board.threat === 'calm' && seated.screenOpenedAt >= snapshot.board.phaseSince;
}

/** Who is asking aloud, and what came of it. What they said is shown on their panel, and only its topic reaches the hunt. */
export class SpokenQuestions implements HuntListener {
  readonly #parts: Parts;
  readonly #speakers = new Map<string, Speaker>();
  /** When each server's recent questions began. */
  readonly #recent = new LRUCache<string, number[]>({ max: SERVERS_REMEMBERED });

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  offeredIn(snapshot: Snapshot): boolean {
    return this.#parts.servers.allowsSpeech(snapshot.key.guildId) && hasVoice(snapshot);
  }

  /** Nothing where Speak is not offered. */
  status(snapshot: Snapshot, memberId: string): Speech | undefined {
    if (!this.offeredIn(snapshot)) return undefined;
    return this.#speakers.get(nameOf(snapshot.key, memberId))?.speech ?? { status: 'ready' };
  }

  askConsent(key: HuntKey, memberId: string): void {
    this.#show({ key, memberId, speech: { status: 'needs-consent' } });
  }

  /** For a member who has consented, and has just pressed Speak. */
  listen(snapshot: Snapshot, memberId: string): void {
    const { key, topics, board } = snapshot;
    const seat = snapshot.seatOf(memberId);
    if (seat === undefined || !this.offeredIn(snapshot) || !isAtBox(snapshot, memberId)) return;
    const now = this.#parts.clock.steady();
    const recent = this.#recent.get(key.guildId)?.filter((at) => at > now - MINUTE) ?? [];
    const phrases = phrasesOf(topics);
    const examples = thingsToSay(topics, snapshot.view(seat).asker?.asked ?? 0, (board.asking?.factsLeft ?? 0) > 0);
    const speaker: Speaker = { key, memberId, speech: { status: 'listening', examples } };
    const onEnd = (outcome: number | Miss): void =>
      void this.#conclude(speaker, typeof outcome === 'number' ? (phrases[outcome] ?? 'unclear') : outcome);
    const question = { huntId: key.huntId, memberId, phrases: phrases.map(({ text }) => text), onEnd };
    const started = recent.length < MOST_A_MINUTE ? listenFor(this.#parts, question) : 'busy';
    if (typeof started === 'string') speaker.speech = { status: 'missed', why: started };
    else {
      speaker.stop = started;
      this.#recent.set(key.guildId, [...recent, now]);
    }
    this.#show(speaker);
  }

  /** Stops listening, and forgets what was heard: for one member, or for everyone on a server. */
  dismiss(guildId: string, memberId?: string): void {
    for (const speaker of this.#speakers.values())
      if (speaker.key.guildId === guildId && speaker.memberId === (memberId ?? speaker.memberId)) this.#drop(speaker);
  }

  changed(snapshot: Snapshot): void {
    for (const speaker of this.#speakers.values())
      if (speaker.key.huntId === snapshot.key.huntId && !isAtBox(snapshot, speaker.memberId)) this.#drop(speaker);
  }

  gone({ huntId }: HuntKey): void {
    for (const speaker of this.#speakers.values()) if (speaker.key.huntId === huntId) this.#drop(speaker);
  }

  close(): void {
    for (const speaker of this.#speakers.values()) this.#drop(speaker);
  }

  async #conclude(speaker: Speaker, outcome: Phrase | Miss): Promise<void> {
    const speech: Speech =
      typeof outcome === 'string' ? { status: 'missed', why: outcome } : await this.#ask(speaker, outcome);
    if (this.#speakers.get(nameOf(speaker.key, speaker.memberId)) === speaker) this.#show({ ...speaker, speech });
  }

  async #ask({ key, memberId }: Speaker, { action, text }: Phrase): Promise<Speech> {
    const result = await this.#parts.hunts.press(key, { memberId, action, screen: { name: 'box' } });
    return result.kind === 'done' && !result.refusal
      ? { status: 'heard', text }
      : { status: 'missed', why: 'too-late' };
  }

  #show(speaker: Speaker): void {
    const name = nameOf(speaker.key, speaker.memberId);
    this.#speakers.get(name)?.stop?.();
    this.#speakers.set(name, speaker);
    this.#parts.onChange(speaker.key, speaker.memberId);
  }

  #drop({ key, memberId, stop }: Speaker): void {
    stop?.();
    this.#speakers.delete(nameOf(key, memberId));
    this.#parts.onChange(key, memberId);
  }
}
