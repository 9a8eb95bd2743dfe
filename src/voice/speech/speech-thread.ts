import { parentPort } from 'node:worker_threads';
import { type Flite, loadFlite } from './flite.js';
import type { Job, Outcome } from './speech-worker.js';
import { convertRecording, whisperTakes } from './whisper.js';

let flite: Flite | undefined;

async function takesFor(job: Job): Promise<Buffer[][]> {
  if (job.kind === 'convert') return [await convertRecording(job.path)];
  flite ??= await loadFlite();
  return whisperTakes(flite, job.text);
}

async function attempt(job: Job): Promise<Outcome> {
  try {
    // Posting a pooled Buffer would copy the whole pool.
    return { status: 'made', takes: (await takesFor(job)).map((take) => take.map((packet) => new Uint8Array(packet))) };
  } catch (error) {
    return { status: 'failed', reason: error instanceof Error ? error.message : String(error) };
  }
}

parentPort?.on('message', async (job: Job) => parentPort?.postMessage(await attempt(job)));
