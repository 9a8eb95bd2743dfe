import { z } from 'zod';
import { flag, parseForm, snowflake } from '../checks/form.js';
import { DAY_MS } from '../limits.js';
import { apiError, found } from '../world/api-error.js';
import { channelPayload, guildPayload, memberPayload, userPayload, voiceStatePayload } from '../world/payloads.js';
import { botSees, guildPermissions } from '../world/permissions.js';
import type { GuildState, VoiceState } from '../world/state.js';
import { isStage, setVoiceState } from '../world/voice-states.js';
import { demand } from './access.js';
import { type Call, type Handlers, NO_CONTENT, ok, type Reply } from './call.js';

const voiceStateEdit = z.object({
  channel_id: snowflake.nullish(),
  suppress: flag,
  request_to_speak_timestamp: z.iso.datetime({ offset: true }).nullish(),
});

function guildOf({ world, params }: Call): GuildState {
  const guild = world.guilds.get(params.guild_id ?? '');
  return found(guild?.status === 'removed' ? undefined : guild, 10004);
}

const userIdOf = ({ world, params }: Call): string => params.user_id ?? world.bot.id;
const voiceStateOf = (call: Call): VoiceState => found(guildOf(call).voiceStates.get(userIdOf(call)), 10065);

export const guildRoutes = {
  getGateway({ world: { host, limits, sessionStarts } }): Reply {
    const session_start_limit = {
      total: limits.sessionStarts,
      remaining: sessionStarts.remaining,
      reset_after: sessionStarts.resetAfterMs || DAY_MS,
      max_concurrency: limits.identify.limit,
    };
    return ok({ url: `ws://${host}/gateway`, shards: limits.shards, session_start_limit });
  },
  getApplication: ({ world: { bot } }) =>
    ok({ id: bot.id, name: bot.name, icon: null, description: '', flags: 0, bot_public: true, bot: userPayload(bot) }),
  listGuilds({ world }): Reply {
    const joined = [...world.guilds.values()].flatMap(({ id, name, status, members }) => {
      const member = members.get(world.bot.id);
      if (!member || status === 'removed') return [];
      return { id, name, icon: null, owner: false, features: [], permissions: String(guildPermissions(member)) };
    });
    return ok(joined);
  },
  getUser(call): Reply {
    const { bot, guilds } = call.world;
    const id = userIdOf(call);
    const member = [...guilds.values()].find(({ members }) => members.has(id))?.members.get(id);
    return ok(userPayload(found(id === bot.id ? bot : member?.user, 10013)));
  },
  getGuild: (call) => ok(guildPayload(guildOf(call))),
  listChannels(call): Reply {
    const channels = [...guildOf(call).channels.values()];
    return ok(channels.filter((channel) => !channel.thread && botSees(channel)).map(channelPayload));
  },
  getMember: (call) => ok(memberPayload(found(guildOf(call).members.get(userIdOf(call)), 10007))),
  getVoiceState: (call) => ok(voiceStatePayload(voiceStateOf(call))),
  editVoiceState(call): Reply {
    const state = voiceStateOf(call);
    const { channel_id, suppress, request_to_speak_timestamp: asked } = parseForm(voiceStateEdit, call.body);
    if (channel_id && channel_id !== state.channel.id) throw apiError(10065);
    if (!isStage(state.channel)) throw apiError(50024);
    if (suppress === false) demand(state.channel, 'MuteMembers');
    if (asked) demand(state.channel, 'RequestToSpeak');
    const requestedToSpeakAt = asked === undefined && suppress !== false ? state.requestedToSpeakAt : (asked ?? null);
    setVoiceState(call.world, { ...state, suppress: suppress ?? state.suppress, requestedToSpeakAt });
    return NO_CONTENT;
  },
} satisfies Partial<Handlers>;
