import {
  type ArchiveRecord,
  type EvidenceRecord,
  fullTruthId,
  type MemoryRecord,
  type ResultRecord,
} from '../archive/records.js';
import { identityOf } from '../game/crew/roster.js';
import type { Evidence } from '../game/events.js';
import type { Pack } from '../game/pack.js';
import { boardFor } from '../game/view/board.js';
import { writeReport } from '../text/report.js';
import { type LiveHunt, NOBODY } from './live-hunt.js';
import type { OwedRecord } from './stores/store.js';

type Unkeyed<Entry> = Omit<Entry, 'guildId' | 'huntId' | 'sequence' | 'openedAt'>;
type Draft = Unkeyed<EvidenceRecord> | Unkeyed<ResultRecord> | Unkeyed<MemoryRecord>;

function findingOf(evidence: Evidence): Pick<EvidenceRecord, 'finding' | 'details'> {
  if ('celsius' in evidence) return { finding: evidence.finding, details: { celsius: evidence.celsius } };
  if (!('question' in evidence)) return { finding: evidence.form, details: {} };
  const { question, word, category } = evidence;
  return { finding: word, details: { question, ...(category && { category }) } };
}

function evidenceRecord(evidence: Evidence): Unkeyed<EvidenceRecord> {
  const { at, seat, room, tool } = evidence;
  return { kind: 'evidence', at, callSign: identityOf(seat).callSign, room, tool, ...findingOf(evidence) };
}

/** Nothing for a hunt that is still going, or a lobby that never began. */
function resultRecord(live: LiveHunt, pack: Pack, log: Evidence[]): Unkeyed<ResultRecord> | undefined {
  const { hunt } = live;
  const board = boardFor(hunt, pack);
  if (board.phase.status !== 'ended' || !board.phase.debrief) return undefined;
  const { ending, debrief } = board.phase;
  // Whoever set out on a daily hunt has had their try, even if they left.
  const counted = hunt.players.filter(
    ({ attendance, taken, bag }) => attendance === 'present' || taken || (hunt.settings.daily && bag.length > 0),
  );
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
    namedId: hunt.phase.status === 'ended' ? hunt.phase.name : undefined,
    truthId: hunt.inquiry?.solved ? fullTruthId(hunt.inquiry.case, hunt.inquiry.truth) : undefined,
    difficulty: hunt.settings.difficulty,
    mode: hunt.lockdown ? 'lockdown' : 'hunt',
    daily: hunt.settings.daily,
    dev: hunt.settings.dev,
    ending,
    won: debrief.won,
    score: debrief.score.total,
    players: live.seats.flatMap(({ memberId }, seat) => {
      const player = counted.find((candidate) => candidate.seat === seat);
      return player && memberId !== NOBODY
        ? [{ memberId, callSign: identityOf(seat).callSign, role: player.role, survived: !player.taken }]
        : [];
    }),
    report: {
      title: `${board.site.name} ${live.id}`,
      author: identityOf(hunt.host).callSign,
      text: writeReport({ huntId: live.id, board, ending, debrief, evidence: log }),
    },
  };
}

/** Numbers the records that a change owes the archive. `earlierLog` is given when the change ends the hunt. */
export function oweRecords(
  { lessons = [], ...live }: LiveHunt,
  pack: Pack,
  evidence: Evidence[],
  earlierLog?: Evidence[],
): { live: LiveHunt; owed: OwedRecord[] } {
  const result = earlierLog && resultRecord(live, pack, [...earlierLog, ...evidence]);
  // A dev hunt is staged, so it teaches nothing.
  const memories = live.hunt.settings.dev ? [] : lessons.map((memory): Draft => ({ kind: 'memory', memory }));
  const drafts: Draft[] = [...evidence.map(evidenceRecord), ...memories, ...(result ? [result] : [])];
  if (drafts.length === 0) return { live, owed: [] };
  const owed = drafts.map((draft, index) => {
    const sequence = live.sequence + index;
    const record: ArchiveRecord = {
      ...draft,
      guildId: live.guildId,
      huntId: live.id,
      sequence,
      openedAt: live.openedAt,
    };
    return { id: `${live.id}:${sequence}`, json: JSON.stringify(record) };
  });
  const unpostedReport = result?.report.text ?? live.unpostedReport;
  return { live: { ...live, sequence: live.sequence + owed.length, unpostedReport }, owed };
}
