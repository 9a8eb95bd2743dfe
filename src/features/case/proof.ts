import type { Action, Game, Pack, Role, Stage } from '../../engine/index.js';
import { hasNotice, playerAt, presetSettings } from '../../engine/index.js';
import { begin, chooseRole } from '../crew/rules.js';
import { move } from '../site/rules.js';
import { caseFileOf, consentsOnOffer, inquiry, unreadArtifacts } from './inquiry.js';
import { answer, consent, read, reconstruct } from './rules.js';

export interface Attempt {
  case: string;
  truth: string;
  site: string;
  role: Role;
  /** The opening that is read first. */
  first: string;
}

function nextStep(stage: Stage, first: string): Action | undefined {
  const file = caseFileOf(stage);
  const { rooms, answers, solved } = file.inquiry;
  const [offered] = consentsOnOffer(file);
  if (offered) return consent({ consent: offered.id, accept: false });
  const artifact = file.inquiry.read.length === 0 ? first : unreadArtifacts(file)[0]?.id;
  if (artifact !== undefined) {
    const room = stage.layout.towards(playerAt(stage.hunt, 0).room, rooms[artifact] ?? '');
    return room === undefined ? read({ artifact }) : move({ room });
  }
  const question = file.written.board.find(({ id }) => answers[id] === undefined)?.id;
  if (question !== undefined) return answer({ question, option: file.truth.answers[question] ?? '' });
  return solved ? undefined : reconstruct();
}

/** Plays the real rules: one player walks the site, reads all that opens, refuses every consent and gives the true story. */
export function solveCase(game: Game, pack: Pack, { role, first, ...chosen }: Attempt): boolean {
  let hunt = game.open({ seed: 'proof', settings: { ...presetSettings('novice'), agitation: 0 }, ...chosen }, pack);
  const opening = [chooseRole({ role }), begin()];
  for (;;) {
    const action = opening.shift() ?? nextStep(game.stage(hunt, pack), first);
    if (!action) return inquiry(hunt).solved;
    const outcome = game.step(hunt, 0, action, pack);
    if (outcome.kind === 'refused' || hasNotice(playerAt(outcome.hunt, 0), 'wrong-story')) return false;
    hunt = outcome.hunt;
  }
}
