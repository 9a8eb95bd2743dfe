import type { Preset } from '../engine/index.js';
import { COMPANIONS, type Companion } from '../features/crew/state.js';
import { MODES, seatsIn } from '../features/index.js';
import { openPackRegistry } from '../packs/registry.js';
import { describe, liveThrough, simulateMany, summarise } from '../simulation/simulate.js';
import type { Scenario } from '../simulation/simulation.js';
import { silentLog } from '../system/log.js';
import { OperatorError } from '../system/operator-error.js';
import { idAmong } from '../terminal/new-hunt.js';
import { checkTwist } from './twist-option.js';

export interface SimulateFlags {
  hunts: number;
  seed: string;
  player: Scenario['player'];
  crew?: number;
  companions?: Companion[];
  mode: string;
  twist?: string;
  site?: string;
  memory: number;
  difficulty: Preset;
  transcript?: boolean;
  json?: boolean;
}

function crewSize({ player, crew, companions: named, mode }: SimulateFlags): number {
  const [companions, most] = [named ?? [], seatsIn(mode)];
  const least = MODES.find(({ id }) => id === mode)?.leastMembers ?? 0;
  if (least > 0 && (player === 'companions' || (crew ?? least) < least))
    throw new OperatorError(`--mode ${mode} needs --crew ${least} or more, and companions do not count.`);
  if (player !== 'companions') {
    const players = crew ?? Math.max(1, least);
    if (players + companions.length <= most) return players;
    throw new OperatorError(
      `A crew has at most ${most} seats, so beside these companions --crew must be from 1 to ${most - companions.length}.`,
    );
  }
  if (named?.length === 0)
    throw new OperatorError('--player companions needs at least one, so --companions cannot be 0.');
  if (named && crew !== undefined && crew !== companions.length)
    throw new OperatorError(`--companions names ${companions.length}, so --crew must be the same, or left out.`);
  if (crew === undefined || crew <= COMPANIONS.length) return crew ?? COMPANIONS.length;
  throw new OperatorError(
    `There are ${COMPANIONS.length} companions (${COMPANIONS.join(', ')}), so --crew must be from 1 to ${COMPANIONS.length}.`,
  );
}

/** A terminal shows Markdown as it is, so the report goes without. */
const unmarked = (report: string): string => report.replace(/^#+ |\*\*|\\(?=\S)/gm, '');

/** Gives what `deadair simulate` prints. */
export async function runSimulation(flags: SimulateFlags, contentDir?: string): Promise<string> {
  const { hunts, json, memory, transcript = flags.player === 'companions', ...chosen } = flags;
  const crew = crewSize(flags);
  checkTwist(flags);
  const packs = await openPackRegistry({ contentDir, log: silentLog });
  await packs.close();
  const content = packs.current();
  const scenario = { ...chosen, crew, content, site: idAmong(content.pack.sites, 'site', flags.site) };
  const memories = await liveThrough(memory, scenario);
  const results = await simulateMany(hunts, { ...scenario, memories, transcript: transcript && !json });
  if (json) return JSON.stringify(summarise(results), null, 2);
  const [first] = results;
  const story = first?.transcript ? [first.transcript.join('\n'), unmarked(first.report ?? '')] : [];
  return [...story, describe(results)].join('\n\n');
}
