import type { EventEmitter } from 'node:events';

/** What one bot's parts say about their work. Metrics and load shedding listen. Times are real milliseconds. */
export type Telemetry = EventEmitter<{
  interaction: [kind: string];
  /** Discord took an interaction's first answer, this long after the interaction arrived. */
  answered: [ms: number, deferred: boolean];
  answerMissed: [];
  refused: [reason: string];
  uploaded: [files: { name: string }[]];
  pictureDropped: [];
  /** A pack is about to be taken in, which makes megabytes of garbage at once. */
  largeWork: [];
  /** A panel's answer was laid out with this kind of picture, and went without it. */
  answeredWithout: [picture: string];
  /** A request under the global limit got this HTTP status, or `failed`. */
  request: [status: string];
  commit: [ms: number];
  commitFailed: [];
  owed: [guildId: string, records: { id: string }[]];
  settled: [guildId: string, records: { id: string }[]];
}>;
