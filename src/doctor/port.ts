import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { createServer } from 'node:net';
import { json } from 'node:stream/consumers';
import { z } from 'zod';
import { causeOf } from '../system/operator-error.js';
import type { Say } from './findings.js';

const ANSWER_WITHIN_MS = 10_000;
const WITHOUT = 'so the bot would run without /healthz and /metrics';
const PARTS = { gateway: "Discord's gateway", liveStore: 'its live store', archive: 'its archive' };

const health = z.looseObject({ status: z.enum(['ok', 'degraded', 'down', 'starting', 'stopping']) });

async function askHealth(host: string, port: number): Promise<z.infer<typeof health>> {
  const request = get({ host, port, path: '/healthz', agent: false, signal: AbortSignal.timeout(ANSWER_WITHIN_MS) });
  const [response] = (await once(request, 'response')) as [IncomingMessage];
  return health.parse(await json(response));
}

/** It never takes the port, which a bot that is starting would then go without. */
export async function checkPort(host: string, port: number, say: Say): Promise<void> {
  const trial = createServer();
  try {
    await once(trial.listen(0, host), 'listening');
    trial.close();
  } catch (error) {
    return say.warn(`HOST is no address of this machine (${causeOf(error)}), ${WITHOUT}. Try 127.0.0.1 or 0.0.0.0.`);
  }
  if (port === 0) return say.ok('PORT is 0, so each start picks a free one.');
  try {
    const found = await askHealth({ '0.0.0.0': '127.0.0.1', '::': '::1' }[host] ?? host, port);
    const lost = Object.entries(PARTS).flatMap(([part, name]) => (found[part] === false ? name : []));
    const running = `A bot is running on port ${port}, and is ${found.status}`;
    if (found.status === 'ok') say.ok(`${running}.`);
    else if (lost.length === 0) say.warn(`${running}. If that lasts, its log says why.`);
    else
      say[found.status === 'down' ? 'fail' : 'warn'](`${running}: it is without ${lost.join(' and ')}. See its log.`);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ECONNREFUSED') say.ok(`Nothing is using port ${port}.`);
    else say.warn(`Something that is not a working bot has port ${port}, ${WITHOUT}. Stop it, or set another PORT.`);
  }
}
