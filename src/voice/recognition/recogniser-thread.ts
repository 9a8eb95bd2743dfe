import { on } from 'node:events';
import { parentPort } from 'node:worker_threads';
import prism from 'prism-media';
import { FRAME_SAMPLES } from './frames.js';
import { PhraseMatcher } from './phrase-matcher.js';
import { HEARING_RATE, type Heard, type Reply, type Request } from './protocol.js';
import { Utterance } from './utterance.js';

interface Question {
  utterance: Utterance;
  decoder: prism.opus.Decoder;
}

// Requests wait in the port while this loads. Any error ends the thread, and its owner tells whoever was asking.
const matcher = await PhraseMatcher.load();
const questions = new Map<number, Question>();

function newDecoder(): prism.opus.Decoder {
  const decoder = new prism.opus.Decoder({ rate: HEARING_RATE, channels: 1, frameSize: FRAME_SAMPLES });
  return decoder.on('error', () => undefined);
}

/** A packet that is not Opus destroys the stream, or makes it throw. It is skipped, as a lost one would be. */
async function decode(question: Question, opus: Uint8Array): Promise<Float32Array> {
  const error = await new Promise((resolve) => question.decoder.write(opus, resolve)).catch(() => true);
  const pcm: Buffer = (!error && question.decoder.read()) || Buffer.alloc(0);
  if (error) {
    question.decoder.destroy();
    question.decoder = newDecoder();
  }
  return Float32Array.from({ length: pcm.length / 2 }, (_, index) => pcm.readInt16LE(2 * index) / 32_768);
}

function close(id: number): undefined {
  questions.get(id)?.decoder.destroy();
  questions.delete(id);
}

async function open(id: number, phrases: readonly string[]): Promise<undefined> {
  // The list is made ready while they draw breath, and again if another server's has been used since.
  const utterance = new Utterance((sound) => matcher.expect(phrases).then(() => matcher.match(sound)));
  questions.set(id, { utterance, decoder: newDecoder() });
  await matcher.expect(phrases);
}

async function handle(request: Request): Promise<Heard | undefined> {
  if (request.kind === 'open') return open(request.id, request.phrases);
  const question = questions.get(request.id);
  if (!question || request.kind === 'cancel') return close(request.id);
  if (request.kind === 'packet') return question.utterance.add(await decode(question, request.opus));
  return request.kind === 'gap' ? question.utterance.wait(request.ms) : question.utterance.finish();
}

if (!parentPort) throw new Error('This runs only as a thread');
for await (const [request] of on(parentPort, 'message')) {
  const heard = await handle(request);
  if (!heard) continue;
  close(request.id);
  parentPort.postMessage({ id: request.id, heard } satisfies Reply);
}
