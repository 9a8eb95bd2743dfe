// The lists from which an admin opens a hunt: those under way, and one member's.
import { DiscordAPIError, type GuildMember, RESTJSONErrorCodes } from 'discord.js';
import { utcDay } from '../../archive/days.js';
import { NOBODY } from '../../hunts/seat.js';
import type { Snapshot } from '../../hunts/snapshot.js';
import { channelLink, countdown, md, mention, raw } from '../../text/format.js';
import type { Text } from '../../text/messages.js';
import type { Context } from '../interactions/context.js';
import { button, COLOURS, card, menu } from '../panel/layout.js';
import { outranks } from './authority.js';
import { logDeed } from './deeds.js';
import { archivedChoice, liveChoice, showHunt } from './hunt-details.js';
import { pageOf, pager } from './paging.js';
import { readArchive } from './read-archive.js';

const LIVE_A_PAGE = 5;

function liveLine(t: Text, snapshot: Snapshot): string {
  const { chat, phase } = snapshot;
  const crew = chat.seats.filter(({ memberId }, seat) => memberId !== NOBODY && snapshot.seatOf(memberId) === seat);
  const where = t(phase === 'lobby' ? 'admin-hunt.lobby' : 'admin-hunt.under-way', {
    channel: channelLink(chat.channelId),
  });
  const members = raw(crew.map(({ memberId }) => mention(memberId).text).join(' '));
  return `${where}\n${t('admin-live.crew', { members, when: countdown(chat.openedAt) })}`;
}

export async function showLive({ call, answer, services }: Context, page = 1): Promise<void> {
  const { t } = answer;
  const live = services.hunts.onServer(call.guildId).filter(({ ended }) => !ended);
  const { rows, ...paging } = pageOf(
    live.sort((a, b) => a.chat.openedAt - b.chat.openedAt),
    page,
    LIVE_A_PAGE,
  );
  const options = rows
    .map((hunt) => liveChoice(t, call.guild, hunt))
    .map(({ name, value }) => ({ label: name, value }));
  return answer.show(
    card(COLOURS.phosphor, [
      t('admin-live', { hunts: live.length }),
      ...rows.map((hunt) => liveLine(t, hunt)),
      [menu('admin:hunt', t.plain('admin-live.open'), options)],
      ...pager(t, paging, (to) => `admin:live:${to}`),
      [button(`admin:live:${paging.page}:again`, t.plain('admin-hunt.refresh'))],
    ]),
  );
}

export function showMember(context: Context, memberId: string, page = 1): Promise<void> {
  const { call, answer, services } = context;
  const [{ archive, servers, hunts, clock }, { guildId }, { t }] = [services, call, answer];
  return readArchive(
    context,
    () =>
      Promise.all([
        archive.huntsOf(guildId, memberId, page),
        archive.leaderboard(guildId, { readerId: memberId }),
        archive.strikes.has(guildId, 'member', memberId),
        servers.rules(guildId),
      ]),
    ([past, { own }, off, rules]) => {
      const live = hunts.onServer(guildId).filter((hunt) => !hunt.ended && hunt.seatOf(memberId) !== undefined);
      const choices = [
        ...live.map((hunt) => liveChoice(t, call.guild, hunt)),
        ...past.rows.map((hunt) => archivedChoice(t, hunt, utcDay(clock.now()))),
      ];
      const reason = rules.barTerms?.[memberId]?.reason;
      return answer.show(
        card(COLOURS.dim, [
          t('admin-member', { member: mention(memberId), hunts: past.hunts }),
          own && t('admin-member.standing', own),
          off && t('admin-member.off'),
          rules.barred.includes(memberId) && t('admin-member.barred'),
          reason && t('bar-reason', { reason }),
          ...live.map(({ chat }) => t('admin-member.playing', { channel: channelLink(chat.channelId) })),
          ...past.rows.map(
            ({ endedAt, site, ending, score }) =>
              md`-# ${utcDay(endedAt)} · ${site} · ${t.nameOf('ending', ending)} · ${score}`,
          ),
          [
            menu(
              'admin:hunt',
              t.plain('admin-live.open'),
              choices.map(({ name, value }) => ({ label: name, value })),
            ),
          ],
          ...pager(t, past, (to) => `admin:member:${memberId}:${to}`),
          [
            button(
              `admin:strike-member:${memberId}:${Number(!off)}`,
              t.plain(off ? 'admin-strike.undo' : 'admin-strike'),
            ),
          ],
        ]),
      );
    },
  );
}

/** Nothing for someone who has left the server. */
function memberOf({ call }: Context, memberId: string): Promise<GuildMember | undefined> {
  return call.guild.members.fetch({ user: memberId, force: true }).catch((error: unknown) => {
    const { UnknownMember, UnknownUser } = RESTJSONErrorCodes;
    if (error instanceof DiscordAPIError && (error.code === UnknownMember || error.code === UnknownUser))
      return undefined;
    throw error;
  });
}

/** As with a bar: only someone below is taken off, and nobody but the owner decides their own case. */
export async function strikeMember(context: Context, memberId: string, off: boolean): Promise<void> {
  const { call, answer, services } = context;
  const own = memberId === call.user.id;
  if (own && memberId !== call.guild.ownerId) return answer.tell(answer.t('admin-strike.own'));
  const member = off && !own ? await memberOf(context, memberId) : undefined;
  if (member && !outranks(call.member, member))
    return answer.tell(answer.t('staff-outranked', { member: mention(memberId) }));
  return readArchive(
    context,
    () => services.archive.strikes.set(call.guildId, 'member', memberId, off),
    async (changed) => {
      if (changed) await logDeed(context, (t) => t('deed-strike.member', { off }), memberId);
      return showMember(context, memberId);
    },
  );
}

export function strikeHunt(context: Context, huntId: string, off: boolean): Promise<void> {
  return readArchive(
    context,
    () => context.services.archive.strikes.set(context.call.guildId, 'hunt', huntId, off),
    async (changed) => {
      if (changed) await logDeed(context, (t) => t('deed-strike.hunt', { huntId, off }));
      return showHunt(context, { huntId });
    },
  );
}
