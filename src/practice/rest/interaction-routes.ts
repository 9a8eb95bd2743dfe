import { InteractionResponseType as Callback, InteractionType, MessageFlags } from 'discord-api-types/v10';
import { z } from 'zod';
import { choices } from '../checks/command.js';
import { compose, type Draft } from '../checks/compose.js';
import { invalidForm, type Path, parseForm } from '../checks/form.js';
import { messageBody } from '../checks/message.js';
import { parseModal } from '../checks/modal.js';
import { apiError, found } from '../world/api-error.js';
import type { Interaction, Outcome } from '../world/interactions.js';
import { BLANK, deleteMessage, editMessage, exists, isLoading, postMessage } from '../world/messages.js';
import { messagePayload } from '../world/payloads.js';
import type { MessageContent, MessageState } from '../world/state.js';
import type { World } from '../world/world.js';
import { demandUnarchived } from './access.js';
import { type Call, type Handlers, NO_CONTENT, ok, type Reply } from './call.js';

const callbackBody = z.object({ type: z.number().int(), data: z.unknown().optional() });
const deferral = z.object({ flags: z.literal([0, MessageFlags.Ephemeral]).nullish() }).nullish();

function allowedCallbacks({ type, source }: Interaction): Callback[] {
  if (type === InteractionType.ApplicationCommandAutocomplete) return [Callback.ApplicationCommandAutocompleteResult];
  return [
    Callback.ChannelMessageWithSource,
    Callback.DeferredChannelMessageWithSource,
    ...(source ? [Callback.DeferredMessageUpdate, Callback.UpdateMessage] : []),
    ...(type === InteractionType.ModalSubmit ? [] : [Callback.Modal]),
  ];
}

function draftOf({ channel }: Interaction, { body, uploads }: Call, at: Path = []): Draft {
  return { via: 'interaction', channelId: channel.id, body: parseForm(messageBody, body ?? {}, at), uploads, at };
}

function present(message: MessageState | undefined): MessageState {
  return found(message && exists(message) ? message : undefined, 10008);
}

function originalOf({ outcome }: Interaction): MessageState | undefined {
  return outcome && 'message' in outcome ? outcome.message : undefined;
}

function send(world: World, interaction: Interaction, content: MessageContent): MessageState {
  const { id, type, command, channel, member } = interaction;
  const onlyFor = content.flags & MessageFlags.Ephemeral ? member.user.id : undefined;
  if (!onlyFor && channel.thread?.locked && channel.thread.archived) throw apiError(160005);
  const origin = { id, type, command, user: member.user };
  return postMessage(world, channel, content, { author: world.bot, onlyFor, origin });
}

function rewrite(world: World, message: MessageState, draft: Draft): MessageState {
  demandUnarchived(message.channel);
  editMessage(world, message, compose(world.cdn, draft, message));
  return message;
}

function carryOut(world: World, interaction: Interaction, type: Callback, call: Call): Outcome {
  const draft = (): Draft => draftOf(interaction, call, ['data']);
  switch (type) {
    case Callback.ChannelMessageWithSource:
      return { status: 'replied', message: send(world, interaction, compose(world.cdn, draft())) };
    case Callback.DeferredChannelMessageWithSource: {
      const flags = (parseForm(deferral, call.body, ['data'])?.flags ?? 0) | MessageFlags.Loading;
      return { status: 'deferred', message: send(world, interaction, { ...BLANK, flags }) };
    }
    case Callback.DeferredMessageUpdate:
      return { status: 'deferred', message: found(interaction.source, 10008) };
    case Callback.UpdateMessage: {
      const { body, ...rest } = draft();
      // Unlike any other edit, it drops the files that it does not list.
      const attachments = body.attachments ?? [...call.uploads.keys()].map((id) => ({ id }));
      const update = { ...rest, body: { ...body, attachments } };
      return { status: 'updated', message: rewrite(world, present(interaction.source), update) };
    }
    case Callback.Modal:
      return { status: 'modal', modal: parseModal(call.body) };
    default:
      return { status: 'suggested', ...parseForm(z.object({ choices }), call.body, ['data']) };
  }
}

function callback(call: Call): Reply {
  const { world } = call;
  const { interaction_id = '', interaction_token = '' } = call.params;
  const interaction = world.interactions.awaitingAnswer(interaction_id, interaction_token);
  const { type, data } = parseForm(callbackBody, call.body);
  const allowed = allowedCallbacks(interaction);
  if (!allowed.includes(type)) {
    throw invalidForm({ path: ['type'], code: 'BASE_TYPE_CHOICES', message: `Value must be one of {${allowed}}.` });
  }
  found(world.channels.get(interaction.channel.id), 10003);
  const outcome = carryOut(world, interaction, type, { ...call, body: data });
  world.interactions.settle(interaction, outcome);
  if (call.query.with_response !== 'true') return NO_CONTENT;

  const message = originalOf(interaction);
  const drawn = message && (outcome.status !== 'deferred' || isLoading(message));
  return ok({
    interaction: {
      id: interaction.id,
      type: interaction.type,
      response_message_id: message?.id,
      response_message_loading: message && isLoading(message),
      response_message_ephemeral: message && message.onlyFor !== undefined,
    },
    resource: { type, message: drawn ? messagePayload(world, message) : undefined },
  });
}

function interactionOf({ world, params }: Call): Interaction {
  if (params.webhook_id !== world.bot.id) throw apiError(10015);
  const interaction = world.interactions.answered(params.webhook_token ?? '');
  found(world.channels.get(interaction.channel.id), 10003);
  return interaction;
}

function targetOf(call: Call): MessageState {
  const interaction = interactionOf(call);
  const original = originalOf(interaction);
  const id = call.params.message_id;
  return present(id === undefined || id === original?.id ? original : interaction.followUps.get(id));
}

function written(world: World, interaction: Interaction, message: MessageState): Reply {
  interaction.written.emit(message);
  return ok(messagePayload(world, message));
}

export const interactionRoutes = {
  callback,
  followUp(call): Reply {
    const { world } = call;
    const interaction = interactionOf(call);
    const draft = draftOf(interaction, call);
    const original = originalOf(interaction);
    // It fills a waiting placeholder, and so takes on that placeholder's visibility.
    const waiting = original && exists(original) && isLoading(original);
    if (waiting) return written(world, interaction, rewrite(world, original, draft));
    const message = send(world, interaction, compose(world.cdn, draft));
    interaction.followUps.set(message.id, message);
    return written(world, interaction, message);
  },
  tokenGet: (call) => ok(messagePayload(call.world, targetOf(call))),
  tokenEdit(call): Reply {
    const interaction = interactionOf(call);
    const draft = draftOf(interaction, call);
    const message = rewrite(call.world, targetOf(call), draft);
    const { content, embeds, components } = draft.body;
    if (content || embeds || components) return written(call.world, interaction, message);
    return ok(messagePayload(call.world, message));
  },
  tokenDelete(call): Reply {
    deleteMessage(call.world, targetOf(call));
    return NO_CONTENT;
  },
} satisfies Partial<Handlers>;
