import { type Feature, withParts } from '../../engine/index.js';
import { blackout } from './blackout.js';
import { clockwork } from './clockwork.js';
import { twistCommendations } from './commendations.js';
import { deadRadio } from './dead-radio.js';
import { twistDisplay } from './display.js';
import { dog } from './dog.js';
import { flood } from './flood.js';
import { follower } from './follower.js';
import { lastCrew } from './last-crew.js';
import { lightSleeper } from './light-sleeper.js';
import { twistRules } from './rules.js';
import { storm } from './storm.js';
import * as tactics from './tactics.js';

/** In the order that ranks open them. */
export const twistFeatures: Feature[] = [
  withParts(twistRules, twistDisplay, twistCommendations, tactics.shared),
  withParts(blackout, tactics.blackout),
  withParts(storm, tactics.storm),
  withParts(flood, tactics.flood),
  withParts(dog, tactics.dog),
  withParts(deadRadio, tactics.deadRadio),
  withParts(lastCrew, tactics.lastCrew),
  withParts(follower, tactics.follower),
  lightSleeper,
  clockwork,
];
