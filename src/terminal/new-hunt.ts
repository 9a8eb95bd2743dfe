import { hash, randomUUID } from 'node:crypto';
import { relative } from 'node:path';
import { type Opening, type Pack, type Preset, presetSettings } from '../engine/index.js';
import { byTitle } from '../features/case/content.js';
import { offerTerms } from '../features/contracts/rules.js';
import type { Companion } from '../features/crew/state.js';
import { game, seatsIn } from '../features/index.js';
import type { HashedPack } from '../hunts/pack-cache.js';
import { assemble } from '../packs/assemble.js';
import { readSource } from '../packs/disk.js';
import { BUILT_IN_PACK, loadBuiltInPack } from '../packs/load.js';
import { formatReport } from '../packs/problems.js';
import { refusingEmpty } from '../packs/source.js';
import { OperatorError } from '../system/operator-error.js';
import type { LocalSetup } from './local-hunt.js';

export interface NewHunt {
  difficulty: Preset;
  mode: string;
  seats: number;
  companions?: Companion[];
  site?: string;
  twist?: string;
  ghost?: string;
  case?: string;
  truth?: string;
  pack?: string;
  seed?: string;
  /** How many veiled hunts each player has behind them. */
  experience?: number;
}

function contentWith(path: string | undefined): HashedPack {
  if (path === undefined || relative(BUILT_IN_PACK, path) === '') return loadBuiltInPack();
  const outcome = assemble([readSource(BUILT_IN_PACK), refusingEmpty(readSource(path), path)]);
  if (outcome.status === 'refused') throw new OperatorError(formatReport(outcome));
  return outcome.loaded;
}

export function idAmong(entries: { id: string; name: string }[], what: string, typed?: string): string | undefined {
  const wanted = typed?.trim().toLowerCase();
  const found = entries.find(({ id, name }) => id === wanted || name.toLowerCase() === wanted);
  if (found || typed === undefined) return found?.id;
  throw new OperatorError(`There is no ${what} "${typed}". There is: ${entries.map(({ id }) => id).join(', ')}`);
}

function caseAmong({ cases }: Pack, chosen: Pick<NewHunt, 'case' | 'truth'>): Pick<Opening, 'case' | 'truth'> {
  const id = idAmong(byTitle(cases), 'case', chosen.case);
  const written = cases.find((each) => each.id === id);
  if (!written && chosen.truth !== undefined)
    throw new OperatorError('--truth needs --case, to say whose truth it is.');
  return { case: id, truth: idAmong(byTitle(written?.truths ?? []), 'truth', chosen.truth) };
}

export function planHunt({ seats, companions = [], seed = randomUUID(), ...chosen }: NewHunt): LocalSetup {
  const most = seatsIn(chosen.mode);
  if (seats + companions.length > most)
    throw new OperatorError(
      `A crew is at most ${most}, so with these companions --seats must be ${most - companions.length} or fewer.`,
    );
  const content = contentWith(chosen.pack);
  const opening = {
    seed,
    mode: chosen.mode,
    site: idAmong(content.pack.sites, 'site', chosen.site),
    ghost: idAmong(content.pack.ghosts, 'ghost', chosen.ghost),
    ...caseAmong(content.pack, chosen),
    settings: presetSettings(chosen.difficulty),
    experience: chosen.experience,
  };
  const { twist } = chosen;
  const contract = twist === undefined ? { offers: offerTerms(game, opening, seed) } : { twist };
  return {
    huntId: hash('sha256', seed).slice(0, 10),
    opening: { ...opening, ...contract },
    content,
    seats,
    companions,
  };
}
