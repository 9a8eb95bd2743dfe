import { PermissionFlagsBits } from 'discord.js';
import type { Snapshot } from '../../hunts/snapshot.js';
import { permissionsIn } from '../interactions/access.js';
import { pictureOf } from '../panel/layout.js';
import { announcementsIn } from '../panel/panel.js';
import type { ChannelParts } from './board-message.js';
import type { ChannelPosts } from './channel-posts.js';
import type { DrawingParts } from './drawing.js';
import { Frame } from './outgoing.js';

/** Each gets one try: the board and the report say the same, and must not wait behind it. */
export async function announce(
  parts: DrawingParts & ChannelParts,
  posts: ChannelPosts,
  snapshot: Snapshot,
): Promise<void> {
  const { client, painter, uploads, hunts, log } = parts;
  const { channelId, announced = [] } = snapshot.chat;
  const due = announcementsIn(snapshot);
  if (due.length === 0) return;
  for (const { name, layout } of due) {
    const mayAttach = permissionsIn(client, channelId)?.appPermissions.has(PermissionFlagsBits.AttachFiles);
    const spec = mayAttach && uploads.allowedIn(channelId) ? pictureOf(layout) : undefined;
    const frame = new Frame(layout, spec && (await painter.paint(spec)));
    await uploads
      .deliver(channelId, frame, undefined, async (message) => void (await posts.post(name, message)))
      .catch((error: unknown) => log.warn({ err: error, hunt: snapshot.key.huntId }, 'An announcement was not posted'));
  }
  await hunts.amend(snapshot.key, { announced: [...announced, ...due.map(({ name }) => name)] });
}
