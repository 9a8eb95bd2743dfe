import type { PackReport } from '../problems.js';
import type { PackFileContent } from '../schema.js';

export interface CheckLimits {
  /** Of processor time, so that a busy machine does not refuse a pack which a quiet one takes. */
  seconds: number;
  /** Of heap. */
  megabytes: number;
}

/** One of the packs beneath an upload, without the places where things were written. */
export type Layer = PackFileContent[];

export interface CheckRequest {
  /** The layers as JSON. */
  beneath: string;
  written: string | Uint8Array;
  limits: CheckLimits;
}

/** There is no verdict on the pack: its check passed a limit, broke, or never began because another is under way. */
export interface Unchecked {
  status: 'unchecked';
  reason: 'time' | 'memory' | 'failed' | 'busy';
  cause?: string;
}

export type CheckReply =
  /** `hash` is of `compact`, and `plainHash` of the JSON, as the operator's packs have theirs. */
  | (PackReport & { status: 'loaded'; text: string; compact: string; hash: string; plainHash: string })
  | (PackReport & { status: 'refused' })
  | Unchecked;
