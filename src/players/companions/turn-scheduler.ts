import { Dice, type Seat } from '../../engine/index.js';
import { radio } from '../../features/companions/rules.js';
import type { Companion } from '../../features/crew/state.js';
import type { Hunts } from '../../hunts/hunts.js';
import type { CompanionTurn } from '../../hunts/press.js';
import type { HuntKey } from '../../hunts/snapshot.js';
import type { Cancel, Clock } from '../../system/clock.js';
import type { Log } from '../../system/log.js';
import { Pace } from '../pace.js';
import type { CompanionPlayer, Decision } from './character.js';

/** One press may meet a clock that has only just started again. A second shows that it is standing still. */
const STALLS_TO_IDLE = 2;

interface SchedulerOptions {
  hunts: Pick<Hunts, 'takeTurn' | 'halt' | 'snapshot'>;
  clock: Clock;
  log: Log;
}

export interface SeatedCompanion {
  seat: Seat;
  companion: Companion;
  player: CompanionPlayer;
}

interface Slot extends SeatedCompanion {
  pace: Pace;
  state: { status: 'idle' | 'acting' } | { status: 'waiting'; cancel: Cancel };
}

/** The companions of one hunt, each taking its turns at a person's pace. */
export class TurnScheduler {
  readonly key: HuntKey;
  readonly #options: SchedulerOptions;
  readonly #slots: Slot[];
  #stopped = false;
  #pressing = 0;
  #stalls = 0;

  constructor(options: SchedulerOptions, key: HuntKey, seated: SeatedCompanion[]) {
    this.key = key;
    this.#options = options;
    this.#slots = seated.map((each) => ({
      ...each,
      pace: new Pace(Dice.seeded(`${key.huntId}:pace:${each.companion}`)),
      state: { status: 'idle' },
    }));
  }

  /** For every change to the hunt. One that no companion made may mean that the clock is running again. */
  wake(): void {
    if (this.#pressing > 0) return;
    this.#stalls = 0;
    for (const slot of this.#slots) if (slot.state.status === 'idle') this.#wait(slot, slot.pace.press());
  }

  /** A last look at an ended hunt, for whatever it has taught. */
  finish(): void {
    for (const slot of this.#slots) this.#saveLessons(slot).catch((error: unknown) => this.#logFailure(slot, error));
  }

  stop(): void {
    this.#stopped = true;
    this.#cancelTimers();
  }

  #cancelTimers(): void {
    for (const slot of this.#slots) {
      if (slot.state.status !== 'waiting') continue;
      slot.state.cancel();
      slot.state = { status: 'idle' };
    }
  }

  #wait(slot: Slot, ms: number): void {
    slot.state = { status: 'waiting', cancel: this.#options.clock.after(ms, () => void this.#play(slot)) };
  }

  async #play(slot: Slot): Promise<void> {
    slot.state = { status: 'acting' };
    const next = await this.#takeTurn(slot).catch(async (error: unknown) => {
      this.#logFailure(slot, error);
      await this.#options.hunts.halt(this.key, 'error');
      // If the store was down, the hunt goes on, and the next turn tries again.
      return slot.pace.press();
    });
    slot.state = { status: 'idle' };
    if (this.#stalls >= STALLS_TO_IDLE) this.#cancelTimers();
    else if (next !== undefined && !this.#stopped) this.#wait(slot, next);
  }

  /** Gives the time until the next turn, or nothing for a companion that has lost its seat. */
  async #takeTurn(slot: Slot): Promise<number | undefined> {
    const view = this.#options.hunts.snapshot(this.key)?.view(slot.seat);
    if (!view?.seated) return undefined;
    const pending = slot.pace.pending(view);
    const { say, briefing, lessons, ...chosen }: Decision = pending
      ? { action: pending }
      : await slot.player.takeTurn(view);
    if (this.#stopped) return undefined;
    const { action, wait } = slot.pace.schedule(view, chosen.action);
    if (action || briefing || lessons) await this.#press(slot, { action, briefing, lessons });
    if (say) await this.#press(slot, { action: radio({ text: say }) });
    return wait;
  }

  async #press({ companion }: Slot, press: Omit<CompanionTurn, 'companion'>): Promise<void> {
    const { hunts, clock } = this.#options;
    const due = clock.now() - (hunts.snapshot(this.key)?.wallTime(0) ?? 0);
    this.#pressing += 1;
    const result = await hunts.takeTurn(this.key, { ...press, companion, due }).finally(() => {
      this.#pressing -= 1;
    });
    const running = result.kind === 'done' && result.snapshot.board.now >= due;
    this.#stalls = running ? 0 : this.#stalls + 1;
  }

  async #saveLessons(slot: Slot): Promise<void> {
    const view = this.#options.hunts.snapshot(this.key)?.view(slot.seat);
    const lessons = view?.seated && (await slot.player.takeTurn(view)).lessons;
    if (lessons) await this.#press(slot, { lessons });
  }

  #logFailure({ companion }: Slot, error: unknown): void {
    this.#options.log.error({ err: error, hunt: this.key.huntId, companion }, 'A companion failed, so the hunt ends');
  }
}
