import { hasNotice } from '../../engine/index.js';
import { hider } from '../hiding/state.js';
import { quarry } from '../stalk/hooks.js';
import { danger, endangered } from '../stalk/state.js';
import { tell } from './tell.js';

export const chosenOne = tell('chosen-one', [
  quarry.add((noise, scene) => {
    const chosen = endangered(scene).find(({ seat }) => seat === danger(scene.hunt).chosen);
    if (!chosen) return noise;
    // Once it has passed over its chosen player it prowls, or hiding could never outlast it. Under the veil it soon returns.
    const respite = scene.hunt.settings.veil
      ? hider(chosen).leftUntil > scene.hunt.now
      : hasNotice(chosen, 'passed-over');
    return respite ? undefined : chosen.room;
  }),
]);
