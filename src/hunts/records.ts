import {
  type ArchiveRecord,
  fullTruthId,
  type NemesisDeed,
  type PlayerResult,
  type ResultRecord,
} from '../archive/records.js';
import { type BoardView, type Evidence, type Pack, playerAt } from '../engine/index.js';
import { identityOf } from '../features/crew/roster.js';
import { member, postOf } from '../features/crew/state.js';
import { writeReport } from '../features/debrief/report.js';
import type { Debrief } from '../features/debrief/rules.js';
import { game } from '../features/index.js';
import { nemesisName } from '../features/nemesis/display.js';
import { BOUNTY } from '../features/nemesis/state.js';
import { textFor } from '../text/messages.js';
import { type Participant, participants } from './attendance.js';
import type { LiveHunt } from './live-hunt.js';
import type { OwedRecord } from './stores/store.js';

type Unkeyed<Entry> = Entry extends unknown ? Omit<Entry, 'guildId' | 'huntId' | 'sequence' | 'openedAt'> : never;
type Draft = Unkeyed<ArchiveRecord>;

function evidenceRecord({ seat, ...entry }: Evidence): Draft {
  return { kind: 'evidence', callSign: identityOf(seat).callSign, ...entry };
}

function nemesisDeed({ locale }: LiveHunt, board: BoardView, debrief: Debrief): NemesisDeed | undefined {
  const [outcome, id] = [debrief.nemesis?.outcome, board.nemesis?.waiting?.id];
  if (outcome === 'rose') return { outcome, name: nemesisName({ board, t: textFor(locale) }, debrief) };
  if (!outcome || outcome === 'late' || id === undefined) return undefined;
  return outcome === 'sent' ? { outcome, id, bounty: BOUNTY } : { outcome, id };
}

function playerResult({ hunt }: LiveHunt, pack: Pack, board: BoardView, one: Participant): PlayerResult {
  const { seat, memberId, departure, setOutAt } = one;
  const player = playerAt(hunt, seat);
  const post = postOf.first(game.stage(hunt, pack), player);
  const who = { memberId, callSign: identityOf(seat).callSign, role: member(player).role };
  const own = { ...who, survived: !player.taken && !departure, ...(post && { post }), departure, setOutAt };
  // The taken have played their part, and a host cannot take someone's one try from them by removing them.
  const shares = !departure || player.taken || (departure === 'removed' && hunt.settings.daily !== undefined);
  if (!shares) return { ...own, won: false, score: 0, points: 0 };
  const { earnings } = game.view(hunt, seat, pack, board);
  if (!earnings) return own;
  const { won, score, outing } = earnings;
  return { ...own, won, score, points: outing ? score : 0, facts: outing?.facts };
}

function tryRecords({ hunt: { settings }, seats, openedAt }: LiveHunt, arrivals: Participant[]): Draft[] {
  const { daily, dev } = settings;
  if (daily === undefined || dev) return [];
  return arrivals.map(({ seat, memberId }) => ({
    kind: 'try',
    daily,
    memberId,
    setOutAt: seats[seat]?.setOutAt ?? openedAt,
  }));
}

/** Nothing for a hunt that is still going, or a lobby that never began. */
function resultRecord(live: LiveHunt, pack: Pack, log: Evidence[]): Unkeyed<ResultRecord> | undefined {
  const { hunt } = live;
  const board = game.board(hunt, pack);
  if (board.phase.status !== 'ended' || !board.phase.debrief) return undefined;
  const { ending, debrief } = board.phase;
  return {
    kind: 'result',
    channelId: live.channelId,
    endedAt: live.endedAt ?? live.openedAt,
    durationMs: debrief.durationMs,
    site: board.site.name,
    ghost: debrief.ghost.name,
    named: debrief.named,
    truth: debrief.case?.truth,
    siteId: hunt.site,
    ghostId: debrief.ghost.id,
    namedId: debrief.namedId,
    truthId: debrief.case?.truthId && fullTruthId(debrief.case.id, debrief.case.truthId),
    difficulty: hunt.settings.difficulty,
    mode: board.mode,
    daily: hunt.settings.daily,
    forFun: board.daily?.forFun,
    dev: hunt.settings.dev,
    veiled: board.veil !== undefined,
    twist: board.twist?.id,
    caseId: debrief.case?.id,
    events: debrief.events?.join(' ') || undefined,
    nemesis: nemesisDeed(live, board, debrief),
    ending,
    won: debrief.won,
    score: debrief.score.total,
    players: participants(live).map((one) => playerResult(live, pack, board, one)),
    report: {
      title: `${board.site.name} ${live.id}`,
      author: identityOf(hunt.host).callSign,
      text: writeReport({ board, hooks: game.hooksFor(board), t: textFor(live.locale) }, live.id, ending, debrief, log),
    },
  };
}

/** Numbers the records that a change owes the archive. `earlierLog` is given when the change ends the hunt. */
export function oweRecords(
  { lessons = [], ...live }: LiveHunt,
  pack: Pack,
  evidence: Evidence[],
  earlierLog?: Evidence[],
  arrivals: Participant[] = [],
): { live: LiveHunt; owed: OwedRecord[] } {
  const result = earlierLog && resultRecord(live, pack, [...earlierLog, ...evidence]);
  // A dev hunt is staged, so it teaches nothing.
  const memories = live.hunt.settings.dev ? [] : lessons.map((memory): Draft => ({ kind: 'memory', memory }));
  const drafts: Draft[] = [
    ...tryRecords(live, arrivals),
    ...evidence.map(evidenceRecord),
    ...memories,
    ...(result ? [result] : []),
  ];
  if (drafts.length === 0) return { live, owed: [] };
  const { guildId, id: huntId, openedAt } = live;
  const owed = drafts.map((draft, index) => {
    const sequence = live.sequence + index;
    const record: ArchiveRecord = { ...draft, guildId, huntId, sequence, openedAt };
    return { id: `${live.id}:${sequence}`, json: JSON.stringify(record) };
  });
  const unpostedReport = result?.report.text ?? live.unpostedReport;
  return { live: { ...live, sequence: live.sequence + owed.length, unpostedReport }, owed };
}
