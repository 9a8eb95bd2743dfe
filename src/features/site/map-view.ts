/** The site as one player knows it, in metres. The fifth layer of fog, the unknown, is whatever is not listed. */
export interface MapView {
  rooms: MapRoom[];
  /** Pairs of listed rooms. */
  doors: [string, string][];
  sounds: MapSound[];
  figures: MapFigure[];
}

export type FogLayer = 'here' | 'next' | 'seen' | 'plan';

export interface MapRoom {
  id: string;
  name: string;
  x: number;
  y: number;
  width: number;
  height: number;
  layer: FogLayer;
  van: boolean;
  /** Known only of rooms that the player has stood in. */
  dark?: boolean;
  /** The last temperature that the player read there. */
  celsius?: number;
  marks: ('hiding' | 'favourite' | 'keepsake')[];
}

export interface MapSound {
  x: number;
  y: number;
  loud: boolean;
}

export type MapFigure = { x: number; y: number } & (
  | { kind: 'you' }
  /** Heard, and not recognised. */
  | { kind: 'blob' }
  /** `fresh` just after recognition, while the blob turns into them. */
  | { kind: 'person'; name: string; colour: string; fresh: boolean }
  /** Seen by the taken, and by whoever it has found. */
  | { kind: 'ghost' }
);
