import type { Ending } from '../engine/hunt.js';
import type { Role, Tell } from '../engine/pack.js';
import type { Difficulty } from '../engine/settings.js';
import type { Item } from '../features/bag/state.js';
import type { Mode } from '../features/crew/state.js';
import type { Stance } from '../features/site/state.js';
import type { Verb } from '../features/things/state.js';
import type { Form } from '../features/tools/camera/rules.js';
import type { Personality, Question, WordCategory } from '../features/tools/spirit-box/content.js';
import { FEW_QUESTIONS } from '../features/tools/spirit-box/rules.js';
import type { Thermal } from '../features/tools/thermal/rules.js';
import type { Objective } from '../game/terms.js';

export const UNKNOWN = 'Unknown';

export const PERSONALITY_NAMES: Record<Personality, string> = {
  aggressive: 'Aggressive',
  lost: 'Lost',
  chaotic: 'Chaotic',
  shy: 'Shy',
  contradictory: 'Contradictory',
};
export const FORM_NAMES: Record<Form, string> = {
  silhouette: 'Silhouette',
  glitch: 'Glitch',
  face: 'Face',
  blur: 'Blur',
};
export const THERMAL_NAMES: Record<Thermal, string> = {
  normal: 'Normal',
  'cold-spot': 'Cold spot',
  'deep-cold': 'Deep cold',
};
export const THERMAL_RANGES: Record<Thermal, string> = {
  normal: 'About 19 °C, with a fix',
  'cold-spot': 'About 7 °C',
  'deep-cold': 'About −2 °C',
};
export const QUESTION_NAMES: Record<Question, string> = {
  friendly: 'Are you friendly?',
  here: 'Are you here?',
  why: 'Why are you here?',
};
export const CATEGORY_NAMES: Record<WordCategory, string> = {
  common: 'Common',
  personality: 'Personality',
  unique: 'Unique',
};
export const DIFFICULTY_NAMES: Record<Difficulty, string> = {
  novice: 'Novice',
  standard: 'Standard',
  nightmare: 'Nightmare',
  custom: 'Custom',
};
export const MODE_NAMES: Record<Mode, string> = { hunt: 'Hunt', lockdown: 'Lockdown' };
export const VERB_NAMES: Record<Verb, string> = {
  examine: 'Examine',
  search: 'Search',
  unlock: 'Unlock',
  force: 'Force it (loud)',
  take: 'Take',
  talk: 'Talk',
  show: 'Show papers',
  give: 'Hand over…',
  read: 'Read',
  work: 'Work on it',
};

export interface Described {
  name: string;
  emoji: string;
  about: string;
}

export const ROLE_NAMES: Record<Role, Described> = {
  detective: { name: 'Detective', emoji: '🔍', about: 'A badge and a case file. You read this place as a record.' },
  smuggler: { name: 'Smuggler', emoji: '🗝️', about: 'A manifest, a token and a comm log. You knew these people.' },
};

export const STANCE_NAMES: Record<Stance, Described> = {
  sprint: { name: 'Sprint', emoji: '🏃', about: 'Two rooms, 2 s apart. Loud, and you miss quiet sounds.' },
  walk: { name: 'Walk', emoji: '🚶', about: 'One room. Some noise.' },
  careful: { name: 'Careful', emoji: '👣', about: 'One room, 2 s apart. Quiet, and you spot hidden things.' },
  crouch: { name: 'Crouch', emoji: '🧎', about: 'One room, 4 s apart. Silent, and hard to see in the dark.' },
};

export const ITEM_NAMES: Record<Item, Described> = {
  emf: { name: 'EMF meter', emoji: '📟', about: 'Always on. 5 is this room, 4 is close enough for the Spirit Box.' },
  'spirit-box': { name: 'Spirit Box', emoji: '📻', about: 'A radio, tuned to nobody. It reaches 10 m.' },
  camera: { name: 'Camera', emoji: '📷', about: "Shows the ghost's form, in its own room, three times in four." },
  thermal: { name: 'Thermal', emoji: '🌡️', about: 'Reads how cold the ghost is, from up to 10 m.' },
  film: { name: 'Film', emoji: '🎞️', about: 'Three more photos for the crew.' },
  badge: { name: 'Badge', emoji: '🪪', about: 'Opens official locks, and some people.' },
  'case-file': { name: 'Case file', emoji: '📁', about: 'Years of complaints, sorted by room.' },
  manifest: { name: 'Manifest', emoji: '📜', about: 'What was left here, and where. Some people know the signature.' },
  'access-token': { name: 'Access token', emoji: '🔑', about: 'Opens the locks that were never on the plans.' },
  'comm-log': { name: 'Comm log', emoji: '📼', about: "The last crew's radio traffic. They did a lot of hiding." },
  keepsake: { name: 'Keepsake', emoji: '🕯️', about: 'It was theirs. The sending needs it.' },
  salt: { name: 'Salt', emoji: '🧂', about: 'The next time it finds you, you are sure to get away. Just carry it.' },
  incense: { name: 'Incense', emoji: '🌿', about: 'Burn it to calm the ghost and put off a stalk.' },
  'music-box': { name: 'Music box', emoji: '🎵', about: 'Wind it and leave it. The next stalk goes there first.' },
  'floor-plan': { name: 'Floor plan', emoji: '🗺️', about: 'Puts every room on your map.' },
  fuse: { name: 'Fuse', emoji: '🔌', about: 'One of the two parts that the main door needs.' },
  crank: { name: 'Crank', emoji: '⚙️', about: 'One of the two parts that the main door needs.' },
  screwdriver: { name: 'Screwdriver', emoji: '🪛', about: 'One of the two parts that the vent shaft needs.' },
  rope: { name: 'Rope', emoji: '🪢', about: 'One of the two parts that the vent shaft needs.' },
};

export const TELL_NAMES: Record<Tell, string> = {
  'through-walls': 'It stalks through walls, and has no footsteps.',
  'puts-out-lights': 'The lights die in every room it stalks through.',
  'false-warnings': 'Some of its warnings come to nothing.',
  'chosen-one': 'It picks one player and stalks them, noise or no noise.',
  'never-in-company': 'It will not begin a stalk with someone in its room.',
  'throws-things': 'As it stalks, things crash in the next room.',
  'camera-shy': 'Catch it on film and the stalk is over.',
  restless: 'It changes rooms twice as often as the others.',
  'slow-and-wet': 'It stalks slowly, and leaves the floor wet.',
  'repeats-sounds': 'It stalks to the last sound that one of you made.',
};

export const OBJECTIVE_NAMES: Record<Objective, string> = {
  'stalk-photo': 'Photograph it during a stalk',
  unheard: 'Win without running or forcing a lock',
  'every-room': 'Set foot in every room',
  confidant: "Win a witness's full trust",
  'few-questions': `Win with ${FEW_QUESTIONS} questions or fewer`,
};

export const ENDING_NAMES: Record<Ending, { name: string; about: string }> = {
  solved: { name: 'Solved', about: 'It heard its name, and it went.' },
  wrong: { name: 'Wrong name', about: 'It listened to the end. That was not its name.' },
  'everyone-taken': { name: 'Everyone taken', about: 'The van is still outside, with the lights on.' },
  stopped: { name: 'Stopped', about: 'The hunt was called off.' },
  'out-of-time': { name: 'Out of time', about: 'Dawn came first.' },
  stagnant: { name: 'Stagnant', about: 'Five minutes passed with nothing found, and the trail went cold.' },
  error: { name: 'Internal error', about: 'Something broke on our side, so this hunt had to end. Sorry.' },
};
