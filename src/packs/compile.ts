import { createHash } from 'node:crypto';
import type { Pack, Site } from '../engine/index.js';
import type { ByTruth, Case } from '../features/case/content.js';
import type { HonestPersonality, Question } from '../features/tools/spirit-box/content.js';
import type { WrittenByTruth, WrittenCase } from './case-schema.js';
import { deckOf } from './lineups/deck.js';
import { type Merged, topicsOf } from './merge.js';

export interface LoadedPack {
  pack: Pack;
  /** SHA-256, in hex, of the text that the live store keeps: `compact`, or else the compiled JSON. */
  hash: string;
  /** An upload as the live store keeps it, made off the main thread. */
  compact?: string;
  /** From a word in lower case to the absolute paths of its Ogg Opus files. */
  recordings: Record<string, string[]>;
}

export function withDoorsBothWays(site: Site): Site {
  const rooms = site.rooms.map((room) => {
    const leadingHere = site.rooms.filter(({ exits }) => exits.includes(room.id)).map(({ id }) => id);
    return { ...room, exits: [...new Set([...room.exits, ...leadingHere])] };
  });
  return { ...site, rooms };
}

/** Spells out each text that was written once for every truth. */
export function compileCase(written: WrittenCase): Case {
  const spell = (text: WrittenByTruth): ByTruth =>
    typeof text === 'string' ? Object.fromEntries(written.truths.map(({ id }) => [id, text])) : text;
  return {
    ...written,
    artifacts: written.artifacts.map((artifact) => ({
      ...artifact,
      text: spell(artifact.text),
      readings: { detective: spell(artifact.readings.detective), smuggler: spell(artifact.readings.smuggler) },
      dossier: spell(artifact.dossier),
      rereads: artifact.rereads.map(spell),
    })),
    consents: written.consents.map((consent) => ({
      ...consent,
      accepted: { ...consent.accepted, scene: spell(consent.accepted.scene) },
    })),
  };
}

export function packOf(merged: Merged): Pack {
  const { ghosts, sites, lines, cases, events, pools } = merged;
  const pool = (name: string): string[] => (pools.get(name) ?? []).map(({ value }) => value);
  const answers = (personality: HonestPersonality): Record<Question, string[]> => ({
    friendly: pool(`personalities.${personality}.friendly`),
    here: pool(`personalities.${personality}.here`),
    why: pool(`personalities.${personality}.why`),
  });
  return {
    format: 1,
    ghosts: ghosts.map(({ value }) => value),
    words: {
      common: pool('common'),
      liars: pool('liars'),
      personalities: {
        aggressive: answers('aggressive'),
        lost: answers('lost'),
        chaotic: answers('chaotic'),
        shy: answers('shy'),
      },
    },
    sites: sites.map(({ value }) => withDoorsBothWays(value)),
    lines: lines.map(({ value }) => value),
    cases: cases.map(({ value }) => compileCase(value)),
    events: events.map(({ value }) => value),
    topics: topicsOf(merged),
  };
}

export function compile(merged: Merged): LoadedPack {
  const pack = { ...packOf(merged), lineups: deckOf(merged.ghosts).lineups };
  // Any word may be looked up here, "constructor" included.
  const recordings: LoadedPack['recordings'] = Object.create(null);
  for (const [word, { value: paths }] of merged.recordings) recordings[word] = paths;
  return { pack, hash: createHash('sha256').update(JSON.stringify(pack)).digest('hex'), recordings };
}
