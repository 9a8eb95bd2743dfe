import type { Action } from '../../game/action.js';
import { CUSTODIES, FORMS, PERSONALITIES, QUESTIONS, ROLES, THERMALS } from '../../game/pack.js';
import { COMPANIONS, EXITS, ITEMS, KNOBS, ORDERS, STANCES, VERBS } from '../../game/terms.js';
import type { Screen } from '../../hunts/live-hunt.js';
import type { Press } from '../../hunts/press.js';
import { LAST_WORDS } from '../../text/lockdown.js';

export type Wish = Omit<Press, 'memberId' | 'spent' | 'panel'>;

class UnknownDetail extends Error {}

function among<T extends string>(choices: readonly T[], detail: string | undefined): T {
  const choice = choices.find((candidate) => candidate === detail);
  if (choice === undefined) throw new UnknownDetail();
  return choice;
}

function whole(detail: string | undefined): number {
  if (!detail || !/^\d{1,3}$/.test(detail)) throw new UnknownDetail();
  return Number(detail);
}

const room: Screen = { name: 'room' };
const inRoom = (action: Action): Wish => ({ action, screen: room });
const onBox = (action: Action): Wish => ({ action, screen: { name: 'box' } });
const inJournal = (action: Action): Wish => ({ action, screen: { name: 'journal' } });
const orUnknown = <T extends string>(choices: readonly T[]): (T | 'unknown')[] => [...choices, 'unknown'];
const SIMPLE_SCREENS = [
  'room',
  'box',
  'journal',
  'notes',
  'stance',
  'bag',
  'comfort',
  'crew',
  'case',
  'story',
  'dossier',
  'trace',
  'exits',
] as const;
const story: Screen = { name: 'story' };
const read = (id: string): Wish => ({ action: { kind: 'read', artifact: id }, screen: { name: 'artifact', id } });

/**
 * What each control asks for, from the details in its id followed by the values picked, joined by commas, if it is a menu.
 * These names are in the ids of buttons that are already in people's chat: add to them, and never rename one.
 */
const INTENTS = {
  panel: (): Wish => ({}),
  join: (): Wish => ({ action: { kind: 'join' } }),
  leave: (): Wish => ({ action: { kind: 'leave' } }),
  begin: (): Wish => inRoom({ kind: 'begin' }),
  role: (role: string): Wish => ({ action: { kind: 'choose-role', role: among(ROLES, role) } }),
  remove: (seat: string): Wish => ({ action: { kind: 'remove', seat: whole(seat) } }),
  close: (closed: string): Wish => ({ action: { kind: 'close-crew', closed: closed === '1' } }),
  open: (name: string): Wish => ({ screen: { name: among(SIMPLE_SCREENS, name) } }),
  guide: (topic: string): Wish => ({ screen: { name: 'guide', topic } }),
  move: (to: string): Wish => inRoom({ kind: 'move', room: to }),
  stance: (stance: string): Wish => inRoom({ kind: 'stance', stance: among(STANCES, stance) }),
  observe: (): Wish => ({ action: { kind: 'observe' }, screen: { name: 'observe' } }),
  look: (id: string): Wish => ({ screen: { name: 'thing', id } }),
  verb(name: string, thing: string): Wish {
    const verb = among(VERBS, name);
    if (verb === 'give') return { screen: { name: 'bag' } };
    if (verb === 'read') return read(thing.slice(1));
    if (verb === 'work') return { screen: { name: 'puzzle', exit: among(EXITS, thing.slice(1)) } };
    return { action: { kind: 'verb', thing, verb }, screen: verb === 'examine' ? { name: 'thing', id: thing } : room };
  },
  reply: (topic: string): Wish => inRoom({ kind: 'reply', topic }),
  // The slot only keeps the ids of two items of one kind apart.
  item: (item: string, _slot: string): Wish => ({ screen: { name: 'bag', item: among(ITEMS, item) } }),
  use: (item: string): Wish => inRoom({ kind: 'use', item: among(ITEMS, item) }),
  drop: (item: string): Wish => inRoom({ kind: 'drop', item: among(ITEMS, item) }),
  give: (item: string, seat: string): Wish => inRoom({ kind: 'give', item: among(ITEMS, item), seat: whole(seat) }),
  photo: (): Wish => inRoom({ kind: 'photo' }),
  thermal: (): Wish => inRoom({ kind: 'thermal' }),
  knob: (knob: string, value: string): Wish =>
    onBox({ kind: 'set-knob', knob: among(KNOBS, knob), value: whole(value) }),
  nudge: (knob: string, way: string): Wish =>
    onBox({ kind: 'nudge-knob', knob: among(KNOBS, knob), direction: among(['+', '-'], way) === '+' ? 1 : -1 }),
  ask: (question: string): Wish => onBox({ kind: 'ask', question: among(QUESTIONS, question) }),
  force: (question: string): Wish => onBox({ kind: 'ask', question: among(QUESTIONS, question), forced: true }),
  personality: (mark: string): Wish =>
    inJournal({ kind: 'mark', marks: { personality: among(orUnknown(PERSONALITIES), mark) } }),
  form: (mark: string): Wish => inJournal({ kind: 'mark', marks: { camera: among(orUnknown(FORMS), mark) } }),
  cold: (mark: string): Wish => inJournal({ kind: 'mark', marks: { thermal: among(orUnknown(THERMALS), mark) } }),
  name: (ghost: string): Wish => ({ screen: { name: 'confirm', ghost } }),
  vote: (ghost: string): Wish => inRoom({ kind: 'vote', ghost }),
  run: (to: string): Wish => inRoom({ kind: 'run', room: to }),
  hide: (place: string): Wish => inRoom({ kind: 'hide', place }),
  still: (): Wish => inRoom({ kind: 'keep-still' }),
  snap: (): Wish => inRoom({ kind: 'snap' }),
  say: (): Wish => inRoom({ kind: 'say-name' }),
  knock: (where: string): Wish => inRoom({ kind: 'knock', room: where }),
  read,
  first: (id: string): Wish => ({ screen: { name: 'artifact', id, first: true } }),
  consent: (consent: string, accept: string): Wish => ({
    action: { kind: 'consent', consent, accept: accept === '1' },
  }),
  answer: (question: string, option: string): Wish => ({ action: { kind: 'answer', question, option }, screen: story }),
  submit: (): Wish => ({ action: { kind: 'reconstruct' }, screen: story }),
  custody: (choice: string): Wish => ({ action: { kind: 'custody', choice: among(CUSTODIES, choice) }, screen: story }),
  companions: (chosen: string): Wish => ({
    action: {
      kind: 'choose-companions',
      companions: chosen ? chosen.split(',').map((name) => among(COMPANIONS, name)) : [],
    },
  }),
  request(choice: string): Wish {
    const [seat, order] = choice.split('-');
    return inRoom({ kind: 'request', seat: whole(seat), order: among(ORDERS, order) });
  },
  work: (exit: string, control: string): Wish => ({
    action: { kind: 'work-exit', exit: among(EXITS, exit), control: whole(control) },
  }),
  stay: (staying: string): Wish => ({ action: { kind: 'volunteer', staying: staying === '1' } }),
  plan(choice: string): Wish {
    const [exit, ...seats] = choice.split('-');
    return { action: { kind: 'choose-plan', plan: { exit: among(EXITS, exit), seats: seats.map(whole) } } };
  },
  parting: (index: string): Wish => ({
    action: { kind: 'last-words', text: among(LAST_WORDS, LAST_WORDS[whole(index)]) },
  }),
  hush: (): Wish => ({ action: { kind: 'last-words', text: '' } }),
  motion: (on: string): Wish => ({ comfort: { motion: on === '1' } }),
  plain: (on: string): Wish => ({ comfort: { plainText: on === '1' } }),
  corruption: (level: string): Wish => ({ comfort: { corruption: among(['full', 'low', 'off'] as const, level) } }),
  mute: (on: string): Wish => ({ muted: on === '1' }),
};

/** `again` and `help` need no running hunt, and `write` opens a modal. `none` is for a disabled control that only holds a place. */
export type Intent = keyof typeof INTENTS | 'again' | 'help' | 'write' | 'none';

const LONGEST_DETAIL = 64;

/** Nothing for an intent or a detail that no screen offers. */
export function wishFor(intent: string, details: string[]): Wish | undefined {
  if (!Object.hasOwn(INTENTS, intent)) return undefined;
  const wish: (...details: string[]) => Wish = INTENTS[intent as keyof typeof INTENTS];
  if (details.length !== wish.length || details.some(({ length }) => length > LONGEST_DETAIL)) return undefined;
  try {
    return wish(...details);
  } catch (error) {
    if (error instanceof UnknownDetail) return undefined;
    throw error;
  }
}
