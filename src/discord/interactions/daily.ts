import { utcDay } from '../../archive/days.js';
import type { Opening } from '../../engine/index.js';
import { askForFun, OUTSIDER } from '../../features/daily/rules.js';
import { deliverOwed } from '../../hunts/outbox.js';
import type { Snapshot } from '../../hunts/snapshot.js';
import type { HouseRules } from '../../servers/house-rules.js';
import { ARCHIVE_PATIENCE_MS } from '../../servers/servers.js';
import { termsFor } from '../../servers/terms.js';
import { orNothing } from '../../system/or-nothing.js';
import type { Context } from './context.js';

/** Only the first daily hunt after a start-up asks the archive, and it cannot do without the answer. */
const SEED_TIMEOUT_MS = 5000;
const TRIES_TIMEOUT_MS = 2500;

export interface Obstacle {
  text: string;
  /** It is only a warning, and the member may go ahead. */
  passable?: boolean;
}

/** Those of them who have set out on another of that day's hunts. A try may still be in the outbox. */
function repeatPlayers(
  { call: { guildId }, services }: Context,
  day: string,
  memberIds: string[],
  huntId?: string,
): Promise<string[] | undefined> {
  return orNothing(services, TRIES_TIMEOUT_MS, async () => {
    await deliverOwed(services, guildId);
    return services.archive.daily.repeatPlayers(guildId, day, memberIds, huntId);
  });
}

/** Standard on every server, whatever its default. Voice and the horror ceiling still hold, as they change no odds. */
export async function dailyOpening(context: Context, rules: HouseRules): Promise<Opening | string> {
  const { call, answer, services } = context;
  const daily = utcDay(services.clock.now());
  const [seed, repeats] = await Promise.all([
    orNothing(services, SEED_TIMEOUT_MS, () => services.archive.daily.seed(daily)),
    repeatPlayers(context, daily, [call.user.id]),
  ]);
  if (seed === undefined || !repeats) return answer.t('daily-unavailable');
  return { seed, settings: { ...termsFor(rules, 'standard'), daily }, forFun: repeats.length > 0 };
}

/** What is at stake for the host. */
export async function dailyStakes(
  { call, answer, services }: Context,
  { settings: { daily }, forFun }: Opening,
): Promise<string | undefined> {
  if (daily === undefined) return undefined;
  if (forFun) return answer.t('daily-for-fun');
  const standing = await orNothing(services, ARCHIVE_PATIENCE_MS, () =>
    services.archive.daily.standing(call.guildId, call.user.id, daily),
  );
  return standing && answer.t('daily-stakes', { days: standing.streak + 1 });
}

/** Keeps a repeat player out of a ranked daily hunt, whose crew is asked, and warns anyone else off an unranked one. */
export async function dailyObstacle(context: Context, snapshot: Snapshot): Promise<Obstacle | undefined> {
  const { call, answer, services } = context;
  const { key, board, chat } = snapshot;
  const day = board.settings.daily;
  if (day === undefined || snapshot.ended || snapshot.seatOf(call.user.id) !== undefined) return undefined;
  const crew = board.crew.flatMap(({ seat }) => chat.seats[seat]?.memberId ?? []);
  const repeats = await repeatPlayers(context, day, [...crew, call.user.id], key.huntId);
  if (!repeats) return { text: answer.t('daily-unchecked') };

  // The crew may have decided in the meantime. A hunt from an earlier version is for fun if it holds a repeat player.
  const { daily, phase, crewClosed } = services.hunts.snapshot(key)?.board ?? board;
  const forFun = daily?.forFun ?? repeats.some((memberId) => crew.includes(memberId));
  if (!repeats.includes(call.user.id)) {
    const spent = snapshot.played.some(({ memberId }) => memberId === call.user.id);
    return forFun && !spent ? { text: answer.t('daily-would-waste'), passable: true } : undefined;
  }
  if (forFun) return undefined;
  if (!daily || daily.declined || phase.status !== 'lobby' || crewClosed) return { text: answer.t('daily-ranked') };
  await services.hunts.announce(key, OUTSIDER, askForFun());
  return { text: answer.t('daily-ranked.asked') };
}

/** Whether stopping a hunt would cost someone besides its host their one ranked try. */
export function holdsOthersTries({ board, phase }: Snapshot): boolean {
  return board.daily?.forFun === false && phase !== 'lobby' && board.crew.length > 1;
}
