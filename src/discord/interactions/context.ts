import type { Answer } from './answer.js';
import type { Call } from './call.js';
import type { Services } from './services.js';

/** What a handler has of one interaction. */
export interface Context<Kind extends Call = Call> {
  call: Kind;
  answer: Answer;
  services: Services;
}
