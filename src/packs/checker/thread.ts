// Checks and compiles uploads, on the thread that supervisor.ts watches.
import { hash } from 'node:crypto';
import { parentPort } from 'node:worker_threads';
import { assembleUpload } from '../assemble.js';
import { compactPack } from '../compact.js';
import { type Locate, MOST_PROBLEMS } from '../problems.js';
import { decode, type Source } from '../source.js';
import type { CheckReply, CheckRequest, Layer } from './messages.js';

/** An uploader is never told where the operator wrote something. */
const at: Locate = () => ({ file: '' });

function sourceOf(layer: Layer): Source {
  const words = layer.flatMap(({ recordings = {} }) => Object.keys(recordings));
  return {
    files: layer.map((content) => ({ content, at })),
    // The rules ask only whether a word has a recording.
    recordings: words.map((word) => ({ word: word.toLowerCase(), paths: [], at })),
    problems: [],
  };
}

function check({ beneath, written }: CheckRequest): CheckReply {
  const layers: Layer[] = JSON.parse(beneath);
  const file = typeof written === 'string' ? written : Buffer.from(written);
  const outcome = assembleUpload(layers.map(sourceOf), file);
  const report = {
    errors: outcome.errors,
    warnings: outcome.warnings.slice(0, MOST_PROBLEMS),
    incomplete: outcome.incomplete || outcome.warnings.length > MOST_PROBLEMS,
  };
  if (outcome.status === 'refused') return { status: 'refused', ...report };
  const compact = compactPack(outcome.loaded.pack);
  return {
    status: 'loaded',
    text: decode(file),
    compact,
    hash: hash('sha256', compact),
    plainHash: outcome.loaded.hash,
    ...report,
  };
}

// YAML makes an Error of each fault, and with their stacks 140,000 of them fill the heap.
Error.stackTraceLimit = 0;
parentPort?.on('message', (request: CheckRequest) => parentPort?.postMessage(check(request)));
