// What a loyal player should make of the reports: Bayes' rule over the ghost, the liar and the doctored tool.
import { type Ghost, SECOND, type Seat, suspectsIn } from '../../../../engine/index.js';
import { suspects } from '../../../../players/deduction.js';
import { perPlayer, type SeatContext } from '../../../../players/hooks.js';
import { SHOW_CHANCE } from '../../../habits/meeting.js';
import { twinsIn } from '../../../veil/view.js';
import { findingOf, PEEK, testOf, USUAL } from '../sources.js';
import type { Claim } from '../state.js';

const SHOWN = SHOW_CHANCE / 100;
/** How often the possessed lies about what would part the ghost from its twin, and about anything else. */
const LIES = { parting: 0.6, other: 0.15 };
/** The chance that a tool has been tampered with. */
const DOCTORED = { traced: 1, untraced: 0.2 };
/** Beside its being a tool that parts twins, from the start: that it is one that nobody has used, or was done between uses. */
const [UNUSED, MIDWAY] = [0.3, 0.2];
/** How likely a falsehood is that helps no twin, beside one that does. */
const POINTLESS = 0.1;
const SILENT_TOO_LONG = 30 * SECOND;
const SILENCE_SUSPECT = 4;

/** By ghost, and then by seat: the chance of all that has been said. */
type Table = Map<string, Map<Seat, number>>;

const kept = perPlayer((): { about?: string; table: Table } => ({ table: new Map() }));

export function twinOf({ view }: SeatContext, ghost: Ghost): Ghost | undefined {
  return twinsIn(view)
    .find((group) => group.includes(ghost))
    ?.find((other) => other !== ghost);
}

function honestly({ source, finding }: Claim, truth: string): number {
  if (!testOf(source) || truth === USUAL) return Number(finding === truth);
  return finding === truth ? SHOWN : finding === USUAL ? 1 - SHOWN : 0;
}

/** Of this claim: from a sound tool, and from a doctored one or a liar. `parting` if it could tell the ghost from its twin. */
function chances(
  context: SeatContext,
  claim: Claim,
  ghost: Ghost,
): { honest: number; forged: number; parting: boolean } {
  const [truth, twin] = [findingOf(context, claim.source, ghost), twinOf(context, ghost)];
  const decoy = twin ? findingOf(context, claim.source, twin) : truth;
  const otherwise = claim.finding === truth ? 0 : 0.5;
  const forged = decoy === truth ? otherwise : honestly(claim, decoy) || POINTLESS * otherwise;
  return { honest: honestly(claim, truth), forged, parting: decoy !== truth };
}

/** The player's own eyes stand in for their own reports. */
function evidenceFor({ view, board }: SeatContext): Claim[] {
  const others = board.hearsay?.reports.filter(({ seat }) => seat !== view.seat) ?? [];
  return [...others, ...(view.side?.readings ?? [])];
}

function possibleLiars({ view, board }: SeatContext): Seat[] {
  const { accusable = [], traces = [], verdicts = [] } = board.hearsay ?? {};
  const unmasked = verdicts.find(({ guilty }) => guilty)?.bound;
  if (unmasked !== undefined) return [unmasked];
  return accusable.filter((seat) => seat !== view.seat && traces.every(({ near }) => near.includes(seat)));
}

function silentSeats({ board }: SeatContext): Seat[] {
  const tests = board.hearsay?.tests ?? [];
  return tests.flatMap(({ seat, metAt = board.now, reported }) =>
    !reported && board.now - metAt > SILENT_TOO_LONG ? seat : [],
  );
}

function weigh(context: SeatContext, evidence: Claim[], ghost: Ghost, liar: Seat): number {
  const { traces = [], verdicts = [], tampered } = context.board.hearsay ?? {};
  const [traced, unmasked] = [traces.some(({ power }) => power === 'tamper'), verdicts.some(({ guilty }) => guilty)];
  const each = evidence.map((claim) => {
    const { honest, forged, parting } = chances(context, claim, ghost);
    const lies = parting ? LIES.parting : LIES.other;
    if (claim.seat === liar) return { claim, plain: lies * forged + (1 - lies) * honest, forged, lure: 0 };
    const open = unmasked ? claim.source === tampered : claim.source !== PEEK;
    const late = evidence.some((other) => other.source === claim.source && other.at < claim.at && other.seat !== liar);
    return { claim, plain: honest, forged, lure: open ? (parting ? 1 : POINTLESS) * (late ? MIDWAY : 1) : 0 };
  });
  const product = (first?: Claim): number =>
    each.reduce((chance, { claim, plain, forged }) => {
      const doctored = first?.source === claim.source && claim.at >= first.at && claim.seat !== liar;
      return chance * (doctored ? forged : plain);
    }, 1);
  const unused = unmasked ? UNUSED * MIDWAY : UNUSED;
  const lures = each.reduce((sum, { lure }) => sum + lure, unused);
  const prior = traced ? DOCTORED.traced : DOCTORED.untraced;
  const clean = (1 - prior + (prior * unused) / lures) * product();
  return each.reduce((sum, { claim, lure }) => sum + (lure && ((prior * lure) / lures) * product(claim)), clean);
}

function tableOf(context: SeatContext): Table {
  const [evidence, liars, silent] = [evidenceFor(context), possibleLiars(context), silentSeats(context)];
  const about = JSON.stringify([
    evidence,
    liars,
    silent,
    context.board.hearsay?.traces.length,
    context.board.hearsay?.verdicts,
  ]);
  const memory = kept(context);
  if (memory.about === about) return memory.table;
  const row = (ghost: Ghost): Map<Seat, number> =>
    new Map(
      liars.map((liar) => [
        liar,
        weigh(context, evidence, ghost, liar) * (silent.includes(liar) ? SILENCE_SUSPECT : 1),
      ]),
    );
  return Object.assign(memory, {
    about,
    table: new Map(suspectsIn(context.view).map((ghost) => [ghost.id, row(ghost)])),
  }).table;
}

const total = (row: Map<Seat, number> | undefined): number =>
  [...(row?.values() ?? [])].reduce((sum, chance) => sum + chance, 0);

/** Never nothing, since people make mistakes too. */
export function logChanceOfReports(context: SeatContext, ghost: Ghost): number {
  return Math.log(total(tableOf(context).get(ghost.id)) + 1e-9);
}

/** The likeliest to be possessed first. */
export function liars(context: SeatContext): { seat: Seat; chance: number }[] {
  const [table, ghosts] = [tableOf(context), suspects(context)];
  const chanceOf = (seat: Seat): number =>
    ghosts.reduce(
      (sum, { ghost, chance }) =>
        sum + (chance * (table.get(ghost.id)?.get(seat) ?? 0)) / (total(table.get(ghost.id)) || 1),
      0,
    );
  return possibleLiars(context)
    .map((seat) => ({ seat, chance: chanceOf(seat) }))
    .sort((one, other) => other.chance - one.chance);
}
