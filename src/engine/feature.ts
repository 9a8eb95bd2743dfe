import { type ActionRule, actionRules } from './action.js';
import type { Handler } from './hooks.js';
import { type Opening, slices } from './lifecycle.js';
import type { Ghost, Pack } from './pack.js';
import type { StoredSlice } from './state.js';

export interface Feature {
  id: string;
  /** Without this, every hunt has it. */
  playsIn?(draw: { opening: Opening; ghost: Ghost; pack: Pack }): boolean;
  /** The ids of features that a hunt with this one is played without. */
  without?: string[];
  /** That a hunt has it is itself a secret, so screens and scripted players never get its hooks. */
  secret?: boolean;
  state?: StoredSlice[];
  actions?: ActionRule[];
  hooks?: Handler[];
}

/** Joins a feature's rules to its other parts, such as its screens and tactics. */
export function withParts(rules: Feature, ...parts: Handler[][]): Feature {
  return { ...rules, hooks: [...(rules.hooks ?? []), ...parts.flat()] };
}

export function handlersOf({ state = [], actions = [], hooks = [] }: Feature): Handler[] {
  return [...state.map((slice) => slices.add(slice)), ...actions.map((rule) => actionRules.add(rule)), ...hooks];
}
