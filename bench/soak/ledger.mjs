// What one member pressed and was shown. The audit holds the stores to it.
import { game } from '../../dist/src/features/index.js';
import { readingsArePrivate, veiledTool, wordsToDrawOut } from '../../dist/src/features/journal/evidence.js';
import { actionOf } from '../rig/controls.mjs';
import { pack } from './window.mjs';

const TOOLS = {
  ...{ ask: 'spirit-box', 'ask-about': 'asking', report: 'report' },
  ...{ photo: 'camera', snap: 'camera', thermal: 'thermal', peek: 'peek' },
};
const INSTRUMENTS = ['camera', 'thermal'];
/** A test is left out: it is logged when the ghost meets it, which no press decides. */
export const COUNTED_TOOLS = [...new Set(Object.values(TOOLS))];

const PRESSES_KEPT = 6;

export const usesTool = ({ kind }) => kind in TOOLS;

/** The tools that from now on log a row at every use. In Possessed, an instrument that finds nothing never does. */
export function sureTools(hunt) {
  const stage = hunt && game.stage(hunt, pack);
  const working = stage && wordsToDrawOut.apply(0, stage) === 0 && !readingsArePrivate(stage);
  const instruments = working ? INSTRUMENTS.filter((tool) => tool !== veiledTool.first(stage)) : [];
  return ['spirit-box', 'asking', 'report', ...instruments];
}

/** Each tool that a press may have logged evidence with, and nothing among them if it may have logged none. */
function toolsUsed({ kind, topic }, sure) {
  if (kind === 'dare') return [...INSTRUMENTS, undefined];
  const tool = kind === 'ask-about' && !topic ? undefined : TOOLS[kind];
  return sure.includes(tool) ? [tool] : [tool, undefined];
}

/** What an action sets that only the same player can change. No value means that the result is not known. */
function settingOf(action, { doors, knobs }) {
  if (action.kind === 'set-knob') return [`knob ${action.knob}`, action.value];
  if (action.kind === 'nudge-knob') return [`knob ${action.knob}`, knobs?.[action.knob]];
  if (action.kind === 'stance') return ['stance', action.stance];
  if (action.kind === 'move') return ['room', doors?.includes(action.room) ? action.room : undefined];
  return action.kind === 'run' ? ['room'] : [];
}

export class Ledger {
  /** The newest interaction that was answered with a panel. */
  lastAnswered = 0n;
  /** The highest count of spending actions that a panel has carried. */
  spentShown = 0;
  /** By the count on the button, the tool of each press that was not refused. Only one of them may take effect. */
  attempts = [];
  /** The thermal spends nothing, so its presses are counted: those that must have logged a row, and those that may. */
  thermals = { sure: 0, unsure: 0 };
  /** The bot that asked for the last press to be made again, and so must count the two as one. */
  #postponedBy;
  /** By name, the values that a setting may now have. */
  settings = new Map();
  /** By the count on the button that drew it out. */
  words = new Map();
  /** The last few actions and their outcomes, to explain a fault. */
  lately = [];

  /** `outcome` is accepted, refused, unanswered or postponed. Those last two may have been committed or not. */
  pressed(offer, outcome, { text, sure, bot }) {
    const action = actionOf(offer);
    const isRetry = this.#postponedBy === bot;
    this.#postponedBy = outcome === 'postponed' ? bot : undefined;
    if (action) this.lately = [...this.lately, `${JSON.stringify(action)} ${outcome}`].slice(-PRESSES_KEPT);
    if (!action || outcome === 'refused') return;
    const accepted = outcome === 'accepted';
    const tools = toolsUsed(action, sure);
    if (game.ruleFor(action).spends) this.attempts[offer.spent] = [...(this.attempts[offer.spent] ?? []), ...tools];
    if (action.kind === 'thermal' && !isRetry)
      this.thermals[accepted && sure.includes('thermal') ? 'sure' : 'unsure'] += 1;
    const word = accepted && ['spirit-box', 'asking'].includes(tools[0]) && /^## \\> (.+)$/m.exec(text)?.[1];
    if (word && this.attempts[offer.spent].length === 1) this.words.set(offer.spent, word.replaceAll('\\', ''));

    const [name, value] = settingOf(action, offer);
    if (value === undefined) this.settings.delete(name);
    else if (accepted) this.settings.set(name, [value]);
    else this.settings.get(name)?.push(value);
  }

  shown(interactionId, spent) {
    this.lastAnswered = BigInt(interactionId);
    this.spentShown = Math.max(this.spentShown, spent);
  }

  /** The fewest and the most rows of evidence that this member's presses can have made with a tool. */
  rowsOwed(tool, spent) {
    const { sure, unsure } = tool === 'thermal' ? this.thermals : { sure: 0, unsure: 0 };
    const taken = this.attempts.slice(0, spent);
    return [
      sure + taken.filter((tools) => tools.every((each) => each === tool)).length,
      sure + unsure + taken.filter((tools) => tools.includes(tool)).length,
    ];
  }
}
