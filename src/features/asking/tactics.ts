import { type Handler, SECOND } from '../../engine/index.js';
import { type CompanionContext, type Remark, remarks } from '../../players/companions/hooks.js';
import { livingHumans, speaksForAll } from '../../players/crewmates.js';

const STILL_NEWS = 20 * SECOND;

/** On what a human has got out of it. A companion leaves the crew's three facts to them. */
function comment({ view, board, t }: CompanionContext): (Remark | false | undefined)[] {
  const { facts = [], latest, called } = board.asking ?? {};
  if (livingHumans(view).length === 0 || !speaksForAll(view)) return [];
  const names = (view.asker?.fitting.at(-1) ?? []).map(({ name }) => t.plain('clue-the-room', { name }));
  const fresh = latest !== undefined && board.now - latest.at < STILL_NEWS;
  const occasion = facts.length;
  return [
    fresh &&
      latest.kind === 'fact' &&
      names.length > 0 && { topic: 'fact', about: t.oneOf(names), news: true, occasion },
    fresh && latest.kind === 'angered' && { topic: 'rudeness', news: true },
    called && board.now - called.at < STILL_NEWS && { topic: 'called', about: called.callSign, news: true },
  ];
}

export const askingTactics: Handler[] = [remarks.add(comment, 10)];
