import { type ExportPart, OversizeRowError } from '../../archive/export-parts.js';
import { deliverOwed } from '../../hunts/outbox.js';
import { type Text, textFor } from '../../text/messages.js';
import { isRefusal } from '../connection/replies.js';
import { withFiles } from '../delivery/outgoing.js';
import type { Context } from '../interactions/context.js';
import { bodyOf, COLOURS, card } from '../panel/layout.js';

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

export async function sendFiles(context: Context, title: string, parts: Parts): Promise<void> {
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

/** For staff. No file is sent until the change log says so. */
export function sendOnRecord(
  context: Context,
  title: string,
  say: (t: Text) => string,
  parts: (maxBytes: number) => AsyncIterable<ExportPart> | ExportPart[],
): Promise<void> {
  const { call, services } = context;
  return sendFiles(context, title, async function* (maxBytes) {
    let logged = false;
    for await (const part of parts(maxBytes)) {
      if (!logged)
        await services.staffLog.record(call.guildId, call.user.id, { summary: say(textFor(call.guildLocale)) });
      logged = true;
      yield part;
    }
  });
}
