import type { Action, PlayerView } from '../engine/index.js';

/** It sees a player's view and nothing else. What it returns is an ordinary action, which may be refused. */
export interface ScriptedPlayer {
  /** Nothing means that it waits. */
  decide(view: PlayerView): Promise<Action | undefined>;
}

export function best<T>(choices: readonly T[], scoreOf: (choice: T) => number): T | undefined {
  let winner: { choice: T; score: number } | undefined;
  for (const choice of choices) {
    const score = scoreOf(choice);
    if (!winner || score > winner.score) winner = { choice, score };
  }
  return winner?.choice;
}
