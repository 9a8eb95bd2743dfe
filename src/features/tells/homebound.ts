import { stalkBegins } from '../stalk/hooks.js';
import { tell } from './tell.js';

export const homebound = tell('homebound', [
  stalkBegins.add(({ hunt: { ghost } }) => Object.assign(ghost, { room: ghost.favourite })),
]);
