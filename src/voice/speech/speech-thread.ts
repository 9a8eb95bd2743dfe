import { parentPort } from 'node:worker_threads';
import { type Flite, loadFlite } from './flite.js';
import type { Job, Outcome } from './speech-worker.js';
import { convertRecording, whisperSamples } from './whisper.js';

let flite: Flite | undefined;

async function takesFor(job: Job): Promise<Int16Array[]> {
  if (job.kind === 'convert') return [await convertRecording(job.path)];
  flite ??= await loadFlite();
  return whisperSamples(flite, job.text);
}

async function attempt(job: Job): Promise<Outcome> {
  try {
    return { status: 'made', takes: await takesFor(job) };
  } catch (error) {
    return { status: 'failed', reason: error instanceof Error ? error.message : String(error) };
  }
}

parentPort?.on('message', async (job: Job) => {
  const outcome = await attempt(job);
  const moved = outcome.status === 'made' ? outcome.takes.map(({ buffer }) => buffer as ArrayBuffer) : [];
  parentPort?.postMessage(outcome, moved);
});
