import { randomBytes } from 'node:crypto';
import type { Clock } from '../../system/clock.js';
import type { Choice } from '../checks/command.js';
import type { ModalBody } from '../checks/modal.js';
import { apiError } from './api-error.js';
import type { Cdn } from './cdn.js';
import { Signal } from './signal.js';
import type { ChannelState, MemberState, MessageState, StoredFile } from './state.js';

const ANSWER_WITHIN_MS = 3000;
const TOKEN_LIFE_MS = 15 * 60_000;
/** In real time, for a wait on a clock that nobody is moving. */
export const PATIENCE_MS = 20_000;

export type Outcome =
  | { status: 'replied' | 'updated' | 'deferred'; message: MessageState }
  | { status: 'modal'; modal: ModalBody }
  | { status: 'suggested'; choices: Choice[] }
  | { status: 'failed'; reason: string };

export interface Opening {
  type: number;
  member: MemberState;
  channel: ChannelState;
  /** The message whose control was used, or which opened the modal. */
  source?: MessageState;
  command?: string;
}

export interface Interaction extends Opening {
  id: string;
  token: string;
  uploads: StoredFile[];
  createdAt: number;
  outcome?: Outcome;
  followUps: Map<string, MessageState>;
  settled: Signal<Outcome>;
  /** Fires for each edit or follow-up made with the token that has something to show. */
  written: Signal<MessageState>;
}

/** The interactions whose tokens are still alive. */
export class Interactions {
  readonly #byId = new Map<string, Interaction>();

  constructor(
    private readonly clock: Clock,
    private readonly cdn: Cdn,
  ) {}

  open(id: string, opening: Opening, uploads: StoredFile[]): Interaction {
    this.#forgetExpired();
    const createdAt = this.clock.now();
    const interaction: Interaction = {
      ...opening,
      id,
      // A token carries its id and age, so an expired one is recognised after its interaction is forgotten.
      token: Buffer.from(`interaction:${id}:${createdAt}:${randomBytes(24).toString('hex')}`).toString('base64url'),
      uploads,
      createdAt,
      followUps: new Map(),
      settled: new Signal(),
      written: new Signal(),
    };
    this.#byId.set(id, interaction);
    this.cdn.replace([], uploads);
    const fail = (): void => this.fail(id, 'The bot did not answer within 3 s.');
    const backstop = setTimeout(fail, PATIENCE_MS);
    interaction.settled.listen(this.clock.after(ANSWER_WITHIN_MS, fail));
    interaction.settled.listen(() => clearTimeout(backstop));
    return interaction;
  }

  /** Oldest first. */
  get all(): Interaction[] {
    return [...this.#byId.values()];
  }

  /** One that was answered before the stand-in last stopped. */
  restore(kept: Opening & Pick<Interaction, 'id' | 'token' | 'createdAt' | 'outcome'>): void {
    this.#byId.set(kept.id, {
      ...kept,
      uploads: [],
      followUps: new Map(),
      settled: new Signal(),
      written: new Signal(),
    });
  }

  settle(interaction: Interaction, outcome: Outcome): void {
    interaction.outcome = outcome;
    interaction.settled.emit(outcome);
  }

  fail(id: string, reason: string): void {
    const interaction = this.#byId.get(id);
    if (interaction && !interaction.outcome) this.settle(interaction, { status: 'failed', reason });
  }

  awaitingAnswer(id: string, token: string): Interaction {
    const interaction = this.#byId.get(id);
    if (interaction?.token !== token) throw apiError(10062);
    if (this.clock.now() - interaction.createdAt >= ANSWER_WITHIN_MS) this.fail(id, 'The bot answered too late.');
    if (interaction.outcome) throw apiError(interaction.outcome.status === 'failed' ? 10062 : 40060);
    return interaction;
  }

  answered(token: string): Interaction {
    const [, id = '', mintedAt] = Buffer.from(token, 'base64url').toString().split(':');
    if (this.clock.now() - Number(mintedAt) >= TOKEN_LIFE_MS) throw apiError(50027);
    const interaction = this.#byId.get(id);
    const status = interaction?.outcome?.status;
    if (interaction?.token !== token || !status || status === 'failed' || status === 'suggested') throw apiError(10015);
    return interaction;
  }

  close(): void {
    for (const id of this.#byId.keys()) this.fail(id, 'The stand-in closed.');
  }

  #forgetExpired(): void {
    for (const interaction of this.#byId.values()) {
      if (this.clock.now() - interaction.createdAt < TOKEN_LIFE_MS) return;
      this.#byId.delete(interaction.id);
      this.cdn.replace(interaction.uploads, []);
    }
  }
}
