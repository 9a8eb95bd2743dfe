import { beginQuestion } from '../../features/asking/rules.js';
import type { HuntKey, Snapshot } from '../../hunts/snapshot.js';
import type { Context } from '../interactions/context.js';
import { pressAndAnswer } from '../interactions/pressing.js';
import { giveConsent, hasConsented } from './consent.js';

interface SpeakPress {
  /** `agreed` is the button under the terms. */
  speak: 'now' | 'agreed';
  unseen: boolean;
}

/** The one way in which the bot comes to listen: the server allows it, the member has agreed, and they have just asked. */
export async function pressSpeak(context: Context, key: HuntKey, { speak, unseen }: SpeakPress): Promise<void> {
  const { call, answer, services } = context;
  const { spoken, servers } = services;
  const memberId = call.user.id;
  if (!(await servers.rules(key.guildId)).speak) return pressAndAnswer(context, key, {}, answer.t('speak-off'));
  // A tap that was meant for something else must neither give consent nor open the microphone.
  if (unseen) return pressAndAnswer(context, key, { unseen }, answer.t('refusal-unseen'));
  if (speak === 'agreed') await giveConsent(context);
  const agreed = speak === 'agreed' || (await hasConsented(context));
  const committed = (snapshot: Snapshot): void =>
    agreed ? spoken.listen(snapshot, memberId) : spoken.askConsent(key, memberId);
  // Reading the terms gets the same grace as speaking.
  return pressAndAnswer(context, key, { action: beginQuestion(), screen: { name: 'box' }, committed });
}
