import sharp from 'sharp';
import { type DrawRequest, draw } from './draw.js';
import type { WorkerReply } from './drawing-process.js';
import { encode } from './encode.js';

// The painter keeps the cache, and the bot needs the other cores.
sharp.cache(false);
sharp.concurrency(1);

const COLLECT_ABOVE_BYTES = 160 * 1024 * 1024;

async function render(request: DrawRequest): Promise<WorkerReply> {
  try {
    return { status: 'drawn', data: await encode(await draw(request)) };
  } catch (error) {
    return { status: 'failed', reason: String(error) };
  }
}

process.on('message', async (request: DrawRequest) => {
  const reply = await render(request);
  // Sending fails only when the bot has gone, and the worker then ends by itself.
  process.send?.(reply, () => undefined);
  // Canvases hold native memory that the collector cannot see, so left alone it would run too seldom.
  if (process.memoryUsage.rss() > COLLECT_ABOVE_BYTES) setImmediate(() => globalThis.gc?.());
});

// Ctrl-C reaches the whole process group. The bot finishes its work first, then closes the worker.
process.on('SIGINT', () => undefined);
