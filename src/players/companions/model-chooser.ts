import { type PlayerView, SECOND } from '../../engine/index.js';
import type { Companion } from '../../features/crew/state.js';
import type { Adviser } from '../models/contract.js';
import type { Option } from './hooks.js';
import { PERSONAS } from './prompt.js';

/** Three companions then make about nine calls a minute, so the usual cap lasts a hunt. */
const CONSULT_EVERY = 20 * SECOND;

/** Asks a language model to choose for a companion. Nothing waits for a reply: the rules choose until one comes. */
export class ModelChooser {
  readonly #adviser: Adviser;
  readonly #huntId: string;
  readonly #companion: Companion;
  #asked: { at: number; phase: string } | undefined;
  #advice: { id: string; say?: string } | undefined;

  constructor(adviser: Adviser, huntId: string, companion: Companion) {
    this.#adviser = adviser;
    this.#huntId = huntId;
    this.#companion = companion;
  }

  /** The option that the model last picked, for as long as it is legal. Otherwise the first, which is the rules' own. */
  choose<Choice>({ board }: PlayerView, options: Option<Choice>[], briefing: () => string[]): Choice | undefined {
    const due = this.#asked?.phase !== board.phase.status || board.now - this.#asked.at >= CONSULT_EVERY;
    if (due && options.length > 1) {
      const asked = { at: board.now, phase: board.phase.status };
      this.#asked = asked;
      const dilemma = {
        huntId: this.#huntId,
        persona: PERSONAS[this.#companion],
        briefing: briefing().join('\n'),
        options: options.map(({ text }) => text),
      };
      void this.#adviser.choose(dilemma).then((advice) => {
        const picked = advice && options[advice.option];
        if (this.#asked === asked) this.#advice = picked && { id: picked.id, say: advice.say };
      });
    }
    return (options.find(({ id }) => id === this.#advice?.id) ?? options[0])?.choice;
  }

  /** What the model wanted to say, once. */
  takeLine(): string | undefined {
    const line = this.#advice?.say;
    if (this.#advice) this.#advice.say = undefined;
    return line;
  }

  /** For when events have overtaken whatever was asked. */
  drop(): void {
    this.#asked = this.#asked && { ...this.#asked };
    this.#advice = undefined;
  }
}
