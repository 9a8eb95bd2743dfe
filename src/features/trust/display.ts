import type { Account } from '../../discord/panel/canvas.js';
import type { Handler } from '../../engine/index.js';
import type { Text } from '../../text/messages.js';
import { crewLines } from '../crew/display.js';
import { identityOf } from '../crew/roster.js';
import { notesLines } from '../journal/display.js';

export function cohesionInWords(t: Text, cohesion: number): string {
  if (cohesion >= 0.55) return t(cohesion >= 0.75 ? 'cohesion-close' : 'cohesion-warming');
  return t(cohesion >= 0.45 ? 'cohesion-strangers' : 'cohesion-fraying');
}

function cohesionLine({ t, board }: Account): string | undefined {
  const { cohesion } = board.team;
  if (cohesion === undefined) return undefined;
  return t('cohesion', { words: cohesionInWords(t, cohesion), value: cohesion.toFixed(2) });
}

function bondLines({ t, board }: Account): string[] {
  return board.team.bonds.map(({ seats: [one, other], trust, history }) => {
    const last = history.at(-1);
    const pair = { one: identityOf(one).callSign, other: identityOf(other).callSign };
    const line = t('bond', { ...pair, trust: trust.toFixed(2) });
    return last ? `${line}, ${t(`bond-${last.change}`, { over: last.over })}` : line;
  });
}

export const trustDisplay: Handler[] = [
  crewLines.add((canvas) => [cohesionLine(canvas) && `-# ${cohesionLine(canvas)}`]),
  notesLines.add((canvas) => [cohesionLine(canvas), ...bondLines(canvas)], -1),
];
