import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

export type DiceState = readonly number[];

/** A well-mixed 32-bit hash, so that seeds as alike as "1" and "2" give unrelated hunts. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) >>> 0;
}

export class Dice {
  readonly #generator: ReturnType<typeof xoroshiro128plusFromState>;

  constructor(state: DiceState) {
    this.#generator = xoroshiro128plusFromState(state);
  }

  static seeded(seed: string): Dice {
    return new Dice([0, 1, 2, 3].map((part) => hashText(`${part}:${seed}`) | 0));
  }

  get state(): DiceState {
    return this.#generator.getState();
  }

  /** Both ends included. */
  between(low: number, high: number): number {
    return uniformInt(this.#generator, low, high);
  }

  /** An index into a list of this length. */
  below(count: number): number {
    return this.between(0, count - 1);
  }

  /** Any real number from `low` up to `high`. For pictures and sound: the rules roll whole numbers. */
  uniform(low = 0, high = 1): number {
    return low + (high - low) * uniformFloat32(this.#generator);
  }

  /** Any real number within `reach` of zero. */
  spread(reach: number): number {
    return this.uniform(-reach, reach);
  }

  sign(): number {
    return this.pick([-1, 1]);
  }

  percent(chance: number): boolean {
    return this.between(0, 9999) < chance * 100;
  }

  pick<T>(choices: readonly T[]): T {
    if (choices.length === 0) throw new Error('There is nothing to pick from');
    return choices[this.between(0, choices.length - 1)] as T;
  }

  /** Weights are whole numbers. Gives nothing if they are all zero. */
  weighted<T>(choices: readonly T[], weightOf: (choice: T) => number): T | undefined {
    const weights = choices.map(weightOf);
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    if (total === 0) return undefined;
    let roll = this.between(1, total);
    return choices.find((_, index) => {
      roll -= weights[index] ?? 0;
      return roll <= 0;
    });
  }

  shuffled<T>(choices: readonly T[]): T[] {
    const left = [...choices];
    return choices.flatMap(() => left.splice(this.between(0, left.length - 1), 1));
  }
}
