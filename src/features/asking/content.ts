import type { Keepsake, RoomId } from '../../engine/index.js';
import type { Look } from '../tools/camera/look.js';

declare module '../../engine/pack.js' {
  interface Pack {
    /** A pack that was compiled before the box took typed questions has none. */
    topics?: AskTopic[];
  }
  interface Site {
    clues?: RoomClue[];
    /** By topic. */
    answers?: Record<string, string[]>;
  }
}

declare module '../case/content.js' {
  interface Case {
    /** One word, or one for each truth. */
    trueName?: string | Record<string, string>;
    keepsakes?: Keepsake[];
    /** Their build, dress and head. */
    look?: Look;
    /** By topic. */
    answers?: Record<string, WordsByTruth>;
  }
  interface Artifact {
    answers?: string[];
  }
}

export const LONGEST_QUESTION = 100;

/** All but `secret` are answered with a clue to a room. */
export const FACTS = ['whereabouts', 'lair', 'keepsake', 'papers', 'cursed', 'secret'] as const;
export const TONES = ['polite', 'rude'] as const;
/** Each stands for a whole answer, which depends on the hunt. */
export const BLANKS = ['{you}', '{loner}', '{count}', '{name}', '{keepsake}'] as const;
/** The topic that a witness's name leads to. */
export const WITNESS = 'witness';

export type Fact = (typeof FACTS)[number];
export type Blank = (typeof BLANKS)[number];
export type WordsByTruth = string[] | Record<string, string[]>;

/** Something that the ghost can be asked about. */
export interface AskTopic {
  id: string;
  /** Stands for the question, which is never kept: "How it died". */
  title: string;
  /** Whole questions, as someone would say them. The first is the one that the box suggests. */
  examples: string[];
  keywords: string[];
  /** For a fact, what it says when it will not tell. */
  answers: string[];
  /** In place of any other answer, once it is close to stalking. */
  angry?: string[];
  fact?: Fact;
  tone?: (typeof TONES)[number];
}

/** A word that is true of these rooms, and of no others. */
export interface RoomClue {
  word: string;
  rooms: RoomId[];
}
