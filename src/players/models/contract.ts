import { z } from 'zod';
export interface AdviceRequest {
  /** Calls are capped for each hunt. */
  huntId: string;
  /** Who the companion is, and how it talks. */
  persona: string;
  /** It holds call signs only: no member's name, id or words. */
  briefing: string;
  /** The legal actions, in words. */
  options: string[];
}

export interface Advice {
  /** An index into the options. */
  option: number;
  /** One short line of untrusted text. */
  say?: string;
}

/** A language model. Nothing here rejects: a slow, failed, illegal or over-the-cap reply gives nothing. */
export interface Adviser {
  choose(request: AdviceRequest): Promise<Advice | undefined>;
  /** One vector for each text. Vectors compare only with others from the same `embeddingModel`. */
  embed(huntId: string, texts: string[]): Promise<number[][] | undefined>;
  readonly embeddingModel: string;
  /** Drops the count of a hunt's calls. */
  release(huntId: string): void;
  close(): Promise<void>;
}

/** Throws unless there is one vector of finite numbers for each text, all of one length. */
export function parseVectors(reply: unknown, texts: number): number[][] {
  return z
    .array(z.array(z.number()).nonempty())
    .length(texts)
    .refine((vectors) => new Set(vectors.map(({ length }) => length)).size === 1)
    .parse(reply);
}
