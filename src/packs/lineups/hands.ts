import type { Ghost } from '../../engine/index.js';
import type { EvidenceKind } from '../../features/journal/evidence.js';

/** The suspects of one personality in a list: a pair of twins, a pair and one more, or two who are no twins. */
export interface Hand {
  ghosts: Ghost[];
  /** How many of them have no twin. */
  singles: number;
}

/** The veiled instrument, and the one that still works. */
export interface Veiling {
  veiled: EvidenceKind;
  open: EvidenceKind;
}

/** Whatever tests, the veiled instrument or a peek can part, and nothing else can. */
export function areTwins(one: Ghost, other: Ghost, { veiled, open }: Veiling): boolean {
  return (
    one.personality === other.personality &&
    open.of(one) === open.of(other) &&
    veiled.of(one) !== veiled.of(other) &&
    one.tell !== other.tell &&
    one.habits?.filter((habit) => other.habits?.includes(habit)).length === 1
  );
}

/** Every hand that ghosts of one personality can make. */
export function handsOf(kin: Ghost[], veiling: Veiling): Hand[] {
  const apart = (one: Ghost, other: Ghost): boolean => veiling.open.of(one) !== veiling.open.of(other);
  return kin.flatMap((one, index) =>
    kin.slice(index + 1).flatMap((other): Hand[] => {
      if (apart(one, other)) return [{ ghosts: [one, other], singles: 2 }];
      if (!areTwins(one, other, veiling)) return [];
      const threes = kin.filter((third) => apart(one, third)).map((third) => [one, other, third]);
      return [{ ghosts: [one, other], singles: 0 }, ...threes.map((ghosts) => ({ ghosts, singles: 1 }))];
    }),
  );
}
