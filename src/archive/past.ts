import type { Client } from './database.js';
import type { ResultRecord } from './records.js';

/** Whatever a member last met longer ago than this many hunts is new to them again. */
const REMEMBERED = 200;

type Played = { [Key in 'siteId' | 'ghostId' | 'twist' | 'caseId' | 'truthId' | 'events']?: ResultRecord[Key] | null };

/** By id, the latest first. */
export type MetIds = Record<'sites' | 'ghosts' | 'twists' | 'cases' | 'truths' | 'events', string[]>;

export interface Past {
  met: MetIds;
  /** The last hunt that they saw through. */
  latest?: string;
}

/** From hunts that are given latest first. */
export function metIn(hunts: Played[]): MetIds {
  const each = (of: (hunt: Played) => string | string[] | null | undefined): string[] => [
    ...new Set(hunts.flatMap((hunt) => of(hunt) || [])),
  ];
  return {
    sites: each(({ siteId }) => siteId),
    ghosts: each(({ ghostId }) => ghostId),
    twists: each(({ twist }) => twist),
    // An older result tells its case only if it was solved.
    cases: each(({ caseId, truthId }) => caseId ?? truthId?.split('/')[0]),
    truths: each(({ truthId }) => truthId),
    events: each(({ events }) => events?.split(' ')),
  };
}

/** A hunt that was stopped or left does not count, or doing so would deal other contracts. */
export async function pastOf(client: Client, guildId: string, memberId: string): Promise<Past> {
  const hunts = await client.$queryRaw<(Played & { huntId: string })[]>`
    SELECT hunt."huntId", "siteId", "ghostId", "twist", "caseId", "truthId", "events"
    FROM "Player" player JOIN "Hunt" hunt ON hunt."guildId" = player."guildId" AND hunt."huntId" = player."huntId"
    WHERE player."guildId" = ${guildId} AND player."memberId" = ${memberId} AND NOT player."dev" AND "ending" <> 'stopped'
      AND "departure" IS NULL
    ORDER BY "endedAt" DESC, hunt."huntId" LIMIT ${REMEMBERED}`;
  return { met: metIn(hunts), latest: hunts[0]?.huntId };
}
