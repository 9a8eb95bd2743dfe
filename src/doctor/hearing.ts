import { systemClock } from '../system/clock.js';
import { silentLog } from '../system/log.js';
import { causeOf, REINSTALL } from '../system/operator-error.js';
import type { Say } from './findings.js';

const PHRASES = ['How old are you?', 'What is your name?', 'Where are you hiding?'];
const SAID = 1;

/** Has the synthesiser ask a question, in Opus. Loaded here, so that a broken package is a finding and not a crash. */
async function askAloud(): Promise<void> {
  const [{ loadFlite, SPEECH_RATE }, { encodeClip, SAMPLE_RATE }, { resampled }, { Recogniser }] = await Promise.all([
    import('../voice/speech/flite.js'),
    import('../voice/sound/opus.js'),
    import('../voice/sound/signal.js'),
    import('../voice/recognition/recogniser.js'),
  ]);
  const sound = resampled((await loadFlite())(PHRASES[SAID] ?? '', 1), SAMPLE_RATE / SPEECH_RATE);
  const recogniser = new Recogniser({ clock: systemClock, log: silentLog });
  const hearing = recogniser.hear(PHRASES);
  for (const packet of encodeClip([sound, sound])) hearing.feed(packet);
  hearing.finish();
  const heard = await hearing.heard.finally(() => recogniser.close());
  if (heard.status === 'failed') throw heard.error;
  if (heard.status !== 'understood' || heard.phrase !== SAID) throw new Error('a question was not understood');
}

/** The game is whole without it, so a fault here is only a warning. */
export function checkHearing(say: Say): Promise<void> {
  return askAloud().then(
    () => say.ok('A synthesised question was decoded and understood, as Speak needs.'),
    (error: unknown) =>
      say.warn(`Speak cannot work on this machine (${causeOf(error)}), though typing can. ${REINSTALL}`),
  );
}
