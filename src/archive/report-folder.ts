import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { UNFINISHED, writeWhole } from '../system/whole-file.js';
import type { ResultRecord } from './records.js';

/** Letters, digits and hyphens. A title ends with the hunt's id, so a long one loses its start. */
function safePart(text: string, maxBytes: number): string {
  const characters = [...text.normalize('NFC').replace(/[^\p{L}\p{M}\p{N}]+/gu, '-')].slice(-maxBytes);
  while (Buffer.byteLength(characters.join('')) > maxBytes) characters.shift();
  return characters.join('').replace(/^-|-$/g, '') || 'untitled';
}

/** `<YYYYMMDDHHMMSS><zone>_<title>_(<author>).md`, within the 255 bytes that file systems allow. */
export function reportFileName({ endedAt, report }: Pick<ResultRecord, 'endedAt' | 'report'>): string {
  const stamp = new Date(endedAt).toISOString().replace(/\D/g, '').slice(0, 14);
  return `${stamp}UTC_${safePart(report.title, 150)}_(${safePart(report.author, 50)}).md`;
}

export class ReportFolder {
  readonly #path: string;

  constructor(dataDir: string) {
    this.#path = join(dataDir, 'reports');
  }

  async create(): Promise<void> {
    await mkdir(this.#path, { recursive: true });
  }

  async write(fileName: string, text: string): Promise<void> {
    await this.create();
    await writeWhole(join(this.#path, fileName), text);
  }

  async delete(fileName: string): Promise<void> {
    await Promise.all([fileName, fileName + UNFINISHED].map((name) => rm(join(this.#path, name), { force: true })));
  }
}
