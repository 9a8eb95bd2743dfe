import { parseControlId } from '../../src/discord/panel/control-id.js';
import { wishFor } from '../../src/discord/panel/intents.js';
import { bodyOf, pictureOf } from '../../src/discord/panel/layout.js';
import { panelScreen } from '../../src/discord/panel/panel.js';
import { applyPress } from '../../src/hunts/press.js';
import { newSeat } from '../../src/hunts/seat.js';
import { Snapshot } from '../../src/hunts/snapshot.js';
import { TestHunt } from './hunt.js';

const LOOK_MS = 1000;
const PLACE = { format: 2, id: 'test', guildId: '1', channelId: '2', packHash: '', openedAt: 0, sequence: 0 };

/** One seat's real panel over a `TestHunt`, with no store or Discord. A press takes a second. */
export class Thumb {
  refusal;
  #drawn;

  constructor(
    readonly game: TestHunt,
    readonly seat = 0,
    public seats = game.hunt.players.map(({ seat }) => newSeat(`m${seat}`)),
  ) {}

  get live() {
    return { ...PLACE, muted: false, seats: this.seats, hunt: this.game.hunt };
  }

  get layout() {
    const { hunt, pack } = this.game;
    // A test may write to a hunt or a seat in place, so only a frozen hunt is known by its identity.
    const from = [Object.isFrozen(hunt) ? hunt : JSON.stringify(hunt), pack, JSON.stringify(this.live.seats)];
    if (from.some((part, index) => part !== this.#drawn?.from[index]))
      this.#drawn = { from, layout: panelScreen(new Snapshot(this.live, pack, 0), `m${this.seat}`) };
    return this.#drawn.layout;
  }

  get text() {
    const [{ components }] = bodyOf(this.layout, pictureOf(this.layout) && 'picture').components;
    return components.flatMap(({ content }) => content ?? []).join('\n');
  }

  get hint() {
    return /^👉 (.*)$/m.exec(this.text)?.[1];
  }

  get controls() {
    return this.layout.parts.filter(Array.isArray).flat().filter(Boolean);
  }

  get labels() {
    return this.controls.flatMap(({ label, placeholder, disabled }) => (disabled ? [] : (label ?? placeholder)));
  }

  fork() {
    return new Thumb(new TestHunt(this.game.hunt, this.game.pack), this.seat, this.seats);
  }

  comfort(comfort) {
    return this.#apply({ comfort });
  }

  wishOf({ custom_id }, input?: string) {
    const { intent, details, spent } = parseControlId(custom_id);
    const typed = input === undefined ? [] : [input];
    const wish = wishFor(intent, [...details, ...typed], undefined, new Snapshot(this.live, this.game.pack, 0).topics);
    return wish && { ...wish, spent };
  }

  /** At once. */
  use(control, input?: string, unseen = false) {
    return this.#apply({ ...this.wishOf(control, input), unseen });
  }

  /** Each label in turn. A menu is given as `[placeholder, option]`. */
  press(...steps: (string | RegExp | string[])[]) {
    for (const step of steps) {
      const [label, option] = [step].flat();
      this.game.pass(LOOK_MS);
      const named = (text) => (typeof label === 'string' ? text === label : label.test(text));
      const control = this.controls.find((each) => !each.disabled && named(each.label ?? each.placeholder));
      if (!control) throw new Error(`There is no ${label} among ${this.labels.join(' | ')}, on:\n${this.text}`);
      const picked = control.options?.find((each) => each.label === option || each.value === option);
      this.use(control, picked?.value ?? option);
    }
    return this;
  }

  /** The text of this page and of all that follow it. It ends on the last. */
  readOn() {
    const pages = [this.text];
    while (this.labels.includes('Read on')) pages.push(this.press('Read on').text);
    return pages.join('\n');
  }

  /** This screen, and every other that can be opened from it with no action. */
  everyScreen() {
    const found = new Map([[JSON.stringify(this.seats[this.seat].screen), this.fork()]]);
    for (const thumb of found.values()) {
      for (const control of thumb.controls.filter(({ disabled }) => !disabled)) {
        const input = control.options?.[0].value;
        const { action, screen } = thumb.wishOf(control, input) ?? {};
        if (action || !screen) continue;
        const next = thumb.fork().use(control, input);
        const name = JSON.stringify(next.seats[this.seat].screen);
        if (!found.has(name)) found.set(name, next);
      }
    }
    return [...found.values()];
  }

  #apply(press) {
    const { live, events, refusal } = applyPress(this.live, { memberId: `m${this.seat}`, ...press }, this.game.pack);
    this.game.apply({ kind: 'changed', hunt: live.hunt, events });
    [this.seats, this.refusal] = [live.seats, refusal];
    return this;
  }
}

/** A panel for each seat that is in the hunt at this moment of a play-through. */
export function thumbsAt({ hunt }, pack) {
  const seated = hunt.players.filter(({ attendance }) => attendance === 'present');
  return seated.map(({ seat }) => new Thumb(new TestHunt(hunt, pack), seat));
}
