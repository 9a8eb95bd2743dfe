import { game } from '../features/index.js';
import { evidenceKinds } from '../features/journal/evidence.js';
import { tellIds } from '../features/tells/tell.js';

/** What a ghost's fields can be, going by the features in this build. */
export const TELLS = tellIds.all(game);
export const INSTRUMENTS = evidenceKinds.all(game).filter(({ shown }) => shown);

/** Released packs have these fields. With such a tool left out, its field is ignored and no pack can part every ghost. */
export const LEFT_OUT = ['camera', 'thermal'].filter((field) => !INSTRUMENTS.some(({ id }) => id === field));
