import { SECOND } from '../../engine/index.js';
import type { Cancel, Clock } from '../../system/clock.js';
import type { Voices } from '../../voice/connection/voices.js';
import type { Recogniser } from '../../voice/recognition/recogniser.js';
import type { Miss } from './contract.js';

export const LISTEN_FOR_MS = 10 * SECOND;

export interface ListeningParts {
  voices: Pick<Voices, 'listen'>;
  recogniser: Recogniser;
  clock: Clock;
}

interface Question {
  huntId: string;
  memberId: string;
  phrases: string[];
  /** Given the place of the phrase that was said. By then the bot has stopped listening. */
  onEnd(outcome: number | Miss): void;
}

/** Joins one member's voice to the recogniser, for one question. It gives a way to stop, or the reason that it cannot start. */
export function listenFor({ voices, recogniser, clock }: ListeningParts, question: Question): Cancel | Miss {
  const { huntId, memberId, phrases, onEnd } = question;
  if (recogniser.full) return 'busy';
  let over = false;
  const deafen = voices.listen(huntId, { memberId, onPacket: (opus) => hearing.feed(opus), onLost: end });
  if (typeof deafen === 'string') return deafen;
  const hearing = recogniser.hear(phrases);
  const cancelDeadline = clock.after(LISTEN_FOR_MS, () => {
    deafen();
    hearing.finish();
  });
  const stop = (): void => {
    over = true;
    cancelDeadline();
    deafen();
    hearing.cancel();
  };
  function end(outcome: number | Miss): void {
    if (over) return;
    stop();
    onEnd(outcome);
  }
  void hearing.heard.then((heard) => end(heard.status === 'understood' ? heard.phrase : heard.status));
  return stop;
}
