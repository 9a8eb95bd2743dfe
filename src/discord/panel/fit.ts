import { heightOf, PHONE_HEIGHT, panelHeight } from './height.js';
import { type Control, footOf, type Layout, type Part } from './layout.js';

/** A part that is left out when the panel would be taller than a phone. The lightest go first. */
export interface Spare {
  spare: Part;
  weight: number;
  /** It stands in for this heavier part, and is left out if that fits. */
  insteadOf?: Spare;
}

/** A screen of a panel, before it has been fitted to a phone. */
export interface Sheet extends Omit<Layout, 'parts'> {
  parts: (Part | Spare)[];
  /**
   * If it is still too tall, its text is split into pages, and the first part heads every one. A `story` keeps its own
   * controls for the last page, so that nothing is chosen before it has been read.
   */
  paged?: 'reference' | 'story';
}

export function spare(weight: number, part: Part): Spare {
  return { spare: part, weight };
}

export function sheet(accent: number, parts: Sheet['parts']): Sheet {
  return { accent, parts };
}

export function pages(accent: number, parts: Sheet['parts'], paged: Sheet['paged'] = 'reference'): Sheet {
  return { accent, parts, paged };
}

const isSpare = (part: Part | Spare): part is Spare => typeof part === 'object' && 'spare' in part;

function withoutExcess(parts: Sheet['parts']): Part[] {
  let room = PHONE_HEIGHT - panelHeight(parts.map((part) => (isSpare(part) ? undefined : part)));
  const kept = new Set<Spare>();
  for (const part of parts.filter(isSpare).sort((one, other) => other.weight - one.weight)) {
    if (part.insteadOf && kept.has(part.insteadOf)) continue;
    const height = heightOf(part.spare);
    if (height > room) continue;
    room -= height;
    kept.add(part);
  }
  return parts.map((part) => (isSpare(part) ? kept.has(part) && part.spare : part));
}

/** The row that leads to the pages before and after this one, and Back if the page has no other way out. */
export type Turner = (page: number, last: number, withBack: boolean) => Control[];

function pageOf([heading, ...rest]: Part[], wanted: number, isStory: boolean, turner: Turner): Part[] {
  const foot = rest.slice(footOf(rest));
  const footOfEarlier = isStory ? [] : foot;
  const left = rest
    .slice(0, footOf(rest))
    .flatMap((part): Part[] => (typeof part === 'string' ? part.split(/\n(?!-# )/) : [part]))
    .filter(Boolean);
  const fits = (...parts: Part[]): boolean => panelHeight([heading, turner(1, 2, isStory), ...parts]) <= PHONE_HEIGHT;
  const earlier: Part[][] = [];
  while (left.length > 1 && !fits(...left, ...foot)) {
    const page = left.splice(0, 1);
    while (left.length > 1 && fits(...page, left[0], ...footOfEarlier)) page.push(left.shift());
    earlier.push(page);
  }
  const page = Math.min(wanted, earlier.length);
  const turning = earlier.length > 0 && turner(page, earlier.length, isStory && page < earlier.length);
  return [heading, ...(earlier[page] ?? left), turning, ...(earlier[page] ? footOfEarlier : foot)];
}

export function fitToPhone({ parts, paged, ...look }: Sheet, page: number, turner: Turner): Layout {
  const kept = withoutExcess(parts);
  return {
    ...look,
    parts: paged && panelHeight(kept) > PHONE_HEIGHT ? pageOf(kept, page, paged === 'story', turner) : kept,
  };
}
