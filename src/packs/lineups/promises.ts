import type { Ghost } from '../../engine/index.js';
import { PERSONALITIES } from '../../features/tools/spirit-box/content.js';
import type { Veiling } from './hands.js';

/** Five hands with two singles among them make 10 to 12 suspects, in at most 6 groups for every 10. */
export const MOST_SINGLES = 2;
const MOST_LISTED = 3;

function mostAlike(ghosts: Ghost[], findingOf: (ghost: Ghost) => string): number {
  const findings = ghosts.map(findingOf);
  return Math.max(0, ...findings.map((finding) => findings.filter((other) => other === finding).length));
}

/** Why these cannot be suspects together, whoever else joins them. */
export function clashAmong(ghosts: Ghost[], { veiled, open }: Veiling): string | undefined {
  const both = (ghost: Ghost): string => `${veiled.of(ghost)} and ${open.of(ghost)}`;
  for (const liar of ghosts) {
    if (liar.personality !== 'contradictory') continue;
    const double = ghosts.find((ghost) => ghost.personality !== 'contradictory' && both(ghost) === both(liar));
    if (double) return `${double.name} shares ${both(liar)} with the liar ${liar.name}`;
  }
  // A hand keeps these by how it is made, so only a ghost that is also listed elsewhere can break them.
  for (const mark of PERSONALITIES) {
    if (!ghosts.some(({ alsoListedAs }) => alsoListedAs.includes(mark))) continue;
    const listed = ghosts.filter(
      ({ personality, alsoListedAs }) => personality === mark || alsoListedAs.includes(mark),
    );
    const blurred = mostAlike(listed, veiled.of) > 2 || mostAlike(listed, open.of) > 2 || mostAlike(listed, both) > 1;
    if (listed.length > MOST_LISTED || blurred) return `marking ${mark} would leave too many ghosts`;
  }
  return undefined;
}

/** Why a whole list will not do, though nothing in it clashes. */
export function giveawayIn(ghosts: Ghost[], { veiled, open }: Veiling): string | undefined {
  for (const kind of [veiled, open]) {
    const findings = ghosts.map(kind.of);
    const lone = findings.find((finding) => findings.indexOf(finding) === findings.lastIndexOf(finding));
    if (lone) return `the ${kind.id} finding ${lone} would name a ghost alone`;
  }
  return undefined;
}
