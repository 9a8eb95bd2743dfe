import { randomBytes } from 'node:crypto';
import { InteractionType } from 'discord-api-types/v10';
import type { Opening } from '../world/interactions.js';
import { channelPayload, memberPayload, messagePayload } from '../world/payloads.js';
import { statedPermissions } from '../world/permissions.js';
import type { ChannelState, MemberState } from '../world/state.js';
import type { World } from '../world/world.js';
import { type Answer, answerTo } from './answer.js';
import { appPermissions, Resolved } from './resolved.js';
import { commandData, type Filling, type Slash, type Values } from './slash.js';

type Occasion = Pick<Opening, 'type' | 'channel' | 'source' | 'command'>;

/** Sends one member's interactions to the bot, without asking whether the client would. */
export class Sender {
  #last: object | undefined;

  constructor(
    private readonly world: World,
    private readonly member: MemberState,
  ) {}

  send(occasion: Occasion, fill: (resolved: Resolved) => object): Promise<Answer> {
    const { world, member } = this;
    const { guild } = member;
    const { type, channel, source } = occasion;
    const resolved = new Resolved(world, member, channel);
    const data = fill(resolved);
    const id = world.nextId();
    const token = world.interactions.mintToken(id, randomBytes(24).toString('hex'));
    const interaction = world.interactions.open({ ...occasion, id, token, member, uploads: resolved.uploads });
    const answer = answerTo(world, interaction);
    const permissions = String(statedPermissions(member, channel));
    this.#last = {
      id,
      token,
      type,
      data,
      version: 1,
      application_id: world.bot.id,
      guild_id: guild.id,
      guild: { id: guild.id, locale: guild.locale, features: [] },
      channel_id: channel.id,
      channel: { ...channelPayload(channel), permissions },
      member: { ...memberPayload(member), permissions },
      message: source && messagePayload(world, source),
      app_permissions: appPermissions(world, channel),
      attachment_size_limit: world.limits.fileBytes,
      locale: member.user.locale ?? 'en-GB',
      guild_locale: guild.locale,
      context: 0,
      authorizing_integration_owners: { 0: guild.id },
      entitlements: [],
    };
    if (guild.status === 'available' && world.hasSession(guild.id)) this.deliver();
    else world.interactions.fail(id, 'The bot is not connected.');
    return answer;
  }

  command(channel: ChannelState, slash: Slash, values: Values, filling: Filling): Promise<Answer> {
    const type =
      filling.mode === 'typing' ? InteractionType.ApplicationCommandAutocomplete : InteractionType.ApplicationCommand;
    return this.send({ type, channel, command: slash.name }, (resolved) =>
      commandData(slash, values, resolved, filling),
    );
  }

  deliver(): void {
    const payload = this.#last;
    if (!payload) throw new Error(`${this.member.user.name} has sent no interaction yet.`);
    this.world.dispatch(this.member.guild, 'INTERACTION_CREATE', () => payload);
  }
}
