import { type Period, utcDay } from '../../archive/days.js';
import { flatEvidence } from '../../archive/export.js';
import { type ExportPart, JSON_ARRAY, OversizeRowError, PartWriter } from '../../archive/export-parts.js';
import { identityOf } from '../../features/crew/roster.js';
import { deliverOwed } from '../../hunts/outbox.js';
import type { Snapshot } from '../../hunts/snapshot.js';
import { parseHouseRules } from '../../servers/house-rules.js';
import { isRefusal } from '../connection/replies.js';
import { withFiles } from '../delivery/outgoing.js';
import type { Context } from '../interactions/context.js';
import { bodyOf, COLOURS, card } from '../panel/layout.js';
import { liveEvidence } from './hunt-details.js';
import { describePeriod } from './periods.js';

const FILES_A_MESSAGE = 10;
/** Far under Discord's limit, since sending a part copies it several times over while every press waits. */
const MOST_BYTES = 1024 * 1024;
/** A token lasts 15 minutes, and must still be good for saying that the export is incomplete. */
const LAST_PART_BY_MS = 12 * 60_000;

/** By server and member. Each export holds a few parts in memory, so nobody gets two at once. */
const underWay = new Set<string>();

type Parts = (maxBytes: number) => AsyncIterable<ExportPart>;

async function* inMessages(parts: AsyncIterable<ExportPart>, maxBytes: number): AsyncGenerator<ExportPart[]> {
  let files: ExportPart[] = [];
  for await (const part of parts) {
    const bytes = files.reduce((sum, { data }) => sum + data.length, part.data.length);
    if (files.length === FILES_A_MESSAGE || (files.length > 0 && bytes > maxBytes)) {
      yield files;
      files = [];
    }
    files.push(part);
  }
  if (files.length > 0) yield files;
}

/** Sends each message before reading the next, so a large export is never held whole. Gives what to say last. */
async function sendParts({ call, answer, services }: Context, title: string, parts: Parts): Promise<string | false> {
  const maxBytes = Math.min(MOST_BYTES, call.attachmentSizeLimit || MOST_BYTES);
  const startedAt = services.clock.steady();
  const sent = { messages: 0, files: 0 };
  let read = false;
  try {
    await deliverOwed(services, call.guildId);
    for await (const files of inMessages(parts(maxBytes), maxBytes)) {
      read = true;
      if (services.clock.steady() - startedAt > LAST_PART_BY_MS) return answer.t('export-too-long');
      const heading = sent.messages === 0 ? title : answer.t('export-part', { part: sent.messages + 1 });
      const layout = card(COLOURS.dim, [heading, ...files.map(({ name }) => ({ file: name }))]);
      await answer.addFiles(withFiles(bodyOf(layout), files), card(COLOURS.dim, [heading]));
      sent.messages += 1;
      sent.files += files.length;
    }
  } catch (error) {
    services.log.warn({ err: error, guild: call.guildId }, 'An export failed');
    if (error instanceof OversizeRowError)
      return answer.t('export-oversize', { kilobytes: Math.floor(maxBytes / 1024) });
    if (isRefusal(error)) return answer.t('export-refused');
    return answer.t(read ? 'export-cut-short' : 'staff-archive-down');
  }
  return sent.messages === 0 ? answer.t('export-empty') : sent.messages > 1 && answer.t('export-done', sent);
}

async function sendFiles(context: Context, title: string, parts: Parts): Promise<void> {
  const { call, answer } = context;
  const key = `${call.guildId}:${call.user.id}`;
  if (underWay.has(key)) return answer.tell(answer.t('export-busy'));
  underWay.add(key);
  const lastWord = await answer
    .defer()
    .then(() => sendParts(context, title, parts))
    .finally(() => underWay.delete(key));
  if (lastWord) await answer.tell(lastWord);
}

export function exportServer(context: Context, format: 'csv' | 'json', period: Period): Promise<void> {
  const { call, answer, services } = context;
  const title = answer.t('export-server', { days: describePeriod(answer.t, period), format });
  return sendFiles(context, title, (maxBytes) =>
    services.archive.exportServer(call.guildId, { format, period, maxBytes }),
  );
}

/** A seat as its player may know it, so that an export is no way to learn the ghost. */
async function liveSeats({ call, answer, services }: Context, snapshot: Snapshot): Promise<object[]> {
  const { id: huntId, channelId, voiceChannelId, seats } = snapshot.chat;
  const seat = seats.findIndex(({ memberId }) => memberId === call.user.id);
  const seated = seats[seat];
  if (!seated) return [];
  const { callSign } = identityOf(seat);
  const { screen, trail, comfort, record, taught } = seated;
  const panel = seated.panel && { ...seated.panel, token: answer.t.plain('export-token-withheld') };
  const evidence = (await liveEvidence(services, snapshot)).filter((entry) => entry.callSign === callSign);
  // A file that showed a member's side could be demanded of them as proof, so everyone's is the same until the end.
  if (snapshot.board.divided && !snapshot.ended) {
    const view = answer.t.plain('export-view-withheld');
    return [
      {
        huntId,
        channelId,
        voiceChannelId,
        callSign,
        comfort,
        panel,
        evidence: evidence.map(flatEvidence),
        view,
        record,
      },
    ];
  }
  const view = snapshot.seatOf(call.user.id) === undefined ? undefined : snapshot.view(seat);
  return [
    {
      huntId,
      channelId,
      voiceChannelId,
      callSign,
      screen,
      comfort,
      panel,
      evidence: evidence.map(flatEvidence),
      view,
      trail,
      record,
      taught,
    },
  ];
}

async function* memberParts(context: Context, maxBytes: number): AsyncGenerator<ExportPart> {
  const { guildId, user } = context.call;
  const { archive, comforts, cooldowns, hunts, clock } = context.services;
  const cooldown = await cooldowns.until(guildId, user.id);
  const consent = await archive.speechConsents.givenAt(guildId, user.id);
  const about = {
    serverId: guildId,
    memberId: user.id,
    barred: parseHouseRules((await archive.settings.read(guildId))?.json).barred.includes(user.id),
    comfort: (await comforts.read(guildId, user.id)) ?? null,
    cooldownEndsAt: cooldown === undefined ? null : new Date(cooldown),
    agreedToSpeakAt: consent === undefined ? null : new Date(consent),
    honours: await archive.careers.honours(guildId, user.id),
    triedTodaysHunt: (await archive.daily.repeatPlayers(guildId, utcDay(clock.now()), [user.id])).length > 0,
  };
  yield { name: 'about-me.json', data: Buffer.from(`${JSON.stringify(about, null, 2)}\n`) };
  const live = new PartWriter('my-live-hunts', JSON_ARRAY, maxBytes);
  for (const snapshot of hunts.onServer(guildId)) yield* live.add(await liveSeats(context, snapshot));
  yield* live.finish();
  yield* archive.exportMember(guildId, user.id, maxBytes);
}

export function exportMember(context: Context): Promise<void> {
  return sendFiles(context, context.answer.t('export-member'), (maxBytes) => memberParts(context, maxBytes));
}
