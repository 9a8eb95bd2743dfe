import type { Guild } from 'discord.js';
import { utcDay } from '../../archive/days.js';
import { MINUTE } from '../../engine/index.js';
import { firstDayKept } from '../../servers/house-rules.js';
import { STAFF_AMENDMENTS } from '../../servers/staff-amendments.js';
import type { Cancel } from '../../system/clock.js';
import { textFor } from '../../text/messages.js';
import type { Services } from '../interactions/services.js';
import { isPostDue, makeDailyPost } from './daily-post.js';

const RETRY_MS = 5 * MINUTE;

/** What falls due with nobody pressing anything, on this process's servers. Each chore is safe to repeat. */
export class Chores {
  readonly #services: Services;
  /** By chore and server: the UTC day on which it was last done, and when on the steady clock it may be tried again. */
  readonly #doneOn = new Map<string, string>();
  readonly #notBefore = new Map<string, number>();
  readonly #timers = new Map<string, Cancel>();
  readonly #running = new Set<Promise<void>>();
  #closed = false;

  constructor(services: Services) {
    this.#services = services;
    // Apart, so that one server's long tidy-up delays nobody's post.
    this.#every('lapse', MINUTE, (guild) => this.#lapseBars(guild));
    this.#every('post', MINUTE, (guild) => this.#post(guild));
    this.#every('tidy', MINUTE, (guild) => this.#tidy(guild));
    this.#repeat('log', RETRY_MS, () => services.staffLog.retry());
  }

  async idle(): Promise<void> {
    await Promise.all(this.#running);
  }

  close(): Promise<void> {
    this.#closed = true;
    for (const cancel of this.#timers.values()) cancel();
    return this.idle();
  }

  #repeat(name: string, everyMs: number, round: () => Promise<void>): void {
    if (this.#closed) return;
    const cancel = this.#services.clock.after(everyMs, () => {
      const running = round().finally(() => {
        this.#running.delete(running);
        this.#repeat(name, everyMs, round);
      });
      this.#running.add(running);
    });
    this.#timers.set(name, cancel);
  }

  /** A chore gives true once there is no more of it to do that day. */
  #every(name: string, everyMs: number, chore: (guild: Guild) => Promise<boolean>): void {
    const { client, clock, log } = this.#services;
    this.#repeat(name, everyMs, async () => {
      for (const guild of [...client.guilds.cache.values()]) {
        const [key, today] = [`${name}:${guild.id}`, utcDay(clock.now())];
        if (this.#closed || !guild.available || this.#doneOn.get(key) === today) continue;
        if ((this.#notBefore.get(key) ?? 0) > clock.steady()) continue;
        try {
          if (await chore(guild)) this.#doneOn.set(key, today);
        } catch (err) {
          log.warn({ err, guild: guild.id, chore: name }, 'A chore failed, and will be tried again');
          this.#notBefore.set(key, clock.steady() + RETRY_MS);
        }
      }
    });
  }

  async #lapseBars(guild: Guild): Promise<false> {
    const { servers, staffLog, clock } = this.#services;
    for (const memberId of servers.lapsedBars(guild.id)) {
      const lapse = STAFF_AMENDMENTS.lapse(memberId, clock.now());
      await servers.amend(guild.id, guild.client.user.id, (rules) => lapse(rules, textFor(guild.preferredLocale)));
      staffLog.post(guild.id);
    }
    return false;
  }

  async #post(guild: Guild): Promise<boolean> {
    const { servers, clock } = this.#services;
    if (!servers.postsDaily(guild.id)) return false;
    const [rules, now] = [await servers.rules(guild.id), clock.now()];
    return isPostDue(rules, now) && makeDailyPost(this.#services, guild, rules, now);
  }

  async #tidy(guild: Guild): Promise<true> {
    const { archive, servers, staffLog, clock } = this.#services;
    const { keepDays } = await servers.fresh(guild.id);
    staffLog.post(guild.id);
    await archive.keepBoards(guild.id, clock.now());
    if (keepDays) {
      // An admin who changes their mind stops it at the next batch.
      const goOn = async (): Promise<boolean> => !this.#closed && (await servers.rules(guild.id)).keepDays === keepDays;
      await archive.erase.before(guild.id, firstDayKept(keepDays, clock.now()), goOn);
    }
    return true;
  }
}
