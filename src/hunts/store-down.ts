/** A reading that the live store did not answer. Nothing has changed, so whoever asked can try again. */
export class LiveStoreDown extends Error {
  constructor(cause?: unknown) {
    super('The live store did not answer', { cause });
  }
}

export function storeIsDown(cause: unknown): never {
  throw new LiveStoreDown(cause);
}
