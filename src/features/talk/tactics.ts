import type { Action, Handler, PlayerView } from '../../engine/index.js';
import { remarks } from '../../players/companions/hooks.js';
import { speaksForAll } from '../../players/crewmates.js';
import { chore, presses } from '../../players/hooks.js';
import { best } from '../../players/player.js';
import { attempt } from '../things/tactics.js';
import { reply } from './rules.js';
import { FULL_TRUST } from './state.js';

const WORTH_ASKING = ['hiding', 'layout', 'haunt', 'keepsake'];

export function questionWitness({ room, talk }: PlayerView): Action | undefined {
  const chosen =
    talk &&
    best(talk.replies, ({ topic }) => {
      const rank = WORTH_ASKING.indexOf(topic);
      const needsWarmth = rank > 1 && talk.trust < FULL_TRUST;
      return rank === -1 ? Number(topic !== 'history') : needsWarmth ? -1 : 10 - rank;
    });
  if (chosen) return reply({ topic: chosen.topic });
  const unmet = room.things.filter(
    (thing) => thing.id === '@witness' && thing.kind === 'witness' && thing.acquaintance.state === 'unmet',
  );
  return attempt(unmet, ['talk']);
}

export const talkTactics: Handler[] = [
  presses.add({ actions: [reply], kind: 'talk', forced: true }),
  chore.add(({ view }) => questionWitness(view), 10),
  remarks.add(({ view }) => {
    const lair = view.map.rooms.find(({ marks }) => marks.includes('favourite'));
    return [lair && speaksForAll(view) && { topic: 'haunt', about: lair.name }];
  }, 20),
];
