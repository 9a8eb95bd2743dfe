import { cue, type Handler } from '../../engine/index.js';
import { overheard } from '../hearing/rules.js';
import { stepNoise } from '../stalk/hooks.js';

/** Its steps make this sound, which voice plays only when someone is near enough to read of it. */
export function stepsHeardAs(sound: 'humming' | 'two-treads'): Handler[] {
  return [
    stepNoise.add((noise) => noise && { ...noise, sound }),
    overheard.add((scene, noise) => noise.sound === sound && cue(scene, { kind: sound })),
  ];
}
