declare module '../../../engine/pack.js' {
  interface Pack {
    words: Words;
  }
  interface Ghost {
    personality: Personality;
    /** Other Journal marks that list it. */
    alsoListedAs: Personality[];
    /** Percent of questions answered. */
    answerRate: number;
    /** Percent of answers drawn from the common words. */
    commonRate: number;
  }
}

export const HONEST_PERSONALITIES = ['aggressive', 'lost', 'chaotic', 'shy'] as const;
export const PERSONALITIES = [...HONEST_PERSONALITIES, 'contradictory'] as const;
export const QUESTIONS = ['friendly', 'here', 'why'] as const;

export type HonestPersonality = (typeof HONEST_PERSONALITIES)[number];
export type Personality = (typeof PERSONALITIES)[number];
export type Question = (typeof QUESTIONS)[number];
export type WordCategory = 'common' | 'personality' | 'unique';

export interface Words {
  common: string[];
  liars: string[];
  personalities: Record<HonestPersonality, Record<Question, string[]>>;
}
