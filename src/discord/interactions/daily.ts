import { utcDay } from '../../archive/days.js';
import type { Opening } from '../../engine/index.js';
import { NOBODY } from '../../hunts/seat.js';
import type { Snapshot } from '../../hunts/snapshot.js';
import type { HouseRules } from '../../servers/house-rules.js';
import { ARCHIVE_PATIENCE_MS } from '../../servers/servers.js';
import { termsFor } from '../../servers/terms.js';
import { orNothing } from '../../system/or-nothing.js';
import type { Context } from './context.js';

/** Only the first daily hunt after a start-up asks the archive, and it cannot do without the answer. */
const SEED_TIMEOUT_MS = 5000;

/** Standard on every server, whatever its default. Voice and the horror ceiling still hold, as they change no odds. */
export async function dailyOpening({ answer: { t }, services }: Context, rules: HouseRules): Promise<Opening | string> {
  const daily = utcDay(services.clock.now());
  const seed = await orNothing(services, SEED_TIMEOUT_MS, () => services.archive.daily.seed(daily));
  return seed === undefined ? t('daily-unavailable') : { seed, settings: { ...termsFor(rules, 'standard'), daily } };
}

/** What is at stake for the host. */
export async function dailyStakes({ call, answer, services }: Context, day: string): Promise<string | undefined> {
  const standing = await orNothing(services, ARCHIVE_PATIENCE_MS, () =>
    services.archive.daily.standing(call.guildId, call.user.id, day),
  );
  return standing && answer.t(standing.firstTry ? 'daily-for-fun' : 'daily-stakes', { days: standing.streak + 1 });
}

/** A warning, if joining a daily hunt would cost the member or the crew a ranked try. */
export async function dailyWarning(context: Context, snapshot: Snapshot): Promise<string | undefined> {
  const { call, answer, services } = context;
  const { daily } = snapshot.board.settings;
  const crew = snapshot.chat.seats.map(({ memberId }) => memberId).filter((memberId) => memberId !== NOBODY);
  if (daily === undefined || snapshot.ended || crew.includes(call.user.id)) return undefined;
  const repeats = await orNothing(services, ARCHIVE_PATIENCE_MS, () =>
    services.archive.daily.repeatPlayers(call.guildId, daily, [...crew, call.user.id]),
  );
  if (!repeats?.length) return undefined;
  if (!repeats.includes(call.user.id)) return answer.t('daily-would-waste');
  return repeats.length === 1 ? answer.t('daily-would-spoil') : undefined;
}
