import type { Named } from '../../text/messages.js';

/** Why a member who pressed Speak has no answer. */
export type Miss = Named<'speak-missed'>;

/** Where a member stands with Speak, on a server that has it. This is held in memory, and never stored. */
export type Speech =
  | { status: 'ready' | 'needs-consent' }
  | { status: 'listening'; examples: string[] }
  | { status: 'heard'; text: string }
  | { status: 'missed'; why: Miss };
