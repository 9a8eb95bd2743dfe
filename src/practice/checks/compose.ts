import { MessageFlags as Flag } from 'discord-api-types/v10';
import { apiError } from '../world/api-error.js';
import type { Cdn } from '../world/cdn.js';
import { BLANK } from '../world/messages.js';
import type { MessageContent, StoredFile, Upload } from '../world/state.js';
import { flatten } from './components.js';
import { invalidForm, type Path, type Problem } from './form.js';
import { layoutProblems, numberInPlace } from './layout.js';
import type { AllowedMentions, MessageBody } from './message.js';

const ON_POSTS = Flag.SuppressEmbeds | Flag.SuppressNotifications | Flag.IsVoiceMessage | Flag.IsComponentsV2;
const ON_EDITS = Flag.SuppressEmbeds | Flag.IsComponentsV2;
const CHANNEL_MENTIONS: AllowedMentions = { parse: ['users', 'roles', 'everyone'] };
const INTERACTION_MENTIONS: AllowedMentions = { parse: ['users'] };

export interface Draft {
  via: 'channel' | 'interaction';
  channelId: string;
  body: MessageBody;
  /** By the n of `files[n]`. */
  uploads: Map<string, Upload>;
  /** Where the body sits in the request. */
  at?: Path;
}

function attachmentsAfter(cdn: Cdn, draft: Draft, before: StoredFile[]): StoredFile[] {
  const { body, uploads, channelId, at = [] } = draft;
  if (body.attachments === undefined) {
    return [...before, ...[...uploads.values()].map((upload) => cdn.describe(upload, channelId))];
  }
  return (body.attachments ?? []).map((listed, index) => {
    const upload = uploads.get(listed.id);
    const file = upload
      ? cdn.describe({ ...upload, name: listed.filename ?? upload.name }, channelId)
      : before.find(({ id }) => id === listed.id);
    if (!file) {
      const message = `No upload or attachment has the id ${listed.id}`;
      throw invalidForm({ path: [...at, 'attachments', index], code: 'ATTACHMENT_NOT_FOUND', message });
    }
    return {
      ...file,
      description: listed.description ?? file.description,
      durationSecs: listed.duration_secs ?? file.durationSecs,
      waveform: listed.waveform ?? file.waveform,
    };
  });
}

function flagsAfter({ body, via, at = [] }: Draft, before: MessageContent | undefined): number {
  const settable = ON_POSTS | (before || via === 'interaction' ? Flag.Ephemeral : 0);
  const sent = body.flags ?? 0;
  if (sent & ~settable) {
    throw invalidForm({ path: [...at, 'flags'], code: 'MESSAGE_FLAG_INVALID', message: `${sent} cannot be set here` });
  }
  if (!before) return sent;
  const cleared = Flag.Loading | (typeof body.flags === 'number' ? Flag.SuppressEmbeds : 0);
  return (before.flags & ~cleared) | (sent & ON_EDITS);
}

function legacyFieldProblems({ content, embeds }: MessageContent, { body, at = [] }: Draft): Problem[] {
  const used = { content, embeds: embeds.length, sticker_ids: body.sticker_ids?.length, poll: body.poll };
  const code = 'MESSAGE_CANNOT_USE_LEGACY_FIELDS_WITH_COMPONENTS_V2';
  return Object.entries(used).flatMap(([field, value]) => {
    const message = `The '${field}' field cannot be used when using MessageFlags.IS_COMPONENTS_V2`;
    return value ? [{ path: [...at, field], code, message }] : [];
  });
}

function checkVoiceMessage({ content, embeds, components, attachments, flags }: MessageContent): void {
  if (content || embeds.length + components.length > 0 || flags & Flag.IsComponentsV2) throw apiError(50159);
  const [file] = attachments;
  if (attachments.length !== 1 || !file?.contentType.startsWith('audio/')) throw apiError(50160);
  if (file.durationSecs === undefined || !file.waveform) throw apiError(50161);
}

/** Checks a post, or an edit of `before`, and gives the message that would result. It changes nothing. */
export function compose(cdn: Cdn, draft: Draft, before?: MessageContent): MessageContent {
  const { body, at = [] } = draft;
  const old = before ?? BLANK;
  if (old.flags & Flag.IsVoiceMessage) throw apiError(50162);
  const next: MessageContent = {
    content: body.content === undefined ? old.content : (body.content ?? '').trim(),
    embeds: body.embeds === undefined ? old.embeds : (body.embeds ?? []),
    components: body.components === undefined ? old.components : (body.components ?? []),
    attachments: attachmentsAfter(cdn, draft, old.attachments),
    flags: flagsAfter(draft, before),
    allowedMentions: body.allowed_mentions ?? (draft.via === 'channel' ? CHANNEL_MENTIONS : INTERACTION_MENTIONS),
  };
  if (Math.max(next.attachments.length, draft.uploads.size) > 10) throw apiError(30015);
  if (next.flags & Flag.IsVoiceMessage) checkVoiceMessage(next);

  const v2 = (next.flags & Flag.IsComponentsV2) !== 0;
  const problems = layoutProblems(next.components, next.attachments, v2, at);
  if (v2) problems.push(...legacyFieldProblems(next, draft));
  if (problems.length > 0) throw invalidForm(...problems);
  const visible =
    next.content.length + next.embeds.length + next.components.length + (v2 ? 0 : next.attachments.length);
  if (visible === 0) throw apiError(50006);

  numberInPlace(flatten(next.components));
  return next;
}
