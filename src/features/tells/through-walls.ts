import { shortCut, stepNoise } from '../stalk/hooks.js';
import { tell } from './tell.js';

const REACH_METRES = 13;

export const throughWalls = tell('through-walls', [
  shortCut.add(({ hunt: { ghost }, layout }, target) => {
    const near = layout.indoors.filter(({ id }) => id !== ghost.room && layout.metres(ghost.room, id) <= REACH_METRES);
    return near.sort((one, other) => layout.metres(one.id, target) - layout.metres(other.id, target))[0]?.id;
  }),
  stepNoise.add(() => undefined),
]);
