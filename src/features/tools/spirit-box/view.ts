import { guideView, type Handler, seatView } from '../../../engine/index.js';
import { journalView } from '../../journal/rules.js';
import type { Question, Words } from './content.js';
import { voiceIn } from './rules.js';
import { box, ether, knobStrength } from './signal.js';
import type { Knob } from './tuning.js';

declare module '../../../engine/view.js' {
  interface PlayerView {
    box?: BoxView;
  }
  interface Guide {
    words?: Words;
  }
}

declare module '../../journal/rules.js' {
  interface JournalView {
    asked?: number;
    answered?: number;
    words?: { question: Question; word: string; count: number; common: boolean }[];
    lastWord?: string;
  }
}

export interface BoxView extends Omit<ReturnType<typeof box>, 'silences' | 'inRange'> {
  /** Bars on each knob's meter; none out of range. */
  strength: Record<Knob, number>;
  silenceIsEvidence: boolean;
  /** Dev hunts only. */
  answerRate?: number;
}

export const SILENCES_TO_REMARK = 3;

export const spiritBoxViews: Handler[] = [
  guideView.add(({ pack }) => ({ words: pack.words })),
  journalView.add(({ hunt, pack }) => {
    const { asked, answered, words, lastWord } = ether(hunt);
    const sorted = words.map((heard) => ({ common: pack.words.common.includes(heard.word), ...heard }));
    return { asked, answered, words: sorted, lastWord };
  }),
  seatView.add((stage, player) => {
    const { knobs, signal, lastTurn, lastWord, silences } = box(player);
    const strength = { a: knobStrength(stage, player, 'a'), b: knobStrength(stage, player, 'b') };
    const answerRate = stage.hunt.settings.dev ? voiceIn(stage).answerRate : undefined;
    const silenceIsEvidence = silences >= SILENCES_TO_REMARK;
    return { box: { knobs, strength, signal, lastTurn, lastWord, silenceIsEvidence, answerRate } };
  }),
];
