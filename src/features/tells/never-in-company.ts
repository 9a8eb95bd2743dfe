import { living } from '../../engine/index.js';
import { holdsBack, stalkBegins } from '../stalk/hooks.js';
import { tell } from './tell.js';

export const neverInCompany = tell('never-in-company', [
  holdsBack.add(({ hunt }) => living(hunt).some(({ room }) => room === hunt.ghost.room)),
  // Someone may have walked in during the warning.
  stalkBegins.add(({ hunt, layout }) => {
    const { room } = hunt.ghost;
    const empty = layout.indoors.filter(({ id }) => !living(hunt).some((player) => player.room === id));
    hunt.ghost.room =
      empty.sort((one, other) => layout.doors(room, one.id) - layout.doors(room, other.id))[0]?.id ?? room;
  }),
]);
