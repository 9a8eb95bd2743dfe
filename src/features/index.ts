import { type Feature, Game, MAX_CREW } from '../engine/index.js';
import { albumRules as album } from './album/rules.js';
import { asking } from './asking/index.js';
import { bag } from './bag/index.js';
import { ballot } from './ballot/index.js';
import { career } from './career/index.js';
import { theCase } from './case/index.js';
import { clues } from './clues/index.js';
import { comfort } from './comfort/display.js';
import { companions } from './companions/index.js';
import { contracts } from './contracts/index.js';
import { crew } from './crew/index.js';
import { modes, ORDINARY } from './crew/state.js';
import { cursed } from './cursed/index.js';
import { daily } from './daily/index.js';
import { debrief } from './debrief/index.js';
import { dispatch } from './dispatch/index.js';
import { driving } from './driving/index.js';
import { events } from './events/index.js';
import { fieldGuide } from './guide/display.js';
import { habits } from './habits/index.js';
import { hearing } from './hearing/index.js';
import { hiding } from './hiding/index.js';
import { jobs } from './jobs/index.js';
import { journal } from './journal/index.js';
import { lessons } from './lessons/index.js';
import { lockdown } from './modes/lockdown/index.js';
import { possessed } from './modes/possessed/index.js';
import { nemesis } from './nemesis/index.js';
import { novelty } from './novelty/rules.js';
import { pressure } from './pressure/index.js';
import { radio } from './radio/index.js';
import { roomPanel } from './room/display.js';
import { rounds } from './rounds/index.js';
import { scenes } from './scenes/index.js';
import { sending } from './sending/index.js';
import { site } from './site/index.js';
import { speaking } from './speaking/display.js';
import { stalk } from './stalk/index.js';
import { supplies } from './supplies/index.js';
import { talk } from './talk/index.js';
import * as tells from './tells/index.js';
import { things } from './things/index.js';
import { camera } from './tools/camera/index.js';
import { emf } from './tools/emf/index.js';
import { spiritBox } from './tools/spirit-box/index.js';
import { thermal } from './tools/thermal/index.js';
import { trust } from './trust/index.js';
import { twistFeatures } from './twists/index.js';
import { veil } from './veil/index.js';
import { waiting } from './waiting/index.js';
import { wanderRules as wander } from './wander/rules.js';

/** Handlers of one hook run in this order, unless they give their own. Moving a line can change what a seed plays. */
export const FEATURES: Feature[] = [
  crew,
  rounds,
  ballot,
  bag,
  stalk,
  sending,
  wander,
  // Any of the tools can be left out.
  emf,
  spiritBox,
  camera,
  thermal,
  // The rest of what every hunt has.
  hearing,
  site,
  things,
  supplies,
  talk,
  trust,
  companions,
  journal,
  scenes,
  debrief,
  career,
  album,
  roomPanel,
  fieldGuide,
  comfort,
  // These play only in some hunts.
  theCase,
  asking,
  speaking,
  veil,
  habits,
  hiding,
  pressure,
  waiting,
  driving,
  events,
  cursed,
  clues,
  radio,
  dispatch,
  jobs,
  lessons,
  novelty,
  contracts,
  daily,
  ...twistFeatures,
  ...nemesis,
  ...Object.values(tells),
  lockdown,
  possessed,
];

export const game = new Game(FEATURES);
export const OPTIONAL_MODES = modes.all(game);
export const MODES = [ORDINARY, ...OPTIONAL_MODES];

/** The largest crew in a mode, or in any. */
export function seatsIn(mode?: string): number {
  const asked = MODES.filter(({ id }) => id === (mode ?? id));
  return Math.max(...asked.map(({ seats = MAX_CREW }) => seats));
}
