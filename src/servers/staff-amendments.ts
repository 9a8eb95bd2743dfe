import { time } from 'discord.js';
import { channelLink, raw, roleMention } from '../text/format.js';
import { type Change, clockHour, keptFor, set } from './amendments.js';
import { asOf, type BarTerms, lapsedBars, withoutBars } from './bars.js';
import { MOST_BARRED } from './house-rules.js';

/** The changes that concern members, the bot's own posts, and records. */
export const STAFF_AMENDMENTS = {
  bar:
    (subjectId: string, now: number): Change =>
    (rules, t) => {
      const summary = t('change-bar');
      if (asOf(rules, now).barred.includes(subjectId)) return { rules: {}, subjectId, summary };
      const { barred, barTerms } = withoutBars(rules, [subjectId]);
      if (barred.length >= MOST_BARRED) return t('change-bar.too-many', { most: MOST_BARRED });
      return { rules: { barred: [...barred, subjectId], barTerms }, subjectId, summary };
    },

  /** `changed` holds only the terms that the moderator altered. */
  barTerms:
    (subjectId: string, changed: BarTerms, byId: string, now: number): Change =>
    (rules, t) => {
      if (subjectId === byId) return t('change-bar.own');
      if (!asOf(rules, now).barred.includes(subjectId)) return t('change-bar.gone');
      const { reason, until } = { ...rules.barTerms?.[subjectId], ...changed };
      const summary = until
        ? t('change-bar.until', { when: raw(time(new Date(until), 'f')) })
        : t('change-bar.endless');
      return { rules: { barTerms: { ...rules.barTerms, [subjectId]: { reason, until } } }, subjectId, summary, reason };
    },

  lift:
    (subjectId: string, byId: string): Change =>
    (rules, t) =>
      subjectId === byId
        ? t('change-bar.own')
        : { rules: withoutBars(rules, [subjectId]), subjectId, summary: t('change-bar.lifted') },

  lapse:
    (subjectId: string, now: number): Change =>
    (rules, t) => {
      const lapsed = lapsedBars(rules, now).filter((memberId) => memberId === subjectId);
      return { rules: withoutBars(rules, lapsed), subjectId, summary: t('change-bar.lapsed') };
    },

  hostRole: (hostRole?: string): Change =>
    set({ hostRole }, (t) =>
      hostRole ? t('change-hosts', { role: roleMention(hostRole) }) : t('change-hosts.anyone'),
    ),

  logChannel: (logChannel?: string): Change =>
    set({ logChannel }, (t) =>
      logChannel ? t('change-log', { channel: channelLink(logChannel) }) : t('change-log.off'),
    ),

  postChannel:
    (postChannel: string | undefined, now: number): Change =>
    (rules, t) => ({
      rules: { postChannel, postSince: postChannel ? (rules.postSince ?? now) : undefined },
      summary: postChannel ? t('change-post', { channel: channelLink(postChannel) }) : t('change-post.off'),
    }),

  postHour:
    (postHour: number, now: number): Change =>
    (rules, t) => ({
      rules: postHour === rules.postHour ? {} : { postHour, postSince: rules.postSince && now },
      summary: t('change-post.hour', { hour: clockHour(postHour) }),
    }),

  postRole: (postRole?: string): Change =>
    set({ postRole }, (t) =>
      postRole ? t('change-post.role', { role: roleMention(postRole) }) : t('change-post.nobody'),
    ),

  keepDays: (keepDays?: number): Change => set({ keepDays }, (t) => t('change-keep', { kept: keptFor(t, keepDays) })),
};
