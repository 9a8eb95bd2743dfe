import { ROLES } from '../../engine/index.js';
import { type Attempt, solveCase } from '../../features/case/proof.js';
import { game } from '../../features/index.js';
import { packOf } from '../compile.js';
import type { Merged } from '../merge.js';
import { blame, type Placed, type Problem } from '../problems.js';
import { quote } from '../spelling.js';

/** About a second's play. The largest pack allowed would have 75,000. */
const MOST_PLAYED = 200;

function attemptsOf({ cases, sites }: Merged, layer: number): { attempt: Attempt; owners: Placed<unknown>[] }[] {
  return cases.flatMap((written) =>
    sites
      .filter((site) => site.layer === layer || written.layer === layer)
      .flatMap((site) =>
        written.value.truths.flatMap((truth) =>
          Object.keys(written.value.routes).flatMap((first) =>
            ROLES.map((role) => ({
              attempt: { case: written.value.id, truth: truth.id, site: site.value.id, role, first },
              owners: [site, written],
            })),
          ),
        ),
      ),
  );
}

function spread<Entry>(entries: readonly Entry[], most: number): Entry[] {
  const share = Math.min(1, most / entries.length);
  return entries.filter((_, index) => Math.floor((index + 1) * share) > Math.floor(index * share));
}

/** Plays, by the real rules, each pairing of a case and a site to which the pack at this layer adds either. */
export function playthroughProblems(merged: Merged, layer: number): Problem[] {
  const pack = packOf(merged);
  return spread(attemptsOf(merged, layer), MOST_PLAYED)
    .filter(({ attempt }) => !solveCase(game, pack, attempt))
    .flatMap(({ attempt, owners }) => {
      const who = `A ${attempt.role} who reads ${quote(attempt.first)} first on ${quote(attempt.site)}`;
      return blame(owners, ['id'], `${who} cannot reconstruct ${quote(attempt.truth)} in ${quote(attempt.case)}.`);
    });
}
