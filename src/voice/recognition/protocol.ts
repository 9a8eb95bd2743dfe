/** The recogniser's sound is mono, at this rate. */
export const HEARING_RATE = 16_000;

export type Heard =
  /** One of the phrases, by its place in the list. */
  | { status: 'understood'; phrase: number }
  /** A voice said something else. */
  | { status: 'unclear' }
  /** Nothing that sounded like a voice. */
  | { status: 'nothing' }
  | { status: 'failed'; error?: unknown };

/** To the thread. Each question has an id of its own. */
export type Request = { id: number } & (
  | { kind: 'open'; phrases: readonly string[] }
  | { kind: 'packet'; opus: Uint8Array }
  /** No packet has come for this long. */
  | { kind: 'gap'; ms: number }
  | { kind: 'finish' | 'cancel' }
);

export interface Reply {
  id: number;
  heard: Heard;
}
