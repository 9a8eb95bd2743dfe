import { parse, stringify } from 'devalue';
import type { Pack } from '../engine/index.js';

/** A pack with each text written once. As plain JSON, aliases and truths can spell a 160 KB upload out to 13 MB. */
export function compactPack(pack: Pack): string {
  return stringify(pack);
}

/** Takes the compact form, which is a JSON array, or plain JSON. Throws if it is neither. */
export function readStoredPack(text: string): Pack {
  return text.startsWith('[') ? parse(text) : JSON.parse(text);
}
