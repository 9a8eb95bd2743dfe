const TOKEN = '/webhooks/{webhook_id}/{webhook_token}';
const CHANNEL = '/channels/{channel_id}';
const GUILD = '/guilds/{guild_id}';
const APPLICATION = '/applications/{application_id}';
const COMMANDS = [`${APPLICATION}/commands`, `${APPLICATION}${GUILD}/commands`];
const TOKEN_MESSAGE = [`${TOKEN}/messages/@original`, `${TOKEN}/messages/{message_id}`];

/** Each route's method and paths, spelt as in Discord's OpenAPI description. */
const ROUTES = {
  callback: ['POST', '/interactions/{interaction_id}/{interaction_token}/callback'],
  followUp: ['POST', TOKEN],
  tokenGet: ['GET', ...TOKEN_MESSAGE],
  tokenEdit: ['PATCH', ...TOKEN_MESSAGE],
  tokenDelete: ['DELETE', ...TOKEN_MESSAGE],
  post: ['POST', `${CHANNEL}/messages`],
  edit: ['PATCH', `${CHANNEL}/messages/{message_id}`],
  delete: ['DELETE', `${CHANNEL}/messages/{message_id}`],
  getMessage: ['GET', `${CHANNEL}/messages/{message_id}`],
  listMessages: ['GET', `${CHANNEL}/messages`],
  getChannel: ['GET', CHANNEL],
  editThread: ['PATCH', CHANNEL],
  deleteChannel: ['DELETE', CHANNEL],
  startThread: ['POST', `${CHANNEL}/threads`, `${CHANNEL}/messages/{message_id}/threads`],
  addToThread: ['PUT', `${CHANNEL}/thread-members/@me`, `${CHANNEL}/thread-members/{user_id}`],
  listCommands: ['GET', ...COMMANDS],
  setCommands: ['PUT', ...COMMANDS],
  addCommand: ['POST', ...COMMANDS],
  deleteCommand: ['DELETE', ...COMMANDS.map((path) => `${path}/{command_id}`)],
  listOverrides: ['GET', `${APPLICATION}${GUILD}/commands/permissions`],
  getGateway: ['GET', '/gateway/bot'],
  getApplication: ['GET', '/applications/@me', '/oauth2/applications/@me'],
  listGuilds: ['GET', '/users/@me/guilds'],
  getUser: ['GET', '/users/@me', '/users/{user_id}'],
  getGuild: ['GET', GUILD],
  listChannels: ['GET', `${GUILD}/channels`],
  getMember: ['GET', `${GUILD}/members/{user_id}`],
  getVoiceState: ['GET', `${GUILD}/voice-states/@me`, `${GUILD}/voice-states/{user_id}`],
  editVoiceState: ['PATCH', `${GUILD}/voice-states/@me`],
} as const;

export type RouteName = keyof typeof ROUTES;

export interface RouteMatch {
  name: RouteName;
  template: string;
  params: Record<string, string>;
}

function patternOf(template: string): RegExp {
  return new RegExp(`^${template.replace(/{(\w+_id)}/g, '(?<$1>\\d+)').replace(/{(\w+)}/g, '(?<$1>[^/]+)')}$`);
}

const PATTERNS = Object.entries(ROUTES).flatMap(([name, [method, ...templates]]) =>
  templates.map((template) => ({ name: name as RouteName, method, template, pattern: patternOf(template) })),
);

export function matchRoute(method: string, path: string): RouteMatch | undefined {
  for (const route of PATTERNS) {
    const match = route.method === method && route.pattern.exec(path);
    if (match) return { name: route.name, template: route.template, params: { ...match.groups } };
  }
  return undefined;
}
