import { csv, PartWriter } from '../../archive/export-parts.js';
import type { LoggedChange } from '../../archive/settings.js';
import { countdown, md, mention, raw } from '../../text/format.js';
import type { Text } from '../../text/messages.js';
import type { Context } from '../interactions/context.js';
import { button, COLOURS, card, type Layout } from '../panel/layout.js';
import { back, id } from './config-parts.js';
import { pageOf, pager } from './paging.js';
import { sendOnRecord } from './sending.js';

const CHANGES_A_PAGE = 8;
const LOG_CSV = csv(['at', 'memberId', 'summary', 'subjectId', 'reason']);

export function withSubject({ summary, subjectId }: Pick<LoggedChange, 'summary' | 'subjectId'>): string {
  return subjectId ? md`${raw(summary)}: ${mention(subjectId)}` : summary;
}

export function changeText(t: Text, { memberId, at, reason, ...change }: LoggedChange): string {
  const when = countdown(at);
  const by = memberId
    ? t('config-log.by', { member: mention(memberId), when })
    : t('config-log.by-forgotten', { when });
  return [withSubject(change), reason && t('bar-reason', { reason }), by].filter(Boolean).join('\n');
}

export function logScreen(t: Text, changes: LoggedChange[], page: number): Layout {
  const { rows, ...paging } = pageOf(changes, page, CHANGES_A_PAGE);
  const lines = rows.map((change) => changeText(t, change));
  const body = [...(rows.length > 0 ? lines : [t('config-log.empty')]), ...pager(t, paging, (to) => id('log', to))];
  const download = rows.length > 0 && button(id('get-log'), t.plain('config-log.download'));
  return card(COLOURS.dim, [`### ${t('config-log')}`, ...body, [back(t), download]]);
}

export function downloadLog(context: Context): Promise<void> {
  const { call, answer, services } = context;
  return sendOnRecord(
    context,
    `### ${answer.t('config-log')}`,
    (t) => t('deed-export.log'),
    async function* (maxBytes) {
      const changes = await services.archive.settings.log(call.guildId);
      const writer = new PartWriter('changes', LOG_CSV, maxBytes);
      yield* writer.add(
        changes.map((change) => ({ ...change, at: new Date(change.at).toISOString().slice(0, 19).replace('T', ' ') })),
      );
      yield* writer.finish();
    },
  );
}
