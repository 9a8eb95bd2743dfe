import { z } from 'zod';

export const DIFFICULTIES = ['novice', 'standard', 'nightmare'] as const;
export type Preset = (typeof DIFFICULTIES)[number];
export type Difficulty = Preset | 'custom';

/** Everything that a difficulty changes. */
export interface Mix {
  minutes: number;
  /** Percent of the usual rate. */
  agitation: number;
  warningSeconds: number;
  stalkSeconds: number;
  film: number;
  drift: boolean;
  hints: boolean;
  /** Suspects with twins, a veiled instrument, and all that goes with them. */
  veil: boolean;
  crewSize: number;
}

/** Copied into a hunt when it opens, so that later edits leave it alone. */
export interface HuntSettings extends Mix {
  difficulty: Difficulty;
  dev: boolean;
  /** Novice alone: there is more time to get away, and a slip is not held against the crew. */
  gentle?: boolean;
  /** The UTC day, as YYYY-MM-DD, of a daily hunt. */
  daily?: string;
  /** The furthest that the archive may decay: 0 keeps it a plain filing system. */
  horror: 0 | 1 | 2 | 3;
}

export const MAX_MINUTES = 30;
export const MAX_CREW = 6;

export const PRESETS: Record<Preset, Mix> = {
  novice: {
    minutes: MAX_MINUTES,
    agitation: 35,
    warningSeconds: 12,
    stalkSeconds: 20,
    film: 12,
    drift: false,
    hints: true,
    veil: false,
    crewSize: MAX_CREW,
  },
  standard: {
    minutes: 20,
    agitation: 100,
    warningSeconds: 8,
    stalkSeconds: 45,
    film: 6,
    drift: false,
    hints: false,
    veil: true,
    crewSize: MAX_CREW,
  },
  nightmare: {
    minutes: 15,
    agitation: 165,
    warningSeconds: 5,
    stalkSeconds: 55,
    film: 3,
    drift: true,
    hints: false,
    veil: true,
    crewSize: MAX_CREW,
  },
};

export function presetSettings(difficulty: Preset): HuntSettings {
  return {
    ...PRESETS[difficulty],
    difficulty,
    dev: false,
    horror: 3,
    ...(difficulty === 'novice' && { gentle: true }),
  };
}

const usual = PRESETS.standard;

/** Loose, because a server's own terms are stored beside these. */
export const settingsSchema: z.ZodType<HuntSettings> = z.looseObject({
  minutes: z.number().default(usual.minutes),
  agitation: z.number().default(usual.agitation),
  warningSeconds: z.number().default(usual.warningSeconds),
  stalkSeconds: z.number().default(usual.stalkSeconds),
  film: z.number().default(usual.film),
  drift: z.boolean().default(usual.drift),
  hints: z.boolean().default(usual.hints),
  // Whatever was stored without this was played without it.
  veil: z.boolean().default(false),
  crewSize: z.number().default(usual.crewSize),
  difficulty: z.enum([...DIFFICULTIES, 'custom']).default('custom'),
  dev: z.boolean().default(false),
  gentle: z.boolean().optional(),
  daily: z.string().optional(),
  horror: z.literal([0, 1, 2, 3]).default(3),
});
