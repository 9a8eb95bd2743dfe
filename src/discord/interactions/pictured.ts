import { PermissionFlagsBits } from 'discord.js';
import type { Picture } from '../../pictures/picture.js';
import { deliver, Frame } from '../delivery/outgoing.js';
import { type Layout, pictureOf } from '../panel/layout.js';
import type { Context } from './context.js';

async function pictureFor({ call, services }: Context, layout: Layout): Promise<Picture | undefined> {
  const spec = pictureOf(layout);
  if (!spec || !call.appPermissions.has(PermissionFlagsBits.AttachFiles)) return undefined;
  const comfort = await services.comforts.recall(call.guildId, call.user.id);
  return comfort?.plainText ? undefined : services.painter.paint(spec);
}

/** Answers with a screen outside any hunt, and its picture if the channel and the member's Comfort allow one. */
export async function showPictured(context: Context, layout: Layout, reason?: string): Promise<void> {
  const frame = new Frame(layout, await pictureFor(context, layout)).withReason(reason);
  await deliver(frame, undefined, (message) => context.answer.send(message));
}
