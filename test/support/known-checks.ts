import { hash } from 'node:crypto';
import { beforeAll, vi } from 'vitest';
import { Checker } from '../../src/packs/checker/checker.js';

const { check } = Checker.prototype;
const verdicts = new Map();

/** For a file whose servers have packs, but which is not about checking them. The same bytes start only one process. */
export function checkEachPackOnce() {
  beforeAll(() => {
    vi.spyOn(Checker.prototype, 'check').mockImplementation(async function (request) {
      const key = hash('sha256', JSON.stringify(request));
      const reply = verdicts.get(key) ?? (await check.call(this, request));
      if (reply.status !== 'unchecked') verdicts.set(key, reply);
      return structuredClone(reply);
    });
  });
}
