import { parseControlId } from '../../src/discord/panel/control-id.js';
import type { Action } from '../../src/engine/action.js';
import type { PlayerView } from '../../src/engine/view.js';
import { Investigator } from '../../src/players/investigator.js';
import type { ScriptedPlayer } from '../../src/players/player.js';
import { type Member, type Message, shown } from './stand-in.mjs';
import type { Wire } from './wire.js';

/** A control's intent, then its details. For a menu, the last of them is the option to pick. */
export type Step = (string | number)[];

const MOST_PRESSES = 10;
const MARK_MENUS = { personality: 'personality', camera: 'form', thermal: 'cold' };
export const more = ['open', 'more'];
const box = [more, ['open', 'box']];
const journal = [more, ['open', 'journal']];

/** The presses that lead from a room's panel to each action. The last is the one that acts, and any before it may be skipped. */
function routeTo(action: Action, view: PlayerView): Step[] {
  const inBag = (item: string) => [
    more,
    ['open', 'bag'],
    ['item', item, view.bag.findIndex((slot) => slot.item === item)],
  ];
  switch (action.kind) {
    case 'move':
    case 'run':
    case 'knock':
      return [[action.kind, action.room]];
    case 'stance':
      return [more, ['open', 'stance'], ['stance', action.stance]];
    case 'set-knob':
      return [...box, ['knob', action.knob, action.value]];
    case 'nudge-knob':
      return [...box, ['nudge', action.knob, action.direction > 0 ? '+' : '-']];
    case 'ask':
      return [...box, [action.forced ? 'force' : 'ask', action.question]];
    case 'verb':
      return [more, ['open', 'look'], ['look', action.thing], ['verb', action.verb, action.thing]];
    case 'use':
    case 'drop':
      return [...inBag(action.item), [action.kind, action.item]];
    case 'give':
      return [...inBag(action.item), ['give', action.item, action.seat]];
    case 'meet-event':
      return [['event', action.nth, action.choice]];
    case 'reply':
      return [['reply', action.topic]];
    case 'mark': {
      const [[field, mark]] = Object.entries(action.marks);
      return [...journal, [MARK_MENUS[field], mark ?? 'unknown']];
    }
    case 'vote':
      return [...journal, ['name', action.ghost], ['vote', action.ghost]];
    case 'hide':
      return [['hide', action.place]];
    case 'keep-still':
      return [['still']];
    case 'say-name':
      return [['say']];
    case 'observe':
    case 'photo':
    case 'thermal':
      return [more, [action.kind]];
    case 'halt':
    case 'snap':
      return [[action.kind]];
    default:
      throw new Error(`test/support/crew.ts has no route to the action "${action.kind}".`);
  }
}

/** The control on a message that a step names, and the option to pick if it is a menu. */
export function controlFor(message: Message, step: Step) {
  for (const control of message.controls) {
    const id = parseControlId(control.customId);
    const name = id && [id.intent, ...id.details].join(':');
    const value = control.kind === 'menu' ? String(step.at(-1)) : undefined;
    if (name !== step.slice(0, value === undefined ? undefined : -1).join(':')) continue;
    if (control.kind === 'button' || control.options.some((option) => option.value === value))
      return { control, value };
  }
  return undefined;
}

/** A member at their panel. It presses only what is on screen and enabled, as Discord's client would allow. */
export class Hand {
  readonly key: { guildId: string; huntId: string };

  constructor(
    private readonly wire: Wire,
    readonly member: Member,
    public panel: Message,
    private readonly player: ScriptedPlayer = new Investigator('careful'),
  ) {
    const huntId = parseControlId(panel.controls[0].customId)?.huntId ?? '';
    this.key = { guildId: member.state.guild.id, huntId };
  }

  get snapshot() {
    const snapshot = this.wire.services.hunts.snapshot(this.key);
    if (!snapshot) throw new Error(`Hunt ${this.key.huntId} is not running.`);
    return snapshot;
  }

  get view() {
    return this.snapshot.view(this.snapshot.seatOf(this.member.id) ?? -1);
  }

  /** Presses a button by its label or id. */
  async press(label: string | RegExp) {
    return this.#answered(this.member.press(this.panel, label));
  }

  /** The text of this page and of all that follow it. */
  async readOn() {
    const { text } = this.panel;
    return this.panel.offers('Read on') ? `${text}\n${await this.press('Read on').then(() => this.readOn())}` : text;
  }

  /** A button under More…, to be pressed later by its id. */
  async spare(label: string) {
    const button = (await this.press('More…')).button(label);
    await this.press('Back');
    return button;
  }

  async pick(menu: string | RegExp, option: string | RegExp) {
    return this.#answered(this.member.pick(this.panel, menu, option));
  }

  /** Walks a route from whichever screen is open, going Back until one of its steps shows. False if the way is shut. */
  async follow(route: Step[]) {
    await this.wire.settle();
    let reached = -1;
    for (let presses = 0; presses < MOST_PRESSES; presses++) {
      const found = route.map((step, index) => (index > reached ? controlFor(this.panel, step) : undefined));
      const farthest = found.findLastIndex(Boolean);
      const next = found[farthest];
      if (!next && reached >= 0 && this.panel.offers('Read on')) {
        await this.press('Read on');
        continue;
      }
      if (reached >= 0 && farthest <= reached) return false;
      if (next ? next.control.disabled : !this.panel.offers('Back')) return false;
      reached = farthest;
      if (!next) await this.press('Back');
      else if (next.value === undefined) await this.press(next.control.customId);
      else await this.pick(next.control.customId, next.value);
      if (farthest === route.length - 1) return true;
    }
    throw new Error(`${JSON.stringify(route)} leads nowhere from:\n${this.panel.text}`);
  }

  perform(action: Action) {
    return this.follow(routeTo(action, this.view));
  }

  /** Does what the scripted player would. It gives the action, or nothing if it waited. */
  async turn() {
    const action = this.snapshot.ended ? undefined : await this.player.decide(this.view);
    return action && (await this.perform(action)) ? action : undefined;
  }

  async #answered(answer: Parameters<typeof shown>[0]) {
    const message = await shown(answer);
    await this.wire.settle();
    return message;
  }
}

/** `wire.begin`, with a `Hand` for each of the crew. */
export async function beginCrew(wire: Wire, ...[crew, ...rest]: Parameters<Wire['begin']>) {
  const panels = await wire.begin(crew, ...rest);
  return crew.map((member, index) => new Hand(wire, member, panels[index]));
}

export interface PlayOptions {
  /** Checked before every turn. Play also stops when the hunt ends. */
  until?: () => boolean;
  afterAction?: (action: Action, hand: Hand) => unknown;
  /** How far the clock moves after each round of turns. */
  roundMs?: number;
}

/** The crew takes turns. It resolves with whether `until` came true before the hunt ended. */
export async function play(wire: Wire, crew: Hand[], { until, afterAction, roundMs = 3000 }: PlayOptions = {}) {
  for (;;) {
    for (const hand of crew) {
      if (until?.()) return true;
      if (hand.snapshot.ended) return false;
      const action = await hand.turn();
      if (action) await afterAction?.(action, hand);
    }
    if (until?.()) return true;
    await wire.pass(roundMs);
  }
}

/** `/dev lock`, which answers with a new panel, open at the Spirit Box. */
export async function forceLock(wire: Wire, hand: Hand, channel = wire.channel) {
  hand.panel = await shown(hand.member.forge.run(channel, '/dev lock'));
  await wire.settle();
}

/** Takes the first door in from the van. */
export async function goInside(...crew: Hand[]) {
  for (const hand of crew) await hand.perform({ kind: 'move', room: hand.view.room.doors[0].id });
}

/** Asks one question over and over until the warning comes, and stops the clock there. Choose a ghost that never bluffs. */
export async function provoke(wire: Wire, hand: Hand, channel = wire.channel) {
  await forceLock(wire, hand, channel);
  while (hand.snapshot.board.threat === 'calm') {
    if (hand.snapshot.ended) throw new Error('The hunt ended before any warning.');
    if (!(await hand.perform({ kind: 'ask', question: 'here' }))) await wire.pass(1000);
  }
}

/** The word on a Spirit Box screen, in lower case. */
export function wordOn(panel: Message) {
  return /^## \\> (.+)$/m.exec(panel.text)?.[1].toLowerCase();
}
