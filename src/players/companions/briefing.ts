import type { PlayerView } from '../../engine/view.js';
import { RATTLED_AT } from '../../features/companions/rules.js';
import { identityOf } from '../../features/crew/roster.js';
import type { Companion } from '../../features/crew/state.js';
import { BRIEFING } from '../../text/briefing.js';
import { best } from '../player.js';
import { crewmates, trustIn } from './company.js';
import type { Recollection } from './recollection.js';
import { assess } from './threat.js';

function resources({ board, bag }: PlayerView): string {
  const kit = bag.filter(({ item }) => ['camera', 'thermal', 'salt', 'incense', 'keepsake'].includes(item));
  return BRIEFING.resources(
    board.journal.film ?? 0,
    kit.map(({ item }) => item),
  );
}

function strategist(view: PlayerView): string[] {
  const { round, endsAt, now, journal, crew, phase } = view.board;
  const wanted =
    view.wordsToDrawOut > 0 ? 'words' : !journal.temperature ? 'thermal' : !journal.form ? 'photo' : 'name';
  return [
    BRIEFING.round(round, endsAt - now, phase.status === 'investigation' ? wanted : 'sending'),
    BRIEFING.failures({
      silences: (journal.asked ?? 0) - (journal.answered ?? 0),
      emptyPhotos: Math.max(0, (journal.photos ?? 0) - Number(journal.form !== undefined)),
      lost: crew.filter(({ taken }) => taken).map(({ callSign }) => callSign),
    }),
    resources(view),
  ];
}

function mediator(view: PlayerView): string[] {
  const { crew, team } = view.board;
  const living = crew.filter(({ taken }) => !taken);
  const strained = best(living, ({ stress }) => stress);
  const quarrel = team.bonds.find(({ quarrelling }) => quarrelling);
  return [
    BRIEFING.dynamics(team.cohesion, new Set(living.map(({ room }) => room)).size),
    BRIEFING.stress(strained, (strained?.stress ?? 0) >= RATTLED_AT),
    BRIEFING.relationships(
      crewmates(view).map(({ seat, callSign }) => ({ callSign, trust: trustIn(view, seat) })),
      quarrel?.seats.map((seat) => identityOf(seat).callSign),
    ),
  ];
}

/** What the Survivor asks its memory. */
export function situationOf({ board, room, sending }: PlayerView): string {
  return BRIEFING.situation(board.site.name, room.name, sending !== undefined);
}

export interface Reminiscence {
  recollection: Recollection;
  situation: string;
  /** How many of the recalled memories to quote. */
  quoted: number;
}

function survivor(view: PlayerView, memory: Reminiscence | undefined): string[] {
  const recalled = memory?.recollection.recall(memory.situation).slice(0, memory.quoted) ?? [];
  return [
    BRIEFING.threat(assess(view, memory?.recollection.episodes ?? [])),
    ...recalled.map(({ text }) => BRIEFING.memory(text)),
    ...(memory ? [BRIEFING.odds(memory.recollection.odds)] : []),
    resources(view),
  ];
}

/** A few plain lines, never none. They name players by call sign alone. */
export function briefingOf(companion: Companion, view: PlayerView, memory?: Reminiscence): string[] {
  return companion === 'survivor'
    ? survivor(view, memory)
    : companion === 'mediator'
      ? mediator(view)
      : strategist(view);
}
