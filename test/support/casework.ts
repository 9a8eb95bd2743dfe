import type { Action } from '../../src/engine/action.js';
import type { Consent, Custody } from '../../src/features/case/content.js';
import { caseFileOf, consentsOnOffer, unreadArtifacts } from '../../src/features/case/inquiry.js';
import { beginHunt, builtInPack, type Setup, type TestHunt } from './hunt.js';

export function fileOf(game: TestHunt) {
  return caseFileOf(game.stage);
}

/** A hunt on the built-in pack whose ghost never angers, unless the settings say so. */
export function caseHunt(setup: Setup = {}) {
  return beginHunt({ pack: builtInPack, ...setup, settings: { agitation: 0, ...setup.settings } });
}

export function readInPlace(game: TestHunt, artifact: string, seat = 0) {
  game.place(seat, fileOf(game).inquiry.rooms[artifact]);
  return game.act(seat, { kind: 'read', artifact });
}

export interface Approach {
  accept?: (consent: Consent) => boolean;
  custody?: Custody;
}

/** The next thing that seat 0 does to work the case through, on foot. */
export function nextCaseAction(game: TestHunt, { accept = () => false, custody }: Approach): Action | undefined {
  const file = fileOf(game);
  const { inquiry, written, truth } = file;
  const [consent] = consentsOnOffer(file);
  if (consent) return { kind: 'consent', consent: consent.id, accept: accept(consent) };
  const here = game.player().room;
  const away = ({ id }) => game.layout.doors(here, inquiry.rooms[id]);
  const [artifact] = unreadArtifacts(file).sort((one, other) => away(one) - away(other));
  const room = artifact && game.layout.towards(here, inquiry.rooms[artifact.id]);
  if (artifact) return room ? { kind: 'move', room } : { kind: 'read', artifact: artifact.id };
  const question = written.board.find(({ id }) => inquiry.answers[id] !== truth.answers[id])?.id;
  if (question) return { kind: 'answer', question, option: truth.answers[question] };
  if (!inquiry.solved) return { kind: 'reconstruct' };
  return custody && !inquiry.custody ? { kind: 'custody', choice: custody } : undefined;
}

/** Gives the actions that it took. */
export function workCase(game: TestHunt, approach: Approach = {}) {
  const taken: Action[] = [];
  for (let action = nextCaseAction(game, approach); action; action = nextCaseAction(game, approach)) {
    game.act(0, action);
    taken.push(action);
  }
  return taken;
}
