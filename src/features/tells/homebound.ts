import { living } from '../../engine/index.js';
import { stalkBegins } from '../stalk/hooks.js';
import { tell } from './tell.js';

export const homebound = tell('homebound', [
  stalkBegins.add(({ hunt }) => {
    const { ghost } = hunt;
    // The sending is in that room, and would otherwise always begin in its hands.
    if (!living(hunt).some(({ room }) => room === ghost.favourite)) ghost.room = ghost.favourite;
  }),
]);
