import type { Action, Handler } from '../../engine/index.js';
import { SURE } from '../../players/deduction.js';
import { perPlayer, presses, type SeatContext, sureEnough, twinStep } from '../../players/hooks.js';
import { walkTowards } from '../site/tactics.js';
import { likeliestTwins, saferWay, twinsUnparted } from '../veil/tactics.js';
import { consent, read, reconstruct } from './rules.js';

/** The names of the papers that it has set out to read. */
const readingList = perPlayer((): string[] => []);

/**
 * A script cannot read, so it gets the story by accepting what each opening paper offers. That is worth the walk only
 * when its tests have run out, and it has already seen where they all lie.
 */
function isOnTheCase(context: SeatContext): boolean {
  const { view, board, style } = context;
  if (!view.case || !board.journal.veiled || style !== 'careful' || view.companion || !twinsUnparted(context))
    return false;
  const [list, { leads, artifacts, questions }] = [readingList(context), view.case];
  const inReach = artifacts.length === 0 && leads.length >= questions.length;
  if (list.length === 0 && inReach && likeliestTwins(context).chance >= SURE && !saferWay.first(context))
    list.push(...leads.map(({ name }) => name));
  return list.length > 0 && nextInCase(context) !== undefined;
}

function nextInCase(context: SeatContext): Action | undefined {
  const { view } = context;
  const { leads = [], artifacts = [], questions = [] } = view.case ?? {};
  const [offer] = artifacts.flatMap(({ offers }) => offers);
  if (offer) return consent({ consent: offer.id, accept: true });
  if (questions.every(({ fixed }) => fixed)) return reconstruct();
  const wanted = leads.filter(({ name }) => readingList(context).includes(name));
  const here = view.room.things.find(
    (thing) => thing.kind === 'artifact' && wanted.some(({ name }) => name === thing.name),
  );
  if (here?.kind === 'artifact') return read({ artifact: here.artifact });
  const nearest = view.room.ways.find(({ id }) => wanted.some(({ roomId }) => roomId === id))?.id ?? wanted[0]?.roomId;
  return nearest === undefined ? undefined : walkTowards(view, nearest);
}

export const caseTactics: Handler[] = [
  presses.add({ actions: [read], kind: 'search' }),
  presses.add({ actions: [consent], path: ['artifact', 'sure'] }),
  presses.add({ actions: [reconstruct], path: ['more', 'case', 'board'] }),
  twinStep.add((context) => isOnTheCase(context) && nextInCase(context), -1),
  sureEnough.add((usual, context) => (isOnTheCase(context) ? SURE : usual), 1),
];
