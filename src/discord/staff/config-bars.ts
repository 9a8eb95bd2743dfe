import { type APIModalInteractionResponseCallbackData, ComponentType, TextInputStyle } from 'discord.js';
import { type BarTerms, LONGEST_BAR_DAYS, LONGEST_REASON, readBarEnd, writeBarEnd } from '../../servers/bars.js';
import { STAFF_AMENDMENTS } from '../../servers/staff-amendments.js';
import { countdown, md, mention, oneLine, shorten } from '../../text/format.js';
import type { Text } from '../../text/messages.js';
import { type ControlCall, detailsOf } from '../interactions/call.js';
import type { Context } from '../interactions/context.js';
import { button, menu, type Part } from '../panel/layout.js';
import { outranks } from './authority.js';
import { type ConfigView, fingerprint, id, type Outcome, refusal, warning } from './config-parts.js';
import { pageOf, pager } from './paging.js';

const BARS_A_PAGE = 15;
const FIELDS = ['reason', 'end'] as const;

function oneBar({ t, rules }: ConfigView, memberId: string): Part[] {
  const { reason, until } = rules.barTerms?.[memberId] ?? {};
  const member = mention(memberId);
  const label = t.plain(reason || until ? 'config-barred.change' : 'config-barred.add');
  return [
    until ? t('config-barred.until', { member, when: countdown(until) }) : t('config-barred.endless', { member }),
    reason ? t('bar-reason', { reason }) : t('config-barred.no-reason'),
    [button(id('ask-terms', memberId), label, { style: 'primary' })],
    [
      button(id('lift', memberId), t.plain('config-barred.lift-one')),
      button(id('open', 'barred'), t.plain('config-barred.all')),
    ],
  ];
}

/** `detail` is a page of the list, or `@` and the member whose bar is open. */
export function barsBody(view: ConfigView): Part[] {
  const { t, rules, guild, detail } = view;
  const open = rules.barred.find((memberId) => detail === `@${memberId}`);
  if (open) return oneBar(view, open);
  const { rows, skipped, ...paging } = pageOf(rules.barred, Number(detail), BARS_A_PAGE);
  const options = rows.map((value, index) => ({
    value,
    label: `${skipped + index + 1}. ${guild.members.cache.get(value)?.displayName ?? t.plain('config-barred.unnamed')}`,
    description: rules.barTerms?.[value]?.reason,
  }));
  const lines = rows.map((memberId, index) => {
    const until = rules.barTerms?.[memberId]?.until;
    const line = md`${skipped + index + 1}\\. ${mention(memberId)}`;
    return until ? `${line} · ${t('config-barred.ends', { when: countdown(until) })}` : line;
  });
  return [
    t('config-barred.intro'),
    [{ type: ComponentType.UserSelect, custom_id: id('bar'), placeholder: t.plain('config-barred.bar') }],
    lines.join('\n') || t('config-barred.none'),
    [menu(id('one-bar'), t.plain('config-barred.open'), options)],
    [menu(id('lift'), t.plain('config-barred.lift'), options)],
    ...pager(t, paging, (page) => id('open', 'barred', page)),
  ];
}

export function barring(
  { call, answer: { t }, services }: Context<ControlCall>,
  memberId: string,
): Outcome | undefined {
  if (!call.isUserSelectMenu()) return undefined;
  const [user, member] = [call.users.get(memberId), call.members.get(memberId)];
  if (!user) return undefined;
  if (user.bot) return refusal(t('config-barred.bot'));
  if (user.id === call.user.id) return refusal(t('config-barred.self'));
  if (member && !outranks(call.member, member)) return refusal(t('staff-outranked', { member: mention(user.id) }));
  return { change: STAFF_AMENDMENTS.bar(user.id, services.clock.now()) };
}

export function termsForm(
  t: Text,
  memberId: string,
  { reason = '', until }: BarTerms = {},
): APIModalInteractionResponseCallbackData {
  const shown = { reason, end: until ? writeBarEnd(until) : '' };
  return {
    custom_id: id('terms', memberId, ...FIELDS.map((field) => fingerprint(shown[field]))),
    title: t.plain('config-terms'),
    components: FIELDS.map((field) => ({
      type: ComponentType.Label,
      label: t.plain(`config-terms.${field}`),
      description: t.plain(`config-terms.${field}-hint`),
      component: {
        type: ComponentType.TextInput,
        custom_id: field,
        style: field === 'reason' ? TextInputStyle.Paragraph : TextInputStyle.Short,
        value: shown[field] || undefined,
        max_length: field === 'reason' ? LONGEST_REASON : 30,
        required: false,
      },
    })),
  };
}

/** A field that is as it was shown is left alone, and an end that cannot be read does not cost the reason. */
export function readTerms({ call, answer: { t }, services }: Context<ControlCall>): Outcome | undefined {
  if (!call.isModalSubmit()) return undefined;
  const [, memberId = '', ...shown] = detailsOf(call);
  const now = services.clock.now();
  const [reason, end] = FIELDS.map((name, index) => {
    const field = call.fields.fields.get(name);
    return field?.type === ComponentType.TextInput && fingerprint(field.value) !== shown[index]
      ? field.value
      : undefined;
  });
  const ending = end === undefined ? {} : readBarEnd(end, now);
  const changed: BarTerms = {
    ...(reason !== undefined && { reason: shorten(oneLine(reason), LONGEST_REASON) || undefined }),
    ...(typeof ending !== 'string' && ending),
  };
  const about = { typed: shorten(oneLine(end ?? ''), 30), days: LONGEST_BAR_DAYS };
  return {
    change:
      Object.keys(changed).length > 0 ? STAFF_AMENDMENTS.barTerms(memberId, changed, call.user.id, now) : undefined,
    notices: typeof ending === 'string' ? [warning(t('config-terms.bad-end', { ...about, fault: ending }))] : [],
  };
}
