import { randomUUID } from 'node:crypto';
import type { RawFile, RequestData } from 'discord.js';

const PICTURE = /^[\w-]+\.(jpg|webp)$/;
const BOUNDARY = randomUUID();
const START = `--${BOUNDARY}\r\nContent-Disposition: form-data; name=`;

/**
 * A request with a picture, as one buffer. The library would stream a form of blobs, which doubles the CPU that the
 * request takes. Any other files are left to it.
 */
export function withPictureForm(body: object, files: RawFile[]): RequestData {
  const [{ name = '', data = '' } = {}, ...others] = files;
  const format = PICTURE.exec(name)?.[1];
  if (!format || others.length > 0 || !(data instanceof Uint8Array)) return { body, files };
  const head = [
    `${START}"payload_json"\r\n\r\n${JSON.stringify(body)}\r\n`,
    `${START}"files[0]"; filename="${name}"\r\nContent-Type: image/${format === 'jpg' ? 'jpeg' : format}\r\n\r\n`,
  ];
  return {
    body: Buffer.concat([Buffer.from(head.join('')), data, Buffer.from(`\r\n--${BOUNDARY}--\r\n`)]),
    passThroughBody: true,
    headers: { 'Content-Type': `multipart/form-data; boundary=${BOUNDARY}` },
  };
}
