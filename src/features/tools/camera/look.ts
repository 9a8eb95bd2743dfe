import { Dice, type Ghost } from '../../../engine/index.js';
import type { Named } from '../../../text/messages.js';

declare module '../../../engine/pack.js' {
  interface Ghost {
    look?: Look;
  }
}

/** The parts that a look is made of. It has at most one from each slot. */
export const SLOTS = {
  build: ['towering', 'broad', 'child', 'stooped', 'floating', 'seated'],
  dress: ['gown', 'crinoline', 'coat', 'cloak', 'apron', 'shift', 'shorts', 'rags', 'feathers'],
  head: [
    'long-hair',
    'wild-hair',
    'hood',
    'shawl',
    'veil',
    'blindfold',
    'bonnet',
    'nightcap',
    'turban',
    'plume',
    'top-hat',
    'bowler',
    'boater',
    'rain-hat',
    'helmet',
    'peaked-cap',
    'nurses-cap',
    'matrons-cap',
    'mitre',
    'wolf',
    'beak',
    'antlers',
  ],
  face: ['staring', 'wailing', 'grinning', 'scowling', 'mouthless', 'sleeping', 'entranced'],
  hands: [
    'reaching',
    'raised',
    'trailing',
    'beckoning',
    'pointing',
    'hiding',
    'shielding',
    'clutching',
    'listening',
    'cradling',
    'led',
    'pole',
    'flame',
    'handbell',
    'keys',
    'ledger',
    'letter',
    'suitcase',
    'pillow',
    'flowers',
    'wreath',
    'glass',
    'stick',
    'trinkets',
  ],
  air: ['double', 'wall', 'darkness', 'debris', 'water', 'gale', 'smoke', 'flies', 'streamers', 'ectoplasm'],
} as const satisfies Record<string, readonly Named<'look'>[]>;

export type Slot = keyof typeof SLOTS;
export type PartIn<Which extends Slot> = (typeof SLOTS)[Which][number];
export type Look = PartIn<Slot>[];

export const PARTS: Look = Object.values(SLOTS).flat();

export function partIn<Which extends Slot>(look: Look, slot: Which): PartIn<Which> | undefined {
  const parts: readonly PartIn<Which>[] = SLOTS[slot];
  return parts.find((part) => look.includes(part));
}

/** A ghost whose pack gives it no look has one that depends on its id alone. */
export function lookOf({ id, look }: Pick<Ghost, 'id' | 'look'>): Look {
  if (look) return look;
  const dice = Dice.seeded(`look:${id}`);
  const { build, dress, head, face, hands, air } = SLOTS;
  const perhaps = (parts: readonly PartIn<Slot>[]): Look => (dice.percent(50) ? [dice.pick(parts)] : []);
  return [...perhaps(build), dice.pick(dress), dice.pick(head), dice.pick(face), dice.pick(hands), ...perhaps(air)];
}

/** A Face is too close for its build or dress to show. Any other form is too far off for a face, unless it stares. */
export function partsSeen(look: Look, close: boolean): Look {
  const unseen: Look = close ? [...SLOTS.build, ...SLOTS.dress] : SLOTS.face.filter((part) => part !== 'staring');
  return PARTS.filter((part) => look.includes(part) && !unseen.includes(part));
}
