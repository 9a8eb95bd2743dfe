// A model's prompt is built from call signs and the pack's own text, never from the radio or anything a member wrote.
import type { Companion } from '../../features/crew/state.js';
import { move } from '../../features/site/rules.js';
import { emfOf } from '../../features/tools/emf/rules.js';
import { type CompanionContext, type Errand, type Option, type Setting, toolSummary } from './hooks.js';

const SHARED_MANNER = 'You speak British English, in short sentences, and often say nothing at all.';

export const PERSONAS: Record<Companion, string> = {
  strategist: `You are the Strategist: dry, exact and a little vain. You want the next best measurement, and you count lives as numbers, your own included. ${SHARED_MANNER}`,
  mediator: `You are the Mediator: warm, observant and quietly frightened. You keep the crew together, and would sooner stay behind than leave a friend. ${SHARED_MANNER}`,
  survivor: `You are the Survivor: curt, watchful and the last of an earlier crew. You mean to live, and you trust your memories over anyone's plan. ${SHARED_MANNER}`,
};

export function optionFor({ view }: CompanionContext, errand: Errand): Option<Errand> {
  const goal = move.read(errand.action)?.room;
  const door = view.room.doors.find(({ id }) => id === goal);
  const text = `${errand.purpose}, ${door ? `by way of the ${door.name}` : 'here'}`;
  return { choice: errand, id: errand.purpose, text };
}

export function describeScene(context: CompanionContext, setting?: Setting): string[] {
  const { view, board } = context;
  const evidence = toolSummary.each(context).flatMap((summary) => summary.evidence ?? []);
  const whereabouts = board.crew.map(
    ({ callSign, taken, seat, room }) =>
      `${callSign} ${taken ? 'is taken' : (setting?.standingOf(seat) ?? `is in the ${room}`)}`,
  );
  return [
    `You are ${view.callSign}, in the ${view.room.name} at ${board.site.name}. EMF ${emfOf(view)} of 5. The crew feels ${view.mood}.`,
    `${whereabouts.join('. ')}.`,
    setting?.text ?? `Evidence: ${evidence.join(', ') || 'none yet'}.`,
  ];
}
