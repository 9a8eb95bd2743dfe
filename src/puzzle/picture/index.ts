import { pictureKind } from '../../pictures/picture.js';
import type { Puzzle } from '../rules.js';
import { traitsInWords } from '../words.js';

/** The suspects that are left. It is drawn from what the player knows, so not even its name tells of the ghost. */
export type SuspectTable = Puzzle;

export const TABLE = { width: 640, heading: 92, row: 38, foot: 8 };

export const tableHeight = ({ suspects }: SuspectTable): number =>
  TABLE.heading + suspects.length * TABLE.row + TABLE.foot;

export const suspectTable = pictureKind<SuspectTable>({
  name: 'suspects',
  drawing: new URL('draw.js', import.meta.url),
  shape: (table) => tableHeight(table) / TABLE.width,
  describe: (table, t) => table.suspects.map((one) => `${one.name}: ${traitsInWords(t, table, one)}.`).join(' '),
});
