import { type AutocompleteInteraction, type Guild, time } from 'discord.js';
import { utcDay } from '../../archive/days.js';
import type { ArchivedHunt } from '../../archive/hunts.js';
import type { EvidenceRecord, PlayerResult } from '../../archive/records.js';
import type { HuntSummary } from '../../archive/search.js';
import { identityOf } from '../../features/crew/roster.js';
import { game } from '../../features/index.js';
import { describeEntry, withoutSecrets } from '../../features/journal/findings.js';
import { deliverOwed } from '../../hunts/outbox.js';
import type { Snapshot } from '../../hunts/snapshot.js';
import { ARCHIVE_PATIENCE_MS } from '../../servers/servers.js';
import { orNothing } from '../../system/or-nothing.js';
import { channelLink, clockTime, md, mention, raw, shorten, splitLines } from '../../text/format.js';
import type { Text } from '../../text/messages.js';
import type { Choice } from '../interactions/command.js';
import type { Context } from '../interactions/context.js';
import type { Services } from '../interactions/services.js';
import { button, COLOURS, type Layout, type Part } from '../panel/layout.js';
import { logStop } from './deeds.js';
import { pageOf, pager } from './paging.js';
import { readArchive } from './read-archive.js';

const ENTRIES_A_PAGE = 10;
/** Leaves room for the heading and the crew. */
const REPORT_PAGE_CHARACTERS = 3400;
const HUNT_ID = /^[\w-]{1,32}$/;

interface HuntRequest {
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

export const unknownHunt = (t: Text, typed: string): string => t('admin-hunt.unknown', { typed: shorten(typed, 40) });

/** Today's daily hunt keeps its secret even from an admin who is only looking for another. */
export function archivedChoice(
  t: Text,
  { huntId, endedAt, site, ghost, ending, daily, dev }: HuntSummary,
  today: string,
): Choice {
  const facts = [utcDay(endedAt), huntId, site, daily !== today && ghost, t.nameOf('ending', ending)];
  const tags = [daily && t.plain('admin-choice-daily'), dev && t.plain('admin-choice-dev')];
  return { name: shorten([...facts, ...tags].filter(Boolean).join(' · '), 100), value: huntId };
}

export function liveChoice(t: Text, guild: Guild, { key: { huntId }, chat, board }: Snapshot): Choice {
  const channel = guild.channels.cache.get(chat.channelId)?.name ?? t.plain('admin-choice-live.unnamed');
  return {
    name: shorten(t.plain('admin-choice-live', { huntId, site: board.site.name, channel }), 100),
    value: huntId,
  };
}

/** Live hunts come first, and are offered even while the archive is down. */
export async function suggestHunts(
  { guild, options }: AutocompleteInteraction<'cached'>,
  services: Services,
  t: Text,
): Promise<Choice[]> {
  const typed = options.getFocused();
  const words = typed.toLowerCase().split(/\s+/);
  const live = services.hunts
    .onServer(guild.id)
    .filter(({ ended }) => !ended)
    .map((hunt) => liveChoice(t, guild, hunt))
    .filter(({ name }) => words.every((word) => name.toLowerCase().includes(word)));
  const found = await orNothing(services, 2 * ARCHIVE_PATIENCE_MS, () => services.archive.searchHunts(guild.id, typed));
  const today = utcDay(services.clock.now());
  return [...live, ...(found ?? []).map((hunt) => archivedChoice(t, hunt, today))];
}

function crewLine(t: Text, players: Pick<PlayerResult, 'callSign' | 'memberId' | 'post' | 'departure'>[]): string {
  const named = players.map(({ callSign, memberId, post, departure }) => {
    const notes = [post && t.nameOf('post', post), departure && t.plain(`departure-${departure}`)].filter(Boolean);
    return md`${callSign} ${mention(memberId)}${notes.length > 0 ? raw(md` (${notes.join(', ')})`) : ''}`;
  });
  return named.join(' · ');
}

type LogEntry = Pick<EvidenceRecord, 'at' | 'callSign' | 'room' | 'tool' | 'finding' | 'details'>;

function evidenceLine(t: Text, entry: LogEntry): string {
  const wording = { hooks: game.hooks, t };
  const context = [md`${entry.callSign}`, md`${entry.room}`, describeEntry(wording, entry, '.context')].filter(Boolean);
  return md`\`${clockTime(entry.at)}\` ${raw(describeEntry(wording, entry, '.log'))}\n-# ${raw(context.join(' · '))}`;
}

function logParts(t: Text, entries: LogEntry[], { huntId, page = 1 }: HuntRequest): Part[] {
  const { rows, ...paging } = pageOf(entries, page, ENTRIES_A_PAGE);
  return [
    `### ${t('admin-hunt.log')}`,
    rows.map((entry) => evidenceLine(t, entry)).join('\n') || t('admin-hunt.no-evidence'),
    ...pager(t, paging, (to) => `admin:hunt:${huntId}:log:${to}`),
  ];
}

/** It leaves out each word's category, which would tell an admin who is playing whether the ghost is a liar. */
export async function liveEvidence({ hunts }: Services, { key }: Snapshot): Promise<LogEntry[]> {
  const log = await hunts.readLog(key);
  return log.map(({ seat, ...entry }) => withoutSecrets(game, { ...entry, callSign: identityOf(seat).callSign }));
}

function liveScreen(
  t: Text,
  { board, chat, phase, played }: Snapshot,
  entries: LogEntry[],
  request: HuntRequest,
): Layout {
  const { huntId } = request;
  const crew = board.crew.flatMap(({ seat, callSign }) => {
    const memberId = chat.seats[seat]?.memberId;
    return memberId ? { callSign, memberId } : [];
  });
  const gone = played.flatMap((one) => (one.departure ? { ...one, callSign: identityOf(one.seat).callSign } : []));
  const stop = button(`admin:stop:${huntId}`, t.plain('admin-hunt.stop'), { style: 'danger' });
  return {
    accent: COLOURS.phosphor,
    spoiler: board.settings.daily !== undefined,
    parts: [
      t('admin-hunt', { huntId }),
      t(phase === 'lobby' ? 'admin-hunt.lobby' : 'admin-hunt.under-way', { channel: channelLink(chat.channelId) }),
      md`${board.site.name} · ${t.plain(`difficulty-${board.settings.difficulty}`)}`,
      crewLine(t, [...crew, ...gone]),
      ...logParts(t, entries, request),
      [button(`admin:hunt:${huntId}`, t.plain('admin-hunt.refresh')), stop],
    ],
  };
}

function archivedScreen(
  t: Text,
  { result, evidence, off }: ArchivedHunt & { off: boolean },
  request: HuntRequest,
  today: string,
): Layout {
  const { huntId, side, page = 1 } = request;
  const [title, log] = [t('admin-hunt', { huntId }), logParts(t, evidence, request)];
  const erase = button(`admin:ask-delete:${huntId}`, t.plain('admin-hunt.delete'));
  if (!result) return { parts: [title, t('admin-hunt.no-report'), ...log, [erase]] };
  const { rows, ...paging } = pageOf(splitLines(result.report.text, REPORT_PAGE_CHARACTERS), page, 1);
  const other = side === 'log' ? 'report' : 'log';
  const when = raw(time(Math.floor(result.endedAt / 1000), 'f'));
  return {
    accent: COLOURS.dim,
    spoiler: result.daily === today,
    parts: [
      title,
      t('admin-hunt.ended', { when, channel: channelLink(result.channelId) }),
      crewLine(t, result.players),
      off && t('admin-hunt.off'),
      ...(side === 'log' ? log : [...rows, ...pager(t, paging, (to) => `admin:hunt:${huntId}:report:${to}`)]),
      [button(`admin:hunt:${huntId}:${other}`, t.plain(`admin-hunt.${other}`), { style: 'primary' }), erase],
      [
        !result.dev &&
          button(`admin:strike-hunt:${huntId}:${Number(!off)}`, t.plain(off ? 'admin-strike.undo' : 'admin-strike')),
      ],
    ],
  };
}

export async function showHunt(context: Context, request: HuntRequest): Promise<void> {
  const { call, answer, services } = context;
  const { guildId } = call;
  const { huntId } = request;
  const snapshot = await services.hunts.find({ guildId, huntId });
  if (snapshot && !snapshot.ended)
    return answer.show(liveScreen(answer.t, snapshot, await liveEvidence(services, snapshot), request));
  return readArchive(
    context,
    async () => {
      // It has only just ended, so its result may still be on the way.
      if (snapshot) await deliverOwed(services, guildId);
      const hunt = await services.archive.hunt(guildId, huntId);
      return hunt && { ...hunt, off: await services.archive.strikes.has(guildId, 'hunt', huntId) };
    },
    (hunt) =>
      hunt
        ? answer.show(archivedScreen(answer.t, hunt, request, utcDay(services.clock.now())))
        : answer.tell(unknownHunt(answer.t, huntId)),
  );
}

export async function stopHunt(context: Context, huntId: string): Promise<void> {
  const { call, answer, services } = context;
  const result = await services.hunts.halt({ guildId: call.guildId, huntId }, 'stopped');
  if (result.kind === 'unavailable') return answer.tell(answer.t('trouble-unavailable'));
  if (result.kind === 'gone' || result.refusal) return answer.tell(answer.t('trouble-hunt-gone'));
  await logStop(context, result.snapshot);
  const { phase } = result.snapshot.board;
  const reported = phase.status === 'ended' && phase.debrief !== undefined;
  const report = button(`admin:hunt:${huntId}`, answer.t.plain('admin-hunt.report'));
  return answer.show({ parts: [answer.t('done-stopped'), [reported && report]] });
}
