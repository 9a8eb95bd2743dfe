import { PATIENCE_MS } from '../../../dist/src/practice/world/interactions.js';
import { Message } from './message.mjs';

/** The message in which the bot's answer appeared, waiting out a deferral. Throws if there is none. */
export async function shown(pending) {
  const answer = await pending;
  if (answer.status === 'deferred') return answer.written();
  if ('message' in answer) return answer.message;
  throw new Error(answer.status === 'failed' ? answer.reason : `The answer was "${answer.status}", not a message.`);
}

function firstWrite(world, interaction) {
  const written = new Promise((resolve) => interaction.written.listen(resolve));
  return () =>
    new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error('The bot deferred, and then showed nothing.')), PATIENCE_MS);
      timer.unref();
      void written.then((state) => {
        clearTimeout(timer);
        resolve(new Message(world, state));
      });
    });
}

/**
 * The bot's first answer: `interactionId`, `tookMs` in real time, and by its `status`:
 * - `replied` or `updated`: `message`;
 * - `deferred`: `message`, the placeholder or the message pressed, and `written()` for the first edit or follow-up;
 * - `modal`: `modal`; `suggested`: `choices`; `failed`: `reason`.
 */
export async function answerTo(world, { interaction, outcome: pending }, startedAt) {
  const outcome = await pending;
  const answer = { ...outcome, interactionId: interaction.id, tookMs: performance.now() - startedAt };
  if (outcome.message) answer.message = new Message(world, outcome.message);
  if (outcome.status === 'deferred') answer.written = firstWrite(world, interaction);
  if (outcome.status === 'modal') answer.modal = { body: outcome.modal, opener: interaction };
  return answer;
}
