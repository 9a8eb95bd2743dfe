import { type Period, utcDay } from '../../archive/days.js';
import { flatEvidence } from '../../archive/export.js';
import { type ExportPart, JSON_ARRAY, PartWriter } from '../../archive/export-parts.js';
import { identityOf } from '../../features/crew/roster.js';
import type { Snapshot } from '../../hunts/snapshot.js';
import type { Text } from '../../text/messages.js';
import type { Context } from '../interactions/context.js';
import { policyLine } from '../interactions/policy.js';
import { liveEvidence } from './hunt-details.js';
import { describePeriod } from './periods.js';
import { sendFiles, sendOnRecord } from './sending.js';

export function exportServer(context: Context, format: 'csv' | 'json', period: Period): Promise<void> {
  const { call, answer, services } = context;
  const title = answer.t('export-server', { days: describePeriod(answer.t, period), format });
  const say = (t: Text): string =>
    t('deed-export', { days: describePeriod(t, period), format: t(`command-admin.${format}`) });
  return sendOnRecord(context, title, say, (maxBytes) =>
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
  const { barred, barTerms } = await context.services.servers.fresh(guildId);
  const { reason, until } = barTerms?.[user.id] ?? {};
  const about = {
    serverId: guildId,
    memberId: user.id,
    barred: barred.includes(user.id),
    comfort: (await comforts.read(guildId, user.id)) ?? null,
    cooldownEndsAt: cooldown === undefined ? null : new Date(cooldown),
    agreedToSpeakAt: consent === undefined ? null : new Date(consent),
    honours: await archive.careers.honours(guildId, user.id),
    triedTodaysHunt: (await archive.daily.repeatPlayers(guildId, utcDay(clock.now()), [user.id])).length > 0,
    barReason: reason,
    barEndsAt: until && new Date(until),
    offLeaderboard: (await archive.strikes.has(guildId, 'member', user.id)) || undefined,
  };
  yield { name: 'about-me.json', data: Buffer.from(`${JSON.stringify(about, null, 2)}\n`) };
  const live = new PartWriter('my-live-hunts', JSON_ARRAY, maxBytes);
  for (const snapshot of hunts.onServer(guildId)) yield* live.add(await liveSeats(context, snapshot));
  yield* live.finish();
  yield* archive.exportMember(guildId, user.id, maxBytes);
}

export function exportMember(context: Context): Promise<void> {
  const title = [context.answer.t('export-member'), policyLine(context)].filter(Boolean).join('\n');
  return sendFiles(context, title, (maxBytes) => memberParts(context, maxBytes));
}
