import { field, huntState } from '../../engine/index.js';
import { noiseReachesGhost } from '../hearing/rules.js';
import { stepNoise } from '../stalk/hooks.js';
import { tell } from './tell.js';

const echo = huntState('repeats-sounds', { sound: field.id });
const learn = noiseReachesGhost.add(({ hunt }, _player, sound) => echo.start(hunt, { sound }));
const repeat = stepNoise.add((noise, { hunt }) => noise && { ...noise, sound: echo(hunt).sound ?? noise.sound });

export const repeatsSounds = tell('repeats-sounds', [learn, repeat], echo);
