import type { Bed } from '../../../engine/pack.js';
import { pictureKind } from '../../../pictures/picture.js';
import { clockTime } from '../../../text/format.js';
import type { Look } from '../../tools/camera/look.js';
import { lookInWords } from '../../tools/camera/picture/index.js';
import type { Form } from '../../tools/camera/rules.js';

export interface VerdictCard {
  seed: number;
  won: boolean;
  headline: string;
  site: string;
  /** Dresses the room behind the ghost. */
  bed: Bed;
  difficulty: string;
  ghost: string;
  form: Form;
  look?: Look;
  evidence: string[];
  lastWord?: string;
  score: number;
  seconds: number;
  crew: { callSign: string; colour: string; survived: boolean; fate?: string }[];
}

export const verdictPicture = pictureKind<VerdictCard>({
  name: 'verdict',
  drawing: new URL('draw.js', import.meta.url),
  shape: () => 480 / 640,
  describe({ evidence, lastWord, seconds, crew, look, ...card }, t): string {
    const fates = crew.map((one) =>
      t.plain('verdict-alt.fate', {
        callSign: one.callSign,
        fate: one.fate ?? t.plain(one.survived ? 'verdict-alt.survived' : 'crew-taken'),
      }),
    );
    const sentences = [
      t.plain('verdict-alt', { ...card, form: t.plain(`camera-${card.form}`) }),
      lookInWords(t, { form: card.form, look }),
      evidence.length > 0 && t.plain('verdict-alt.evidence', { evidence: evidence.join(', ') }),
      lastWord && t.plain('verdict-alt.last-word', { lastWord }),
      t.plain('verdict-alt.score', { score: card.score, time: clockTime(seconds * 1000) }),
      fates.length > 0 && `${fates.join(', ')}.`,
    ];
    return sentences.filter(Boolean).join(' ');
  },
});
