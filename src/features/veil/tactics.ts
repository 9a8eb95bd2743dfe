import { type Action, type Ghost, type Handler, Query } from '../../engine/index.js';
import { remarks } from '../../players/companions/hooks.js';
import { crewmates, speaksForAll } from '../../players/crewmates.js';
import { SURE, suspects, unread } from '../../players/deduction.js';
import { figures, perLook, presses, type SeatContext, stalkStep, sureEnough } from '../../players/hooks.js';
import { strike } from '../journal/rules.js';
import { dare } from './rules.js';
import { twinsIn } from './view.js';

const GOOD_GUESS = 0.7;

/** Twins can be parted from where the player is, with no risk. */
export const saferWay = new Query<true, SeatContext>();

/** The likeliest twins, the chance that it is one of them, and the chance of the likelier given that it is. */
export const likeliestTwins = perLook((context): { ghosts: Ghost[]; chance: number; lead: number } => {
  const chances = suspects(context);
  const chanceOf = (ghost: Ghost): number => chances.find((suspect) => suspect.ghost === ghost)?.chance ?? 0;
  const groups = twinsIn(context.view).map((ghosts) => {
    const chance = ghosts.reduce((sum, ghost) => sum + chanceOf(ghost), 0);
    return { ghosts, chance, lead: Math.max(...ghosts.map(chanceOf)) / chance };
  });
  return groups.reduce((one, other) => (other.chance > one.chance ? other : one));
});

/** It has spoken, and nothing has proved which twin it is. */
export function twinsUnparted(context: SeatContext): boolean {
  const { view, board } = context;
  return board.phase.status === 'investigation' && view.wordsToDrawOut === 0 && likeliestTwins(context).lead < SURE;
}

/** Careful dares only when it would otherwise have to guess. */
function daring(context: SeatContext): Action | false {
  const { view, board, style } = context;
  const { veiled, film } = board.journal;
  const able = view.mayDare && view.bag.some(({ item }) => item === veiled) && (veiled !== 'camera' || film !== 0);
  if (!able || !twinsUnparted(context)) return false;
  const { chance, lead } = likeliestTwins(context);
  const desperate = style === 'careful' && chance >= SURE && lead < GOOD_GUESS && !saferWay.first(context);
  // Where everyone carries it, one in the room is enough.
  const another =
    board.divided && crewmates(view).some(({ seat, room }) => seat < view.seat && room === view.room.name);
  return (style === 'darer' || desperate) && !another && dare();
}

/** Those who will not test name it as soon as they know its twins. */
function threshold(usual: number, context: SeatContext): number {
  const guesses = context.style === 'rote';
  return guesses && likeliestTwins(context).chance >= SURE ? 0 : usual;
}

export const veilTactics: Handler[] = [
  presses.add({ actions: [dare], kind: 'tool', forced: true }),
  presses.add({ actions: [strike], kind: 'journal', path: ['journal', 'suspects'], stays: true }),
  stalkStep.add(daring),
  sureEnough.add(threshold),
  remarks.add((context) => {
    const { view, t } = context;
    if (!speaksForAll(view) || unread(context).length > 0 || !twinsUnparted(context)) return undefined;
    const { ghosts, chance } = likeliestTwins(context);
    return [chance >= SURE && { topic: 'twins', about: t.oneOf(ghosts.map(({ name }) => name)), news: true }];
  }, 20),
  figures.add(({ board: { phase } }) => {
    const value = phase.status === 'ended' ? (phase.debrief?.provedBy ?? 'nothing') : undefined;
    return [{ group: 'veil', key: 'provedBy', title: 'Proved by', value }];
  }),
];
