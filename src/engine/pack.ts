/** A compiled pack: plain JSON, already checked, with every default filled in. Features add their own content to it. */
export interface Pack {
  format: 1;
  ghosts: Ghost[];
  sites: Site[];
}

export const ROLES = ['detective', 'smuggler'] as const;
export const ACCESSES = ['official', 'insider'] as const;
export const BEDS = ['house', 'ward', 'harbour', 'cave', 'museum', 'motorway'] as const;

export type Role = (typeof ROLES)[number];
export type Access = (typeof ACCESSES)[number];
export type Bed = (typeof BEDS)[number];
export type RoomId = string;

/** It also has a field for each kind of evidence. */
export interface Ghost {
  id: string;
  name: string;
  /** One sentence for the field guide and the verdict. */
  blurb: string;
  /** A feature's id. */
  tell: string;
}

export interface Site {
  id: string;
  name: string;
  /** Two sentences for the lobby. */
  intro: string;
  bed: Bed;
  van: RoomId;
  rooms: Room[];
  /** One is drawn for each hunt. */
  keepsakes: Keepsake[];
  witness: Witness;
}

export interface Room {
  id: RoomId;
  name: string;
  /** The top left corner and the size, in metres. Whoever is in a room stands at its centre. */
  x: number;
  y: number;
  width: number;
  height: number;
  /** Compiled both ways, though a pack need name each door only once. */
  exits: RoomId[];
  dark: boolean;
  /** One is drawn for each hunt. */
  descriptions: string[];
  things: Thing[];
}

export interface Thing {
  /** Unique on its site. */
  id: string;
  name: string;
  /** An object can be searched. A place can be searched and hidden in. */
  kind: 'object' | 'place';
  look: string;
  /** What each role makes of it, shown under `look`. */
  readings: Partial<Record<Role, string>>;
  /** Unseen until a player moves with care, observes the room, or is told. */
  hidden: boolean;
  /** Objects only. The matching role's item opens it quietly; anyone can force it. */
  lock?: Access;
}

export interface Keepsake {
  /** Lower case, no article: "tin soldier". */
  name: string;
  look: string;
}

export interface Witness {
  id: string;
  name: string;
  look: string;
  room: RoomId;
  /** As #rrggbb. */
  colour: string;
  /** Whose papers win their trust. */
  respects: Access;
}
