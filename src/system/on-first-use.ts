import { createRequire } from 'node:module';

/** A CommonJS package that many bots never need, and that is small enough to load in the middle of a call. */
export function onFirstUse<Package>(name: string): () => Package {
  let loaded: Package | undefined;
  return () => {
    loaded ??= createRequire(import.meta.url)(name) as Package;
    return loaded;
  };
}
