import type { TrackRecord } from '../archive/records.js';
import { parseControlId } from '../discord/panel/control-id.js';
import { wishFor } from '../discord/panel/intents.js';
import { besideControls, type Layout } from '../discord/panel/layout.js';
import { boardScreen, panelScreen } from '../discord/panel/panel.js';
import type { Opening, Seat } from '../engine/index.js';
import { chooseCompanions, join } from '../features/crew/rules.js';
import type { Companion } from '../features/crew/state.js';
import { Hunts } from '../hunts/hunts.js';
import type { HashedPack } from '../hunts/pack-cache.js';
import type { Press } from '../hunts/press.js';
import type { HuntKey, Snapshot } from '../hunts/snapshot.js';
import { MemoryStore } from '../hunts/stores/memory.js';
import { CompanionRunner } from '../players/companions/runner.js';
import { NO_ADVISER } from '../players/models/open.js';
import { SimulatedArchive } from '../simulation/archive.js';
import { ManualClock } from '../system/clock.js';
import { type Log, silentLog } from '../system/log.js';
import { OperatorError } from '../system/operator-error.js';
import { textFor } from '../text/messages.js';

export interface LocalSetup {
  /** Companions draw their pace and their lines from it. */
  huntId: string;
  opening: Opening;
  content: HashedPack;
  /** Members, who take the first seats. */
  seats: number;
  companions: Companion[];
}

/** What the live store holds of a hunt, and the time. */
export interface Checkpoint {
  huntId: string;
  now: number;
  state: string;
  log: string[];
}

/** Its mention reads as the seat's number, counted from 1. */
export const memberAt = (seat: Seat): string => String(seat + 1);

/** There is no collection here, so every ghost counts as collected and the debrief promises nothing. */
function recordFor({
  opening: { experience },
  content,
}: Pick<LocalSetup, 'opening' | 'content'>): TrackRecord | undefined {
  const collected = content.pack.ghosts.map(({ id }) => id);
  return experience === undefined ? undefined : { hunts: experience, veiledHunts: experience, collected, points: 0 };
}

/** One hunt through the bot's own runner, with no Discord, on a clock that moves only when told. */
export class LocalHunt {
  readonly key: HuntKey;
  readonly clock: ManualClock;
  readonly store = new MemoryStore();
  readonly #hunts: Hunts;
  readonly #t = textFor();
  #latest: Snapshot | undefined;

  private constructor(huntId: string, log: Log, now?: number) {
    this.clock = new ManualClock(now);
    const { clock, store } = this;
    const memories = new SimulatedArchive();
    this.key = { guildId: 'local', huntId };
    this.#hunts = new Hunts({ store, archive: memories, clock, log });
    this.#hunts.listen({
      changed: (snapshot) => {
        this.#latest = snapshot;
      },
    });
    this.#hunts.listen(new CompanionRunner({ hunts: this.#hunts, memories, adviser: NO_ADVISER, clock, log }));
  }

  /** A lobby with everyone seated. */
  static async open({ huntId, seats, companions, ...rest }: LocalSetup, log: Log = silentLog): Promise<LocalHunt> {
    const hunt = new LocalHunt(huntId, log);
    await hunt.#hunts.open({ ...hunt.key, ...rest, channelId: 'local', hostId: memberAt(0), record: recordFor(rest) });
    for (let seat = 1; seat < seats; seat++) await hunt.#join(seat);
    if (companions.length > 0) await hunt.act(0, { action: chooseCompanions({ companions }) });
    return hunt;
  }

  /** As after a restart of the bot: companions start afresh, and so would a warning. */
  static async resume({ huntId, now, ...stored }: Checkpoint, content: HashedPack, log: Log): Promise<LocalHunt> {
    const hunt = new LocalHunt(huntId, log, now);
    await hunt.store.savePack(content.hash, JSON.stringify(content.pack));
    await hunt.store.commit({ ...hunt.key, ...stored, revision: 0, claim: [], release: [], owed: [] });
    await hunt.#hunts.adopt(hunt.key.guildId);
    return hunt;
  }

  async checkpoint(): Promise<Checkpoint> {
    const { guildId, huntId } = this.key;
    // A wake that nobody could see may not have been committed.
    await this.#hunts.amend(this.key, {});
    const state = (await this.store.load(guildId, huntId))?.state ?? '';
    return { huntId, now: this.clock.now(), state, log: await this.store.readLog(guildId, huntId) };
  }

  get snapshot(): Snapshot {
    if (!this.#latest) throw new OperatorError('This hunt cannot be read. Start another with "new".');
    return this.#latest;
  }

  /** `reason` is why the last press was refused. */
  panel(seat: Seat, reason?: string): Layout {
    const layout = panelScreen(this.snapshot, memberAt(seat));
    return reason ? besideControls(layout, `⚠️ ${reason}`) : layout;
  }

  board(): Layout {
    return boardScreen(this.snapshot, undefined);
  }

  /** Presses a control by its id, with what was picked or typed. Text is the reason why it was refused. */
  async press(seat: Seat, customId: string, input?: string): Promise<string | undefined> {
    const id = parseControlId(customId);
    if (id?.intent === 'join') return this.#join(seat);
    const wish = this.wishOf(customId, input);
    return wish ? this.act(seat, wish) : this.#t('trouble-unknown-control');
  }

  wishOf(customId: string, input?: string): Omit<Press, 'memberId'> | undefined {
    const id = parseControlId(customId);
    const typed = input === undefined ? [] : [input];
    const wish = id && wishFor(id.intent, [...id.details, ...typed], this.#t, this.snapshot.topics);
    return wish && { spent: id.spent, ...wish };
  }

  /** The press itself, once its control has been read. */
  async act(seat: Seat, wish: Omit<Press, 'memberId'>): Promise<string | undefined> {
    const result = await this.#hunts.press(this.key, { ...wish, memberId: memberAt(seat) });
    if (result.kind !== 'done') return this.#t('trouble-hunt-gone');
    const { refusal } = result;
    return refusal && refusal !== 'repeat' ? this.#t(`refusal-${refusal}`) : undefined;
  }

  /** Everyone here has played as much as the first. */
  #join(seat: Seat): Promise<string | undefined> {
    return this.act(seat, { action: join(), record: this.snapshot.chat.seats[0]?.record });
  }
}
