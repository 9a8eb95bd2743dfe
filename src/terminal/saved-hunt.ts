import { MINUTE, type Seat } from '../engine/index.js';
import type { HashedPack } from '../hunts/pack-cache.js';
import type { Press } from '../hunts/press.js';
import type { Log } from '../system/log.js';
import { type Checkpoint, LocalHunt } from './local-hunt.js';

/** Longer keeps companions' memories for longer, and makes each call slower. */
const LONGEST_REPLAY = 2 * MINUTE;

type Pressed = { seat: Seat; customId: string; input?: string };
type Step = { ms: number } | Pressed | { seat: Seat; wish: Omit<Press, 'memberId'> };

interface Saved {
  content: HashedPack;
  checkpoint: Checkpoint;
  steps: Step[];
}

/**
 * A hunt that outlives its process, as a checkpoint and the steps since. Resuming from the store alone would start a
 * warning again, and make companions forget what they were about to do, at every call.
 */
export class SavedHunt {
  readonly hunt: LocalHunt;
  readonly #saved: Saved;

  private constructor(hunt: LocalHunt, saved: Saved) {
    this.hunt = hunt;
    this.#saved = saved;
  }

  static async of(hunt: LocalHunt, { hash, pack }: HashedPack): Promise<SavedHunt> {
    return new SavedHunt(hunt, { content: { hash, pack }, checkpoint: await hunt.checkpoint(), steps: [] });
  }

  static async parse(text: string, log: Log): Promise<SavedHunt> {
    const { content, checkpoint, steps }: Saved = JSON.parse(text);
    const saved = new SavedHunt(await LocalHunt.resume(checkpoint, content, log), { content, checkpoint, steps: [] });
    for (const step of steps) await ('ms' in step ? saved.pass(step.ms) : saved.#take(step));
    return saved;
  }

  /** Text is the reason why it was refused. */
  press(pressed: Pressed): Promise<string | undefined> {
    // What was typed or picked is kept only as what it came to.
    const wish = pressed.input !== undefined && this.hunt.wishOf(pressed.customId, pressed.input);
    return this.#take(wish ? { seat: pressed.seat, wish } : pressed);
  }

  #take(step: Exclude<Step, { ms: number }>): Promise<string | undefined> {
    this.#saved.steps.push(step);
    return 'wish' in step ? this.hunt.act(step.seat, step.wish) : this.hunt.press(step.seat, step.customId, step.input);
  }

  pass(ms: number): Promise<void> {
    const last = this.#saved.steps.at(-1);
    if (last && 'ms' in last) last.ms += ms;
    else this.#saved.steps.push({ ms });
    return this.hunt.clock.advance(ms);
  }

  async stringify(): Promise<string> {
    const { snapshot, clock } = this.hunt;
    const { threat, crew } = snapshot.board;
    const long = clock.now() - this.#saved.checkpoint.now >= LONGEST_REPLAY;
    const due = snapshot.ended || (threat === 'calm' && (long || !crew.some(({ companion }) => companion)));
    return JSON.stringify(due ? { ...this.#saved, checkpoint: await this.hunt.checkpoint(), steps: [] } : this.#saved);
  }
}
