// The possessed moves and works as the others do, and differs only in what it says and in its two powers.
import { type Action, type Ghost, type Seat, suspectsIn } from '../../../../engine/index.js';
import { crewmates } from '../../../../players/crewmates.js';
import { suspects } from '../../../../players/deduction.js';
import type { SeatContext } from '../../../../players/hooks.js';
import { best } from '../../../../players/player.js';
import { vote } from '../../../ballot/rules.js';
import { steer, tamper } from '../powers.js';
import { report } from '../readings.js';
import { accuse } from '../seance.js';
import { findingOf, testOf, USUAL } from '../sources.js';
import type { Secret } from '../view.js';
import { twinOf } from './beliefs.js';

declare module '../../../../players/hooks.js' {
  interface Quirks {
    /** The possessed reports nothing and uses no power, though it still votes against the crew. */
    quiet?: boolean;
  }
}

/** A trace that names this many is cover enough. */
const COMPANY = 4;

function truthOf({ view }: SeatContext, secret: Secret): Ghost | undefined {
  return suspectsIn(view).find(({ id }) => id === secret.ghost);
}

/** The wrong name that the crew is nearest to believing. */
function decoyOf(context: SeatContext, secret: Secret): Ghost | undefined {
  const truth = truthOf(context, secret);
  const alike = suspectsIn(context.view).find((other) => other !== truth && other.personality === truth?.personality);
  return (truth && twinOf(context, truth)) ?? alike ?? suspects(context).find(({ ghost }) => ghost !== truth)?.ghost;
}

/** It says what the decoy would show. Once a test is lying for it, it only hides a habit, which nobody can disprove. */
function lie(context: SeatContext, secret: Secret, decoy: Ghost): Action | undefined {
  const { side } = context.view;
  const due = side?.cannotReport ? undefined : side?.readings.find(({ reported }) => !reported);
  if (!due) return undefined;
  const { source, finding } = due;
  if (source === secret.tampered) return report({ source, finding });
  return report({ source, finding: secret.tampered && testOf(source) ? USUAL : findingOf(context, source, decoy) });
}

/** With a twin to blame it spoils a test that parts them, and with none the instrument, before anyone has read it. */
function tamperInCompany(context: SeatContext, secret: Secret, decoy: Ghost): Action | undefined {
  const { view, board } = context;
  const truth = truthOf(context, secret);
  if (!truth || view.wordsToDrawOut > 0) return undefined;
  if (!twinOf(context, truth)) {
    const instrument = secret.fakes.find(({ source }) => !testOf(source));
    return instrument && tamper({ source: instrument.source });
  }
  const setBy = (source: string): Seat | undefined => board.hearsay?.tests.find((test) => test.source === source)?.seat;
  const fakes = secret.fakes.filter((fake) => fake.decoy === decoy.id && setBy(fake.source) !== view.seat);
  const inUse = fakes.find(({ source }) => setBy(source) !== undefined);
  const fake = inUse ?? (secret.near.length >= COMPANY ? fakes.at(-1) : undefined);
  return fake && tamper({ source: fake.source });
}

/** Whoever has done most to give the truth away. */
function enemyOf(context: SeatContext, decoy: Ghost, among: Seat[]): Seat | undefined {
  const reports = context.board.hearsay?.reports ?? [];
  const harm = (seat: Seat): number =>
    reports.filter((one) => one.seat === seat && one.finding !== findingOf(context, one.source, decoy)).length;
  return best(among, harm);
}

/** It keeps this for whoever is carrying the keepsake to the right name. */
function steerAtCarrier(context: SeatContext, secret: Secret): Action | undefined {
  const { phase } = context.board;
  if (secret.steeredAt !== undefined || phase.status !== 'sending' || phase.carrier === context.view.seat)
    return undefined;
  return phase.carrier !== undefined && phase.name === truthOf(context, secret)?.name
    ? steer({ seat: phase.carrier })
    : undefined;
}

/** It waits until someone else has voted, so as not to stand out. */
function voteWrongly({ view, board }: SeatContext, decoy: Ghost): Action | undefined {
  const { votes } = board.ballot;
  const due =
    board.phase.status === 'investigation' && votes.length > 0 && !votes.some(({ seat }) => seat === view.seat);
  return due && !view.silenced ? vote({ ghost: decoy.id }) : undefined;
}

export function betray(context: SeatContext, secret: Secret): Action | 'wait' | undefined {
  const { view, board, quirks } = context;
  const decoy = decoyOf(context, secret);
  if (!decoy) return undefined;
  const able = !quirks.quiet && board.threat === 'calm';
  const power =
    able &&
    ((board.phase.status === 'investigation' && tamperInCompany(context, secret, decoy)) ||
      steerAtCarrier(context, secret));
  const step = (!quirks.quiet && lie(context, secret, decoy)) || power || voteWrongly(context, decoy);
  const wouldHelp = board.phase.status === 'sending' && board.phase.name === truthOf(context, secret)?.name;
  return step ?? (wouldHelp && crewmates(view).length > 0 ? 'wait' : undefined);
}

export function frame(context: SeatContext, secret: Secret): Action {
  const { view, board } = context;
  const decoy = decoyOf(context, secret);
  const { accusable = [], traces = [] } = board.hearsay ?? {};
  const others = accusable.filter((seat) => seat !== view.seat);
  const plausible = others.filter((seat) => traces.every(({ near }) => near.includes(seat)));
  return accuse({ seat: decoy && enemyOf(context, decoy, plausible.length > 0 ? plausible : others) });
}
