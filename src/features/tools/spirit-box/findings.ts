import type { Canvas } from '../../../discord/panel/canvas.js';
import type { Wording } from '../../../discord/panel/controls.js';
import type { Part } from '../../../discord/panel/layout.js';
import { type Guide, oncePer } from '../../../engine/index.js';
import { md } from '../../../text/format.js';
import { type Findings, markControl } from '../../journal/findings.js';
import type { JournalView } from '../../journal/rules.js';
import { HONEST_PERSONALITIES, PERSONALITIES, QUESTIONS, type Words } from './content.js';
import { personalityEvidence } from './rules.js';

/** The words that mark each personality, rarest first. */
const telltalesOf = oncePer((words: Words) => {
  const all = HONEST_PERSONALITIES.map(
    (honest) => new Set(QUESTIONS.flatMap((asked) => words.personalities[honest][asked])),
  );
  const sharers = (word: string): number => all.filter((set) => set.has(word)).length;
  const rarestFirst = [...all, words.liars].map((own) => [...own].sort((one, other) => sharers(one) - sharers(other)));
  return new Map<string, string[] | undefined>(
    PERSONALITIES.map((personality, index) => [personality, rarestFirst[index]]),
  );
});

function telltales({ words }: Guide, personality: string): string[] {
  return (words && telltalesOf(words).get(personality)) ?? [];
}

/** The names of the personalities that say a word. */
export function pointsTo({ view, t }: Canvas, word: string): string[] {
  return PERSONALITIES.flatMap((kind) => (telltales(view.guide, kind).includes(word) ? t(`personality-${kind}`) : []));
}

function timesHeard({ words = [] }: JournalView, common: boolean): Map<string, number> {
  const times = new Map<string, number>();
  for (const heard of words)
    if (heard.common === common) times.set(heard.word, (times.get(heard.word) ?? 0) + heard.count);
  return times;
}

function page(canvas: Canvas): Part[] {
  const { board, t } = canvas;
  const { asked = 0, answered = 0 } = board.journal;
  const [own, common] = [false, true].map((isCommon) => {
    const words = [...timesHeard(board.journal, isCommon)].map(([word, times]) => {
      const kinds = board.settings.hints ? pointsTo(canvas, word).join('/') : '';
      return `${word}${times > 1 ? ` ×${times}` : ''}${kinds && ` (${kinds})`}`;
    });
    return words.join(', ');
  });
  return [
    own ? t('box-words', { words: own }) : t('box-no-words'),
    common && t('box-common-words', { words: common }),
    t('box-rate', { asked, answered, percent: Math.round((100 * answered) / asked) }),
  ];
}

export function wordsPage({ t }: Wording, { words }: Guide): string {
  if (!words) return '';
  const honest = HONEST_PERSONALITIES.map((personality) => {
    const rows = QUESTIONS.map(
      (asked) => md`${t(`question-${asked}`)} *${words.personalities[personality][asked].join(', ')}*`,
    );
    return [`**${t(`personality-${personality}`)}**`, ...rows].join('\n');
  });
  return [...honest, t('guide-words.rest', { liars: words.liars.join(', '), common: words.common.join(', ') })].join(
    '\n\n',
  );
}

export const wordFindings: Findings = {
  tool: 'spirit-box',
  kind: personalityEvidence,
  markControl: markControl('personality', personalityEvidence),
  found: (journal) => timesHeard(journal, false).size > 0,
  page,
  describe({ view, t }, personality): string {
    const words = telltales(view.guide, personality).join(', ');
    return personality === 'contradictory' ? t.plain('box-borrows', { words }) : words;
  },
  gist: ({ board: { journal } }) => journal.lastWord && md`“${journal.lastWord}”`,
  giveaway({ t, board }, { personality }): string {
    const words = [...timesHeard(board.journal, false).keys()].slice(0, 4).map((word) => `“${word}”`);
    return t.plain('box-giveaway', { personality: t(`personality-${personality}`), words: words.join(', ') });
  },
  variables: (t, { finding = '', details: { question = '', category } }) => ({
    word: finding,
    question: t.nameOf('question', String(question)),
    category: category ? ` (${t.nameOf('category', String(category))})` : '',
  }),
  // It would tell an admin who is playing whether the ghost is a liar.
  secrets: ['category'],
};
