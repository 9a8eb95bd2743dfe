import { hash } from 'node:crypto';
import type { NemesisStanding } from '../../archive/nemesis.js';
import type { Past } from '../../archive/past.js';
import type { TrackRecord } from '../../archive/records.js';
import type { Opening } from '../../engine/index.js';
import { offerTerms } from '../../features/contracts/rules.js';
import { game } from '../../features/index.js';
import { ARCHIVE_PATIENCE_MS } from '../../servers/servers.js';
import { orNothing } from '../../system/or-nothing.js';
import type { Context } from './context.js';

/** Each is absent if the archive does not answer in time. */
export interface History {
  past?: Past;
  nemesis?: NemesisStanding;
}

export function pastOfCaller({ call, services }: Context): Promise<Past | undefined> {
  return orNothing(services, ARCHIVE_PATIENCE_MS, () => services.archive.past(call.guildId, call.user.id));
}

export async function recallHistory(context: Context): Promise<History> {
  const { call, services } = context;
  const [past, nemesis] = await Promise.all([
    pastOfCaller(context),
    orNothing(services, ARCHIVE_PATIENCE_MS, () => services.archive.nemesis(call.guildId, services.clock.now())),
  ]);
  return { past, nemesis };
}

/** An opening with its contracts, its Nemesis and what its host has met. A dev hunt goes by its seed alone. */
export function withHistory(
  { call }: Context,
  opening: Opening,
  { past, nemesis }: History,
  record?: TrackRecord,
): Opening {
  if (opening.settings.dev) return { ...opening, offers: offerTerms(game, opening, opening.seed) };
  // The same until the host has seen another hunt through.
  const seed = hash('sha256', [call.guildId, call.user.id, past?.latest].join()).slice(0, 16);
  return {
    ...opening,
    met: { 0: past?.met },
    offers: offerTerms(game, opening, seed, record?.points ?? 0),
    nemesis,
    absent: nemesis?.waiting?.lastKind,
  };
}
