import sharp from 'sharp';
import { draw } from './draw.js';
import type { WorkerReply } from './drawing-process.js';
import { encode } from './encode.js';
import type { PictureSpec } from './picture.js';

// The painter keeps the cache, and the bot needs the other cores.
sharp.cache(false);
sharp.concurrency(1);

const COLLECT_ABOVE_BYTES = 160 * 1024 * 1024;

async function render(spec: PictureSpec): Promise<WorkerReply> {
  try {
    return { status: 'drawn', data: await encode(draw(spec)) };
  } catch (error) {
    return { status: 'failed', reason: String(error) };
  }
}

process.on('message', async (spec: PictureSpec) => {
  const reply = await render(spec);
  // Sending fails only when the bot has gone, and the worker then ends by itself.
  process.send?.(reply, () => undefined);
  // Canvases hold native memory that the collector cannot see, so left alone it would run too seldom.
  if (process.memoryUsage.rss() > COLLECT_ABOVE_BYTES) setImmediate(() => globalThis.gc?.());
});

// Ctrl-C reaches the whole process group. The bot finishes its work first, then closes the worker.
process.on('SIGINT', () => undefined);
