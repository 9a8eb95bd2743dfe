/** The most characters in each kind of text. The screens count on these to stay within Discord's limits. */
export const LENGTHS = {
  id: 32,
  lineId: 64,
  shortName: 20,
  name: 32,
  word: 24,
  ask: 72,
  text: 200,
  intro: 280,
  /** In a case: a consent's button, the board's wording, a line shown beside others, and a text shown alone. */
  offer: 36,
  choice: 90,
  note: 140,
  passage: 400,
  /** Lines again, with their placeholders filled in. Discord's buttons take 80. */
  filledAsk: 80,
  filledText: 280,
  path: 200,
  keyword: 600,
} as const;

export const COUNTS = {
  ghosts: 200,
  sites: 25,
  cases: 25,
  events: 300,
  /** Of one choice in an event. */
  effects: 4,
  lines: 5000,
  fewestRooms: 8,
  rooms: 16,
  exits: 5,
  things: 6,
  fewestWords: 2,
  words: 20,
  /** Descriptions of a room, keepsakes of a site, prerequisites of a line, recordings of a word. */
  alternatives: 12,
} as const;

export const CASE_COUNTS = {
  questions: 3,
  fewestOptions: 2,
  options: 5,
  fewestTruths: 3,
  truths: 5,
  fewestArtifacts: 6,
  artifacts: 12,
  artifactsInRoom: 2,
  fewestUnreliable: 2,
  rereads: 5,
  fewestConsents: 3,
  consents: 5,
} as const;

export const ASKING_COUNTS = { topics: 100, keywords: 80, fewestExamples: 2, clues: 24 } as const;

/** What is refused before it costs time or memory. */
export const SIZES = {
  fileBytes: 256 * 1024,
  packBytes: 2 * 1024 * 1024,
  recordingBytes: 256 * 1024,
  files: 200,
  folderDepth: 4,
  depth: 16,
  aliases: 100,
  documents: 20,
  /** Characters in one scalar or comment. */
  longestRun: 2000,
  /** Keys, values and list entries in one file, with its aliases written out. */
  values: 30_000,
  /** Long text counts as several values, or aliases could repeat it without bound. */
  valueCharacters: 100,
} as const;

/** What checking one upload may cost. The costliest valid pack that we know needs a fraction of each. */
export const UPLOAD_CHECK = { seconds: 10, megabytes: 128 } as const;
/** Wider, so that a pack which was accepted once still loads on a slower machine, or over more of the operator's packs. */
export const STORED_CHECK = { seconds: 120, megabytes: 512 } as const;
