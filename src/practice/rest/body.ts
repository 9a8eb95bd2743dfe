import type { IncomingMessage } from 'node:http';
import { invalidForm } from '../checks/form.js';
import { apiError } from '../world/api-error.js';
import type { Call } from './call.js';

const CHANNEL_REQUEST_BYTES = 25 * 2 ** 20;

/** Reads to the end even past the limit, so that the sender gets to see the 413. */
async function readBytes(request: IncomingMessage, maxBytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request) {
    size += chunk.length;
    if (size <= maxBytes) chunks.push(chunk);
  }
  if (size > maxBytes) throw apiError(40005);
  return Buffer.concat(chunks);
}

function parseJson(source: string): unknown {
  try {
    return JSON.parse(source);
  } catch {
    throw apiError(50109);
  }
}

export async function readBody(request: IncomingMessage, call: Call): Promise<Pick<Call, 'body' | 'uploads'>> {
  const { fileBytes } = call.world.limits;
  const bytes = await readBytes(request, call.params.channel_id ? CHANNEL_REQUEST_BYTES : 10 * fileBytes + 2 ** 20);
  const type = request.headers['content-type'] ?? '';
  const uploads: Call['uploads'] = new Map();
  if (bytes.length === 0) return { body: undefined, uploads };
  if (type.startsWith('application/json')) return { body: parseJson(bytes.toString()), uploads };

  const form = await new Response(bytes, { headers: { 'content-type': type } }).formData().catch(() => {
    throw invalidForm({ path: [], code: 'CONTENT_TYPE_INVALID', message: 'Expected JSON or multipart form data' });
  });
  for (const [field, value] of form) {
    if (typeof value === 'string') continue;
    if (value.size > fileBytes) throw apiError(40005);
    const upload = { name: value.name, contentType: value.type, data: Buffer.from(await value.arrayBuffer()) };
    uploads.set(/^files\[(\d+)]$/.exec(field)?.[1] ?? field, upload);
  }
  const json = form.get('payload_json');
  return { body: typeof json === 'string' ? parseJson(json) : {}, uploads };
}
