import { MessageFlags } from 'discord-api-types/v10';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { compose, type Draft } from '../checks/compose.js';
import { parseForm, snowflake } from '../checks/form.js';
import { messageBody } from '../checks/message.js';
import { apiError } from '../world/api-error.js';
import { deleteMessage, editMessage, postMessage } from '../world/messages.js';
import { messagePayload } from '../world/payloads.js';
import { botMay } from '../world/permissions.js';
import type { ChannelState, MessageState } from '../world/state.js';
import type { World } from '../world/world.js';
import { channelOf, demand, demandUnarchived, demandUnlocked, messageOf } from './access.js';
import { type Call, type Handlers, NO_CONTENT, ok, type Reply } from './call.js';
import type { RateLimits } from './rate-limits.js';

const NONCE_LIFE_MS = 2 * 60_000;
const OLD_MESSAGE_MS = 60 * 60_000;
const page = z.object({
  limit: z.coerce.number().int().min(1).max(100).default(50),
  before: snowflake.transform(BigInt).optional(),
  after: snowflake.transform(BigInt).optional(),
});

type Names = 'post' | 'edit' | 'delete' | 'getMessage' | 'listMessages';

export function messageRoutes(world: World, rateLimits: RateLimits): Pick<Handlers, Names> {
  const byNonce = new LRUCache<string, MessageState>({ max: 5000 });

  function draftOf(channel: ChannelState, call: Call): Draft {
    const body = parseForm(messageBody, call.body ?? {});
    if (call.uploads.size > 0) demand(channel, 'AttachFiles');
    if (body.embeds?.length) demand(channel, 'EmbedLinks');
    const spoken = (body.flags ?? 0) & MessageFlags.IsVoiceMessage;
    if (spoken && !botMay(channel, 'SendVoiceMessages')) throw apiError(50173);
    return { via: 'channel', channelId: channel.id, body, uploads: call.uploads };
  }

  return {
    post(call): Reply {
      const channel = channelOf(call);
      demand(channel, 'SendMessages');
      demandUnlocked(channel);
      const draft = draftOf(channel, call);
      const nonce = draft.body.nonce ?? undefined;
      const earlier = nonce !== undefined && draft.body.enforce_nonce ? byNonce.get(String(nonce)) : undefined;
      const recent = earlier && world.clock.now() - earlier.createdAt < NONCE_LIFE_MS;
      const message = recent ? earlier : postMessage(world, channel, compose(world.cdn, draft), { author: world.bot });
      if (nonce !== undefined) byNonce.set(String(nonce), message);
      return ok({ ...messagePayload(world, message), nonce });
    },
    edit(call): Reply {
      const message = messageOf(call);
      const { channel } = message;
      if (message.author !== world.bot) throw apiError(50005);
      demandUnarchived(channel);
      demandUnlocked(channel);
      if (world.clock.now() - message.createdAt > OLD_MESSAGE_MS) rateLimits.admitOldEdit(channel.id);
      editMessage(world, message, compose(world.cdn, draftOf(channel, call), message));
      return ok(messagePayload(world, message));
    },
    delete(call): Reply {
      const message = messageOf(call);
      if (message.author !== world.bot) demand(message.channel, 'ManageMessages');
      deleteMessage(world, message);
      return NO_CONTENT;
    },
    getMessage(call): Reply {
      if (!botMay(channelOf(call), 'ReadMessageHistory')) throw apiError(50001);
      return ok(messagePayload(world, messageOf(call)));
    },
    listMessages(call): Reply {
      const channel = channelOf(call);
      const { limit, before = 2n ** 64n, after } = parseForm(page, call.query);
      if (!botMay(channel, 'ReadMessageHistory')) return ok([]);
      const shared = [...channel.messages.values()].filter(({ onlyFor }) => !onlyFor);
      const matching = shared.filter(({ id }) => BigInt(id) < before && BigInt(id) > (after ?? 0n));
      const listed = after === undefined ? matching.slice(-limit) : matching.slice(0, limit);
      return ok(listed.reverse().map((message) => messagePayload(world, message)));
    },
  };
}
