import type { Bed } from '../engine/pack.js';
import type { MapView } from '../features/site/map-view.js';
import type { Form } from '../features/tools/camera/rules.js';
import type { Thermal } from '../features/tools/thermal/rules.js';

/** All that a picture depends on, as plain JSON: equal specs give equal bytes. */
export type PictureSpec = Subject & {
  /** Off gives a still of the final frame. */
  motion: boolean;
  /** How far the archive has decayed. It never touches a word, a reading or a label. */
  corruption: 0 | 1 | 2 | 3;
};

export type Subject =
  | { kind: 'spirit-box'; display: BoxDisplay }
  /** Without a form it shows the empty room. */
  | { kind: 'photo'; seed: number; bed: Bed; room: string; form?: Form }
  /** Without a finding there is no fix, and it shows the room alone. With `bed` it is the room of the photos. */
  | { kind: 'thermal'; seed: number; bed?: Bed; room: string; celsius: number; finding?: Thermal }
  /** The small one is always a still. */
  | { kind: 'map'; size: 'small' | 'large'; site: string; map: MapView }
  | { kind: 'title'; site: string; bed: Bed }
  | { kind: 'verdict'; seed: number; card: VerdictCard }
  | { kind: 'chart'; title: string; chart: Chart };

export type SpecOf<Kind extends Subject['kind']> = Extract<PictureSpec, { kind: Kind }>;

export const MAX_SERIES = 4;
export const MAX_BARS = 12;

export type Chart =
  /** Days are YYYY-MM-DD, oldest first, and a series has one value a day. Series past MAX_SERIES are left out. */
  | { type: 'days'; days: string[]; series: { label: string; values: number[] }[] }
  /** In the order given, up to MAX_BARS. `unit` follows each value, as in "%". */
  | { type: 'bars'; bars: { label: string; value: number }[]; unit?: string };

export type BoxDisplay =
  | { status: 'out-of-range' | 'lost' }
  | { status: 'searching'; band: 'FAR' | 'CLOSE' | 'NEAR' }
  | { status: 'locked'; answer?: { word: string } | 'silence' };

export interface VerdictCard {
  won: boolean;
  /** "SOLVED", "WRONG NAME", "EVERYONE TAKEN" and so on. */
  headline: string;
  site: string;
  /** Dresses the room behind the ghost. */
  bed?: Bed;
  difficulty: string;
  ghost: string;
  form: Form;
  /** "Aggressive", "Silhouette", "Deep cold". */
  evidence: string[];
  lastWord?: string;
  score: number;
  seconds: number;
  crew: { callSign: string; colour: string; survived: boolean }[];
}

export interface Picture {
  /** A file name that is the same for equal specs and differs otherwise. */
  name: string;
  data: Buffer;
}
