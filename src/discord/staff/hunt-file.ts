import type { AutocompleteInteraction } from 'discord.js';
import { utcDay } from '../../archive/days.js';
import type { ArchivedHunt } from '../../archive/hunts.js';
import { identityOf } from '../../game/crew/roster.js';
import { deliverOwed } from '../../hunts/outbox.js';
import type { Snapshot } from '../../hunts/snapshot.js';
import { ARCHIVE_PATIENCE_MS } from '../../servers/servers.js';
import { orNothing } from '../../system/or-nothing.js';
import { HUNT_FILE, type LogEntry } from '../../text/admin.js';
import { splitLines } from '../../text/format.js';
import type { Suggestion } from '../interactions/command.js';
import type { Services } from '../interactions/services.js';
import { button, COLOURS, type Control, type Layout, type Part } from '../panel/layout.js';
import { pageOf, pager, type Visit, withRecords } from './desk.js';

const ENTRIES_A_PAGE = 10;
/** Leaves room for the heading and the crew. */
const REPORT_PAGE_CHARACTERS = 3400;
const HUNT_ID = /^[\w-]{1,32}$/;

export interface FileRequest {
  huntId: string;
  side?: string;
  page?: number;
}

/** A suggestion sends the id alone, and a member may copy it from a report with the word before it. */
export function huntIdIn(typed: string): string | undefined {
  const huntId = typed
    .trim()
    .toLowerCase()
    .replace(/^hunt\s+/, '');
  return HUNT_ID.test(huntId) ? huntId : undefined;
}

/** Live hunts come first, and are offered even while the archive is down. */
export async function suggestHunts(
  { guild, options }: AutocompleteInteraction<'cached'>,
  services: Services,
): Promise<Suggestion[]> {
  const typed = options.getFocused();
  const words = typed.toLowerCase().split(/\s+/);
  const live = services.hunts
    .onServer(guild.id)
    .filter(({ ended }) => !ended)
    .map((snapshot) => ({
      name: HUNT_FILE.liveChoice(snapshot, guild.channels.cache.get(snapshot.chat.channelId)?.name),
      value: snapshot.key.huntId,
    }))
    .filter(({ name }) => words.every((word) => name.toLowerCase().includes(word)));
  const filed = await orNothing(services, 2 * ARCHIVE_PATIENCE_MS, () => services.archive.searchHunts(guild.id, typed));
  const today = utcDay(services.clock.now());
  return [
    ...live,
    ...(filed ?? []).map((hunt) => ({ name: HUNT_FILE.choice(hunt, utcDay(hunt.endedAt), today), value: hunt.huntId })),
  ];
}

function logParts(entries: LogEntry[], { huntId, page = 1 }: FileRequest): Part[] {
  const { rows, ...paging } = pageOf(entries, page, ENTRIES_A_PAGE);
  return [
    `### ${HUNT_FILE.log}`,
    rows.map(HUNT_FILE.entry).join('\n') || HUNT_FILE.noEvidence,
    ...pager(paging, (to) => `admin:hunt:${huntId}:log:${to}`),
  ];
}

/** It leaves out each word's category, which would tell an admin who is playing whether the ghost is a liar. */
export async function liveEvidence({ hunts }: Services, { key }: Snapshot): Promise<LogEntry[]> {
  return (await hunts.readLog(key)).map(({ seat, ...entry }) => {
    const { at, room, tool } = entry;
    const common = { at, room, tool, callSign: identityOf(seat).callSign };
    if (entry.tool === 'spirit-box') return { ...common, question: entry.question, finding: entry.word };
    return entry.tool === 'camera'
      ? { ...common, finding: entry.form }
      : { ...common, finding: entry.finding, celsius: entry.celsius };
  });
}

function liveScreen(snapshot: Snapshot, entries: LogEntry[], request: FileRequest): Layout {
  const { huntId } = request;
  const crew = snapshot.board.crew.flatMap(({ seat, callSign }) => {
    const memberId = snapshot.chat.seats[seat]?.memberId;
    return memberId ? { callSign, memberId } : [];
  });
  return {
    accent: COLOURS.phosphor,
    spoiler: snapshot.board.settings.daily !== undefined,
    parts: [
      HUNT_FILE.title(huntId),
      HUNT_FILE.live(snapshot),
      HUNT_FILE.crew(crew),
      ...logParts(entries, request),
      [
        button(`admin:hunt:${huntId}`, HUNT_FILE.refresh),
        button(`admin:stop:${huntId}`, HUNT_FILE.stop, { style: 'danger' }),
      ],
    ],
  };
}

function filedScreen({ result, evidence }: ArchivedHunt, request: FileRequest, today: string): Layout {
  const { huntId, side, page = 1 } = request;
  const flip = (to: 'log' | 'report'): Control =>
    button(`admin:hunt:${huntId}:${to}`, HUNT_FILE[to], { style: 'primary' });
  const erase = button(`admin:ask-delete:${huntId}`, HUNT_FILE.delete);
  if (!result) return { parts: [HUNT_FILE.title(huntId), HUNT_FILE.unfiled, ...logParts(evidence, request), [erase]] };
  const { rows, ...paging } = pageOf(splitLines(result.report.text, REPORT_PAGE_CHARACTERS), page, 1);
  const body: Part[] =
    side === 'log'
      ? [...logParts(evidence, request), [flip('report'), erase]]
      : [...rows, ...pager(paging, (to) => `admin:hunt:${huntId}:report:${to}`), [flip('log'), erase]];
  return {
    accent: COLOURS.dim,
    spoiler: result.daily === today,
    parts: [
      HUNT_FILE.title(huntId),
      HUNT_FILE.ended(result.endedAt, result.channelId),
      HUNT_FILE.crew(result.players),
      ...body,
    ],
  };
}

export async function showHunt(visit: Visit, request: FileRequest): Promise<void> {
  const { call, answer, services } = visit;
  const { guildId } = call;
  const { huntId } = request;
  const snapshot = await services.hunts.find({ guildId, huntId });
  if (snapshot && !snapshot.ended)
    return answer.show(liveScreen(snapshot, await liveEvidence(services, snapshot), request));
  return withRecords(
    visit,
    async () => {
      // It has only just ended, so its result may still be on the way.
      if (snapshot) await deliverOwed(services, guildId);
      return services.archive.hunt(guildId, huntId);
    },
    (hunt) =>
      hunt
        ? answer.show(filedScreen(hunt, request, utcDay(services.clock.now())))
        : answer.tell(HUNT_FILE.unknown(huntId)),
  );
}

export async function stopHunt({ call, answer, services }: Visit, huntId: string): Promise<void> {
  const result = await services.hunts.halt({ guildId: call.guildId, huntId }, 'stopped');
  if (result.kind === 'unavailable') return answer.tell(answer.t('trouble-unavailable'));
  if (result.kind === 'gone' || result.refusal) return answer.tell(answer.t('trouble-hunt-gone'));
  const { phase } = result.snapshot.board;
  const reported = phase.status === 'ended' && phase.debrief !== undefined;
  return answer.show({
    parts: [answer.t('done-stopped'), [reported && button(`admin:hunt:${huntId}`, HUNT_FILE.report)]],
  });
}
