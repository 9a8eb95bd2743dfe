import type { BoardView, Evidence, Seat } from '../engine/index.js';
import { identityOf } from '../features/crew/roster.js';
import { ORDINARY } from '../features/crew/state.js';
import { game } from '../features/index.js';
import { describeEntry } from '../features/journal/findings.js';
import type { HuntListener } from '../hunts/hunts.js';
import type { Snapshot } from '../hunts/snapshot.js';
import { facts, sealed } from '../players/hooks.js';
import { clockTime } from '../text/format.js';
import { textFor } from '../text/messages.js';

const t = textFor();

const THREATS = { warning: 'A warning: it is coming.', stalk: 'The stalk begins.', calm: 'It is quiet again.' };

const callSign = (seat: Seat): string => identityOf(seat).callSign;

/** Everything that is true of a board and worth a line. A line is written when it becomes true. */
function factsOf(board: BoardView): string[] {
  const { site, settings, mode, crew, phase, threat, ballot, stagnantAt } = board;
  const context = { board, hooks: game.hooksFor(board) };
  const roles = crew.map(
    ({ callSign, companion, role }) => `${callSign} the ${t(companion ? `companion-${companion}` : `role-${role}`)}`,
  );
  const modeName = mode === ORDINARY.id ? '' : ` ${t.nameOf('mode', mode)}`;
  const shutIn = phase.status === 'ended' && sealed.first(context);
  return [
    `${site.name}, ${t(`difficulty-${settings.difficulty}`)}${modeName}: ${t.allOf(roles)}.`,
    ...crew.map((member) => member.taken && !shutIn && `${member.callSign} is taken.`),
    ...facts.each(context).flat(),
    ...ballot.votes.map(({ seat, ghost }) => `${callSign(seat)} votes for the ${ghost}.`),
    phase.status === 'sending' && `The sending begins, for the ${phase.name}.`,
    phase.status === 'sending' &&
      phase.carrier !== undefined &&
      `${callSign(phase.carrier)} has the ${phase.keepsake}.`,
    phase.status === 'sending' && phase.said > 0 && `The name is said: ${phase.said} of ${phase.sayings}.`,
    threat !== 'calm' && THREATS[threat],
    stagnantAt !== undefined && 'The trail is going cold.',
  ].filter((fact) => typeof fact === 'string');
}

/** Writes down a hunt as the whole crew saw it. */
export class Transcript implements HuntListener {
  readonly #entries: { at: number; text: string }[] = [];
  #beganAt: number | undefined;
  #last: { facts: string[]; threat: BoardView['threat']; remarks: string[] } = {
    facts: [],
    threat: 'calm',
    remarks: [],
  };

  changed({ board }: Snapshot): void {
    if (board.phase.status === 'lobby') return;
    this.#beganAt ??= board.now;
    const at = board.now - this.#beganAt;
    const current = factsOf(board);
    const remarks = board.team.radio.map((remark) => `${remark.at} ${remark.seat}`);
    const calmed = board.threat === 'calm' && this.#last.threat !== 'calm' && board.phase.status !== 'ended';
    const lines = [
      ...(calmed ? [THREATS.calm] : []),
      ...current.filter((fact) => !this.#last.facts.includes(fact)),
      ...board.team.radio
        .filter((_, index) => !this.#last.remarks.includes(remarks[index] ?? ''))
        .map((remark) => `${remark.callSign}: ${remark.text}`),
    ];
    this.#entries.push(...lines.map((text) => ({ at, text })));
    this.#last = { facts: current, threat: board.threat, remarks };
  }

  lines(evidence: Evidence[]): string[] {
    const findings = evidence.map((entry) => ({
      at: entry.at,
      text: `${callSign(entry.seat)} ${describeEntry({ t, hooks: game.hooks }, entry, '.transcript')} in the ${entry.room}.`,
    }));
    return [...findings, ...this.#entries]
      .sort((one, other) => one.at - other.at)
      .map(({ at, text }) => `${clockTime(at).padStart(5)}  ${text}`);
  }
}
