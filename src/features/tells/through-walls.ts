import { doorsFrom, type RoomId } from '../../engine/index.js';
import { shortCut, stepNoise } from '../stalk/hooks.js';
import { tell } from './tell.js';

const REACH_METRES = 13;

export const throughWalls = tell('through-walls', [
  shortCut.add(({ hunt: { ghost }, layout }, target) => {
    const inReach = (from: RoomId): RoomId[] =>
      layout.indoors.flatMap(({ id }) =>
        layout.metres(from, id) <= REACH_METRES || layout.doors(from, id) === 1 ? id : [],
      );
    // Making straight for the noise would leave it stuck at a gap too wide to cross, as between two wings.
    const steps = doorsFrom(target, inReach);
    const nearer = inReach(ghost.room).filter((id) => (steps.get(id) ?? 0) < (steps.get(ghost.room) ?? 0));
    return nearer.sort((one, other) => layout.metres(one, target) - layout.metres(other, target))[0];
  }),
  stepNoise.add(() => undefined),
]);
