import type { Handler } from '../../../engine/index.js';
import { facts, figures, leftInside, sealed } from '../../../players/hooks.js';
import { textFor } from '../../../text/messages.js';
import { identityOf } from '../../crew/roster.js';
import { describePlan, escapeTactics } from './tactics/escape.js';
import { exitTactics } from './tactics/exits.js';

export const lockdownTactics: Handler[] = [
  ...exitTactics,
  ...escapeTactics,
  sealed.add(() => true),
  leftInside.add(
    ({ board: { phase, lockdown } }) =>
      phase.status === 'ended' && (lockdown?.getaway !== undefined || phase.ending !== 'everyone-taken'),
  ),
  figures.add(({ board: { crew, lockdown } }) => {
    const survivors = crew.filter(({ taken }) => !taken).length;
    const exit = lockdown?.getaway?.out ? lockdown.getaway.exit : undefined;
    return [
      { group: 'lockdown', key: 'survivors', title: 'How many got out', value: survivors },
      { group: 'lockdown', key: 'exits', title: 'Exits used', value: exit },
    ];
  }),
  facts.add(({ board: { phase, lockdown } }) => {
    const debate = phase.status === 'escape' ? phase : undefined;
    return [
      ...(lockdown?.exits ?? []).flatMap(({ exit, parts, ready }) => [
        ...parts.map(({ item, room }) => !room && `The ${textFor().nameOf('item', item).toLowerCase()} is found.`),
        ready && `The ${textFor().nameOf('exit', exit).toLowerCase()} is ready.`,
      ]),
      debate && 'It has gone, and one exit is free.',
      ...(debate?.volunteers ?? []).map((seat) => `${identityOf(seat).callSign} offers to stay.`),
      debate?.plan && `The vote goes to ${describePlan(debate.plan)}.`,
      ...(lockdown?.lastWords ?? []).map(({ callSign, text }) => `${callSign}'s last words: “${text}”`),
    ];
  }),
];
