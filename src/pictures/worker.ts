import sharp from 'sharp';
import { draw } from './draw.js';
import type { WorkerReply } from './drawing-process.js';
import { encode } from './encode.js';
import type { DrawRequest } from './request.js';
import { recycle } from './style/film.js';

// The painter keeps the cache, and the bot needs the other cores.
sharp.cache(false);
sharp.concurrency(1);

async function render(request: DrawRequest): Promise<WorkerReply> {
  try {
    const drawing = await draw(request);
    const data = await encode(drawing, request.format);
    recycle(drawing);
    return { status: 'drawn', data };
  } catch (error) {
    return { status: 'failed', reason: String(error) };
  }
}

let inTurn = Promise.resolve();

process.on('message', (request: DrawRequest) => {
  inTurn = inTurn.then(async () => {
    const reply = await render(request);
    // Sending fails only when the bot has gone, and the worker then ends by itself.
    process.send?.(reply, () => undefined);
  });
});

// Ctrl-C reaches the whole process group. The bot finishes its work first, then closes the worker.
process.on('SIGINT', () => undefined);
