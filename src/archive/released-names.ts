const GHOSTS = [
  'Wraith',
  'Onyx',
  'Trickster',
  'Banshee',
  'Shade',
  'Poltergeist',
  'Phantom',
  'Stray',
  'Drowned',
  'Echo',
];
const SITES = ['Gannet Quay', 'Harrow House', 'Marram Sanatorium'];
const withId = (name: string): [string, string] => [name.toLowerCase().replace(' ', '-'), name];

/** The built-in names that 0.1.0 stored, by id. They describe old rows, so they never follow a change to content/. */
export const RELEASED_NAMES = {
  ghost: new Map(GHOSTS.map(withId)),
  site: new Map(SITES.map(withId)),
  truth: new Map([
    ['a-dry-year/eggcup', 'An Eggcup a Night'],
    ['a-dry-year/request', 'By Request'],
    ['a-dry-year/tolerance', 'Within Tolerance'],
    ['eleven-minutes/typist', 'The Typist'],
    ['eleven-minutes/knuckle', 'A Knuckle of Water'],
    ['eleven-minutes/nine', 'Nine of the Eleven'],
    ['man-with-hat/stand-in', 'The Stand-In'],
    ['man-with-hat/same-mistake', 'The Same Mistake'],
    ['man-with-hat/top-billing', 'Top Billing'],
  ]),
};
