import { z } from 'zod';
import type { SurvivalMemory } from '../archive/records.js';
import type { Evidence, Hunt, Pack } from '../engine/index.js';
import { upgradeEvidence, upgradeHunt, upgradeSeat } from '../features/format-1.js';
import { game } from '../features/index.js';
import { NOBODY, seatSchema } from './seat.js';

/** Within what the archive's columns hold: one record that it refused would hold up the whole server's outbox. */
const date = z.number().min(0).max(Date.UTC(9999, 0));
const count = z
  .int32()
  .min(0)
  .max(2 ** 30);

const chatSchema = z.object({
  id: z.string(),
  guildId: z.string(),
  channelId: z.string(),
  boardId: z.string().optional(),
  voiceChannelId: z.string().optional(),
  /** The server's, when the lobby opened. */
  locale: z.string().optional(),
  muted: z.boolean().default(false),
  packHash: z.string(),
  /** Epoch milliseconds. */
  openedAt: date,
  endedAt: date.optional(),
  /** The next archive record's number. */
  sequence: count,
  /** The report, until the channel has it. */
  unpostedReport: z.string().optional(),
  /** The names of the announcements that the channel has had. */
  announced: z.array(z.string()).optional(),
  seats: z.array(seatSchema),
});

const envelopeSchema = z.looseObject({
  format: z.literal([1, 2], { error: 'This version cannot read a live hunt in that format' }),
  packHash: z.string(),
  seats: z.array(z.unknown()),
});

const evidenceSchema = z.object({
  at: z.number(),
  seat: z.int(),
  room: z.string(),
  tool: z.string(),
  finding: z.string().optional(),
  details: z.record(z.string(), z.union([z.string(), z.number()])),
});

/** What the store keeps around a `Hunt`: everything that ties it to a chat. */
export interface LiveHunt extends z.output<typeof chatSchema> {
  format: 2;
  /** What a companion has just learned. The commit moves it to the outbox, so it is never stored here. */
  lessons?: SurvivalMemory[];
  hunt: Hunt;
}

/** A stored hunt can be read only beside its pack. */
export function packHashOf(state: string): string {
  return envelopeSchema.parse(JSON.parse(state)).packHash;
}

/** Upgrades an older format and fills in defaults. It throws for a hunt that cannot be played on. */
export function parseLiveHunt(state: string, pack: Pack): LiveHunt {
  const stored = envelopeSchema.parse(JSON.parse(state));
  const tellOf = (ghost: unknown): string | undefined => pack.ghosts.find(({ id }) => id === ghost)?.tell;
  const seats = stored.format === 1 ? stored.seats.map(upgradeSeat) : stored.seats;
  const hunt = stored.format === 1 ? upgradeHunt(stored.hunt, tellOf) : stored.hunt;
  const live: LiveHunt = { format: 2, ...chatSchema.parse({ ...stored, seats }), hunt: game.parse(hunt, pack) };
  const { players, phase, now, beganAt = 0 } = live.hunt;
  if (live.seats.length !== players.length || players.some(({ seat }, index) => seat !== index))
    throw new Error('Its seats are not its players');
  if (phase.status !== 'ended' && live.endedAt !== undefined) throw new Error('It has an end, but has not ended');
  if (![now, beganAt].every((time) => count.safeParse(Math.floor(time)).success)) throw new Error('Its time is wrong');
  return live;
}

/** Like `parseLiveHunt`, but it also throws for a hunt that would be written back under another name. */
export function parseHuntAt(
  { guildId, huntId }: { guildId: string; huntId: string },
  state: string,
  pack: Pack,
): LiveHunt {
  const live = parseLiveHunt(state, pack);
  if (live.guildId !== guildId || live.id !== huntId) throw new Error("It has another hunt's id");
  return live;
}

export type Remains = Partial<Pick<LiveHunt, 'channelId' | 'boardId' | 'packHash' | 'endedAt'>>;

/** What can be told of a stored hunt without parsing it, since it may not even be whole JSON. */
export function salvage(state: string): Remains {
  const field = (name: keyof Remains): string | undefined => new RegExp(`"${name}":"?([\\w-]+)["},]`).exec(state)?.[1];
  const endedAt = Number(field('endedAt')) || undefined;
  return { channelId: field('channelId'), boardId: field('boardId'), packHash: field('packHash'), endedAt };
}

/** A damaged line is left out, or the hunt could never write its report and end. */
export function parseLog(lines: string[]): Evidence[] {
  return lines.flatMap((line) => {
    try {
      return evidenceSchema.parse(upgradeEvidence(JSON.parse(line)));
    } catch {
      return [];
    }
  });
}

export const channelClaim = (channelId: string): string => `channel:${channelId}`;
export const memberClaim = (memberId: string): string => `member:${memberId}`;

/** A hunt holds its channel and its players until it ends. */
export function claimsOf(live: LiveHunt | undefined): string[] {
  if (!live || live.hunt.phase.status === 'ended') return [];
  const present = live.seats.filter(
    ({ memberId }, seat) => memberId !== NOBODY && live.hunt.players[seat]?.attendance === 'present',
  );
  return [channelClaim(live.channelId), ...present.map(({ memberId }) => memberClaim(memberId))];
}
