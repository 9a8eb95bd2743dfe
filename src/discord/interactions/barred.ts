import type { BarTerms } from '../../servers/bars.js';
import { countdown } from '../../text/format.js';
import type { Text } from '../../text/messages.js';
import type { Context } from './context.js';

export function barText(t: Text, { reason, until }: BarTerms = {}): string {
  const ends = until ? ` ${t('admission-barred.until', { when: countdown(until) })}` : '';
  return `${t('admission-barred')}${ends}${reason ? `\n${t('bar-reason', { reason })}` : ''}`;
}

/** For a caller who is barred. */
export function barNotice({ call, answer, services }: Context): string {
  return barText(answer.t, services.servers.barOn(call.guildId, call.user.id));
}
