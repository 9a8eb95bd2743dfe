import type { Upload } from '../world/state.js';
import type { World } from '../world/world.js';
import type { RouteMatch, RouteName } from './routes.js';

/** One request, as its handler gets it. */
export interface Call {
  world: World;
  method: string;
  path: string;
  route: RouteMatch | undefined;
  params: Record<string, string>;
  query: Record<string, string>;
  /** The JSON body, or the `payload_json` of a multipart one. */
  body?: unknown;
  /** By the n of `files[n]`. */
  uploads: Map<string, Upload>;
}

export interface Reply {
  status: number;
  /** A string is sent as it is, and anything else as JSON. */
  body?: unknown;
  headers?: Record<string, string>;
}

export type Handlers = Record<RouteName, (call: Call) => Reply>;

export const ok = (body: unknown): Reply => ({ status: 200, body });
export const NO_CONTENT: Reply = { status: 204 };
