import { ChannelType } from 'discord-api-types/v10';
import { z } from 'zod';
import { flag, parseForm, text } from '../checks/form.js';
import { apiError, found } from '../world/api-error.js';
import { addThread, deleteChannel, updateThread } from '../world/channels.js';
import { channelPayload } from '../world/payloads.js';
import { channelOf, demand, demandUnarchived, demandUnlocked, messageOf } from './access.js';
import { type Handlers, NO_CONTENT, ok, type Reply } from './call.js';

const basics = z.object({ name: text(1, 100), auto_archive_duration: z.literal([60, 1440, 4320, 10080]).nullish() });
const newThread = basics.extend({ type: z.literal([ChannelType.PublicThread, ChannelType.PrivateThread]).nullish() });
const threadEdit = basics.extend({ name: text(1, 100).nullish(), archived: flag, locked: flag });

export const channelRoutes = {
  getChannel: (call) => ok(channelPayload(channelOf(call))),
  startThread(call): Reply {
    const { world } = call;
    const parent = channelOf(call);
    if (parent.type !== ChannelType.GuildText) throw apiError(50024);
    const body = parseForm(newThread, call.body);
    const id = call.params.message_id && messageOf(call).id;
    if (id && world.channels.has(id)) throw apiError(160004);
    // A thread with no message and no stated type is private.
    const hidden = !id && body.type !== ChannelType.PublicThread;
    demand(parent, hidden ? 'CreatePrivateThreads' : 'CreatePublicThreads');
    const plan = { id, name: body.name, private: hidden, idleMinutes: body.auto_archive_duration };
    return { status: 201, body: channelPayload(addThread(world, parent, { ...plan, ownerId: world.bot.id })) };
  },
  editThread(call): Reply {
    const channel = channelOf(call);
    const thread = found(channel.thread, 50024);
    const body = parseForm(threadEdit, call.body);
    if (body.archived !== false) demandUnarchived(channel);
    demandUnlocked(channel);
    const needsOwner = body.archived || body.name || body.auto_archive_duration;
    if (body.locked || (needsOwner && thread.ownerId !== call.world.bot.id)) demand(channel, 'ManageThreads');
    channel.name = body.name ?? channel.name;
    updateThread(call.world, channel, {
      archived: body.archived ?? thread.archived,
      locked: body.locked ?? thread.locked,
      idleMinutes: body.auto_archive_duration ?? thread.idleMinutes,
    });
    return ok(channelPayload(channel));
  },
  deleteChannel(call): Reply {
    const channel = channelOf(call);
    demand(channel, channel.thread ? 'ManageThreads' : 'ManageChannels');
    deleteChannel(call.world, channel);
    return ok(channelPayload(channel));
  },
  addToThread(call): Reply {
    const channel = channelOf(call);
    const thread = found(channel.thread, 50024);
    demandUnarchived(channel);
    const { user } = found(channel.guild.members.get(call.params.user_id ?? call.world.bot.id), 10007);
    if (!user.bot) demand(channel, 'SendMessages');
    thread.memberIds.add(user.id);
    call.world.changes.emit();
    return NO_CONTENT;
  },
} satisfies Partial<Handlers>;
