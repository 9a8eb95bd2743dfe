import type { Action } from '../../engine/action.js';
import { Dice } from '../../engine/dice.js';
import type { Seat } from '../../engine/hunt.js';
import { radio } from '../../features/companions/rules.js';
import type { Companion } from '../../features/crew/state.js';
import type { Hunts } from '../../hunts/hunts.js';
import type { CompanionTurn } from '../../hunts/press.js';
import type { HuntKey } from '../../hunts/snapshot.js';
import type { Cancel, Clock } from '../../system/clock.js';
import type { Log } from '../../system/log.js';
import { Pace } from '../pace.js';
import type { Actor } from './actor.js';

/** One press may meet a clock that has only just started again. A second shows that it is standing still. */
const STALLS_TO_REST = 2;

interface Surroundings {
  hunts: Pick<Hunts, 'takeTurn' | 'halt' | 'snapshot'>;
  clock: Clock;
  log: Log;
}

export interface Role {
  seat: Seat;
  companion: Companion;
  actor: Actor;
}

interface Chair extends Role {
  pace: Pace;
  state: { status: 'resting' | 'acting' } | { status: 'waiting'; cancel: Cancel };
  /** Decided on, while the companion is still getting to its control. */
  intended?: Action;
}

/** The companions of one hunt, each taking its turns at a person's pace. */
export class Cast {
  readonly key: HuntKey;
  readonly #world: Surroundings;
  readonly #chairs: Chair[];
  #dismissed = false;
  #pressing = 0;
  #stalls = 0;

  constructor(world: Surroundings, key: HuntKey, roles: Role[]) {
    this.key = key;
    this.#world = world;
    this.#chairs = roles.map((role) => ({
      ...role,
      pace: new Pace(Dice.seeded(`${key.huntId}:pace:${role.companion}`)),
      state: { status: 'resting' },
    }));
  }

  /** For every change to the hunt. One that the cast did not make may mean that the clock is running again. */
  carryOn(): void {
    if (this.#pressing > 0) return;
    this.#stalls = 0;
    for (const chair of this.#chairs) if (chair.state.status === 'resting') this.#wait(chair, chair.pace.press());
  }

  /** A last look at an ended hunt, for whatever it has taught. */
  takeBow(): void {
    for (const chair of this.#chairs) this.#reflect(chair).catch((error: unknown) => this.#complain(chair, error));
  }

  dismiss(): void {
    this.#dismissed = true;
    this.#rest();
  }

  #rest(): void {
    for (const chair of this.#chairs) {
      if (chair.state.status !== 'waiting') continue;
      chair.state.cancel();
      chair.state = { status: 'resting' };
    }
  }

  #wait(chair: Chair, ms: number): void {
    chair.state = { status: 'waiting', cancel: this.#world.clock.after(ms, () => void this.#play(chair)) };
  }

  async #play(chair: Chair): Promise<void> {
    chair.state = { status: 'acting' };
    const next = await this.#takeTurn(chair).catch(async (error: unknown) => {
      this.#complain(chair, error);
      await this.#world.hunts.halt(this.key, 'error');
      // If the store was down, the hunt goes on, and the next turn tries again.
      return chair.pace.press();
    });
    chair.state = { status: 'resting' };
    if (this.#stalls >= STALLS_TO_REST) this.#rest();
    else if (next !== undefined && !this.#dismissed) this.#wait(chair, next);
  }

  /** Gives the time until the next turn, or nothing for a companion that has lost its seat. */
  async #takeTurn(chair: Chair): Promise<number | undefined> {
    const view = this.#world.hunts.snapshot(this.key)?.view(chair.seat);
    if (!view?.seated) return undefined;
    // A warning redraws the panel, so whatever the companion was reaching for is gone.
    const intended = view.peril ? undefined : chair.intended;
    const { action, say, briefing, lessons } = intended
      ? { action: intended, say: undefined, briefing: undefined, lessons: undefined }
      : await chair.actor.takeTurn(view);
    if (this.#dismissed) return undefined;
    const detour = action && !intended ? chair.pace.detour(action) : 0;
    chair.intended = detour > 0 ? action : undefined;
    const now = detour > 0 ? undefined : action;
    if (now || briefing || lessons) await this.#press(chair, { action: now, briefing, lessons });
    if (say) await this.#press(chair, { action: radio({ text: say }) });
    return detour || chair.pace.press();
  }

  async #press({ companion }: Chair, press: Omit<CompanionTurn, 'companion'>): Promise<void> {
    const { hunts, clock } = this.#world;
    const due = clock.now() - (hunts.snapshot(this.key)?.wallTime(0) ?? 0);
    this.#pressing += 1;
    const result = await hunts.takeTurn(this.key, { ...press, companion, due }).finally(() => {
      this.#pressing -= 1;
    });
    const running = result.kind === 'done' && result.snapshot.board.now >= due;
    this.#stalls = running ? 0 : this.#stalls + 1;
  }

  async #reflect(chair: Chair): Promise<void> {
    const view = this.#world.hunts.snapshot(this.key)?.view(chair.seat);
    const lessons = view?.seated && (await chair.actor.takeTurn(view)).lessons;
    if (lessons) await this.#press(chair, { lessons });
  }

  #complain({ companion }: Chair, error: unknown): void {
    this.#world.log.error({ err: error, hunt: this.key.huntId, companion }, 'A companion failed, so the hunt ends');
  }
}
