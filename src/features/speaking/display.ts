import type { Canvas } from '../../discord/panel/canvas.js';
import { among, control } from '../../discord/panel/controls.js';
import { type Sheet, sheet } from '../../discord/panel/fit.js';
import { button, COLOURS, type Control, GAP } from '../../discord/panel/layout.js';
import { openButton } from '../../discord/panel/parts.js';
import { urgentScreen } from '../../discord/panel/slots.js';
import type { Feature } from '../../engine/index.js';
import { askingRules } from '../asking/rules.js';
import { boxFooter, boxPreface } from '../tools/spirit-box/display.js';

/** It is for the bot to listen, which no rule can do, so the wish names no action. */
const speakControl = control('speak', (how) => ({ speak: among(['now', 'agreed'] as const, how) }));

function speakButton({ speech, view, id, t }: Canvas): Control {
  const signal = view.box?.signal;
  if (!speech || signal?.status !== 'locked') return undefined;
  return button(id(speakControl, 'now'), t('label-speak'), {
    style: 'primary',
    disabled: signal.readyAt !== undefined,
  });
}

/** The button that agrees is well away from where Speak was. */
function consentScreen(canvas: Canvas): Sheet {
  const { t, id } = canvas;
  return sheet(COLOURS.spirit, [
    t('speak-consent'),
    t('speak-terms'),
    [button(id(speakControl, 'agreed'), t('speak-consent.agree'), { style: 'success' })],
    t('speak-consent.withdraw'),
    GAP,
    [openButton(canvas, 'box', t('speak-consent.decline'))],
  ]);
}

function listeningScreen(canvas: Canvas, examples: string[]): Sheet {
  const { t } = canvas;
  return sheet(COLOURS.red, [
    t('speak-listening'),
    ...examples.map((example) => t('speak-listening.example', { example })),
    t('speak-listening.note'),
    [openButton(canvas, 'box', t('speak-listening.cancel'))],
  ]);
}

function outcomeLine({ speech, view, t }: Canvas): string | false | undefined {
  if (speech?.status === 'heard') {
    const signal = view.box?.signal;
    const answerIsUp = view.asker?.reply ?? (signal?.status === 'locked' && signal.answer);
    return !!answerIsUp && t('speak-heard', { text: speech.text });
  }
  return speech?.status === 'missed' && t(`speak-missed-${speech.why}`);
}

export const speaking: Feature = {
  id: 'speaking',
  playsIn: askingRules.playsIn,
  hooks: [
    speakControl,
    boxFooter.add(speakButton),
    boxPreface.add(outcomeLine),
    // Nothing may hide that the bot is listening. A warning stops it first.
    urgentScreen.add((canvas) => {
      const { speech, board } = canvas;
      if (board.threat !== 'calm') return undefined;
      if (speech?.status === 'listening') return listeningScreen(canvas, speech.examples);
      return speech?.status === 'needs-consent' && consentScreen(canvas);
    }, 1),
  ],
};
