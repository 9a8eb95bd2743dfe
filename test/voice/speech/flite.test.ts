import { expect, it } from 'vitest';
import { loadFlite } from '../../../src/voice/speech/flite.js';

const same = (one, other) => one.length > 1000 && Buffer.from(one.buffer).equals(Buffer.from(other.buffer));

it('says the same without the voices that it leaves out, and whatever it has said before', async () => {
  const used = await loadFlite();
  for (const text of ['zorblat', "the vicar's 1984", 'a']) {
    const fresh = await loadFlite([]);
    expect(same(used(text, 1.1), fresh(text, 1.1)), text).toBe(true);
    expect(used.phones(text)).toEqual(fresh.phones(text));
  }
});
