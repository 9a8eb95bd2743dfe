import { PermissionFlagsBits } from 'discord.js';
import type { TrackRecord } from '../../archive/records.js';
import type { Difficulty } from '../../engine/index.js';
import { allowsHuntsIn, defaultDifficulty, type HouseRules, mayChoose, type Place } from '../../servers/house-rules.js';
import { ARCHIVE_PATIENCE_MS } from '../../servers/servers.js';
import { type Terms, termsFor, termsOf } from '../../servers/terms.js';
import { orNothing } from '../../system/or-nothing.js';
import { channelLink, countdown, raw, roleMention } from '../../text/format.js';
import { readCareer } from '../career/read.js';
import { timedOutUntil } from './access.js';
import { barNotice } from './barred.js';
import type { Call } from './call.js';
import type { Context } from './context.js';
import type { Services } from './services.js';

const COOLDOWN_TIMEOUT_MS = 2500;

export interface DifficultyWish {
  difficulty?: Difficulty;
  /** The id of the hunt whose Play again was pressed. Its difficulty gives way to the house rules without a word. */
  again?: string;
}

export function placeOf({ channel, channelId }: Call): Place {
  return [channelId, channel?.isThread() ? channel.parentId : null].filter((id) => id !== null);
}

/** What a moderator has done that keeps this member from starting a hunt here and now. */
export async function whyNotStart(context: Context, rules: HouseRules): Promise<string | undefined> {
  const { call, answer, services } = context;
  if (rules.barred.includes(call.user.id)) return barNotice(context);
  const { hostRole } = rules;
  if (
    hostRole &&
    !call.member.roles.cache.has(hostRole) &&
    !call.memberPermissions.has(PermissionFlagsBits.ModerateMembers)
  ) {
    const exists = call.guild.roles.cache.has(hostRole);
    return exists ? answer.t('admission-role', { role: roleMention(hostRole) }) : answer.t('admission-role.gone');
  }
  const freeAt = timedOutUntil(call.guild);
  if (freeAt > services.clock.now()) return answer.t('trouble-timed-out', { when: countdown(freeAt) });
  if (!allowsHuntsIn(rules, placeOf(call))) {
    const links = rules.channels.filter((id) => call.guild.channels.cache.has(id)).map((id) => channelLink(id).text);
    if (links.length === 0) return answer.t('admission-channels-gone');
    return answer.t('admission-wrong-channel', { channels: raw(answer.t.oneOf(links)) });
  }
  if (rules.cooldownMinutes === 0) return undefined;
  const until = await orNothing(services, COOLDOWN_TIMEOUT_MS, () =>
    services.cooldowns.until(call.guildId, call.user.id),
  );
  return until === undefined ? undefined : answer.t('admission-cooling-down', { when: countdown(until) });
}

/** For a member who is taking a seat. It waits only a moment for the archive. */
export async function trackRecord({ call, services }: Context): Promise<TrackRecord | undefined> {
  const [record, whole] = await Promise.all([
    orNothing(services, ARCHIVE_PATIENCE_MS, () => services.archive.trackRecord(call.guildId, call.user.id)),
    orNothing(services, ARCHIVE_PATIENCE_MS, () => readCareer(services.archive, call.guildId, call.user.id)),
  ]);
  return record && { ...record, career: whole?.career };
}

async function usualDifficulty({ guildId, user }: Call, services: Services): Promise<Difficulty> {
  const played = await orNothing(services, ARCHIVE_PATIENCE_MS, () => services.archive.hasPlayed(guildId, user.id));
  return played ? 'standard' : 'novice';
}

/** The settings of the hunt that a member asks for, or the reason why they cannot have it. */
export async function agreeTerms(
  { call, answer: { t }, services }: Context,
  rules: HouseRules,
  { difficulty, again }: DifficultyWish,
): Promise<Terms | string> {
  const set = defaultDifficulty(rules, placeOf(call));
  const exists = difficulty !== 'custom' || rules.mix !== undefined || set === 'custom';
  const free = mayChoose(rules, call.memberPermissions.has(PermissionFlagsBits.ModerateMembers));
  const last = again === undefined ? undefined : services.hunts.snapshot({ guildId: call.guildId, huntId: again });
  const chosen = again === undefined || (last !== undefined && termsOf(last).chosen === true);
  if (difficulty && exists && free && (chosen || !set)) return { ...termsFor(rules, difficulty), chosen };

  const usual = set ?? (await usualDifficulty(call, services));
  if (!difficulty || difficulty === usual || again !== undefined) return termsFor(rules, usual);
  if (free) return t('admission-no-mix');
  return t('admission-fixed-difficulty', { difficulty: t.plain(`difficulty-${usual}`), choosers: rules.choosers });
}
