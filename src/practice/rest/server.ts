import type { IncomingMessage, RequestListener } from 'node:http';
import { ApiError, httpError } from '../world/api-error.js';
import type { World } from '../world/world.js';
import { readBody } from './body.js';
import type { Call, Handlers, Reply } from './call.js';
import { channelRoutes } from './channel-routes.js';
import { commandRoutes } from './command-routes.js';
import { guildRoutes } from './guild-routes.js';
import { interactionRoutes } from './interaction-routes.js';
import { messageRoutes } from './message-routes.js';
import { RateLimits } from './rate-limits.js';
import { matchRoute } from './routes.js';

const API = '/api/v10';

export interface RestHooks {
  /** Stands between a request that has been let in and its handler. */
  intercept?(call: Call, handle: () => Reply): Promise<Reply>;
  /** Hears of every request, once it is answered. */
  onReply?(call: Call, reply: Reply): void;
}

export function restListener(world: World, hooks: RestHooks): RequestListener {
  const rateLimits = new RateLimits(world.limits);
  const stateless = { ...interactionRoutes, ...channelRoutes, ...guildRoutes };
  const handlers: Handlers = { ...stateless, ...messageRoutes(world, rateLimits), ...commandRoutes(world) };

  async function answer(request: IncomingMessage, call: Call, headers: Record<string, string>): Promise<Reply> {
    const { route, params } = call;
    Object.assign(call, await readBody(request, call));
    if (!route) throw httpError(404, 'Not Found');
    const byToken = params.webhook_token ?? params.interaction_token;
    if (!byToken && request.headers.authorization !== `Bot ${world.token}`) throw httpError(401, 'Unauthorized');
    rateLimits.admit(route, headers);
    const handle = (): Reply => handlers[route.name](call);
    return hooks.intercept?.(call, handle) ?? handle();
  }

  return async (request, response) => {
    const url = URL.parse(`http://${world.host}${request.url}`);
    if (!url?.pathname.startsWith('/api/')) {
      const file = url && world.cdn.follow(url);
      response.writeHead(file ? 200 : 404, { 'Content-Type': file?.contentType ?? 'text/plain' });
      response.end(file?.data ?? 'This content is no longer available.');
      return;
    }
    const method = request.method ?? 'GET';
    const path = url.pathname.replace(API, '').replaceAll('%40', '@');
    const route = matchRoute(method, path);
    const query = Object.fromEntries(url.searchParams);
    const call: Call = { world, method, path, route, params: route?.params ?? {}, query, uploads: new Map() };
    const headers: Record<string, string> = {};
    const reply = await answer(request, call, headers).catch((thrown) => {
      const error = thrown instanceof ApiError ? thrown : httpError(500, String(thrown));
      rateLimits.countRefusal(error);
      return error;
    });
    if (reply.body !== undefined) headers['Content-Type'] = 'application/json';
    const body = typeof reply.body === 'string' ? reply.body : JSON.stringify(reply.body);
    response.writeHead(reply.status, { ...headers, ...reply.headers }).end(body);
    hooks.onReply?.(call, reply);
  };
}
