// Plays seeded hunts by the controls on screen, and keeps each new panel that a player sees before or after a press.
import { parseControlId } from '../../../src/discord/panel/control-id.js';
import { wishFor } from '../../../src/discord/panel/intents.js';
import { bodyOf, type Layout } from '../../../src/discord/panel/layout.js';
import { panelScreen } from '../../../src/discord/panel/panel.js';
import { type Action, DIFFICULTIES, Dice, presetSettings } from '../../../src/engine/index.js';
import { offerTerms } from '../../../src/features/contracts/rules.js';
import { COMPANIONS } from '../../../src/features/crew/state.js';
import { game, MODES } from '../../../src/features/index.js';
import type { HashedPack } from '../../../src/hunts/pack-cache.js';
import { applyPress } from '../../../src/hunts/press.js';
import { newSeat } from '../../../src/hunts/seat.js';
import { Snapshot } from '../../../src/hunts/snapshot.js';
import { pressesOf } from '../../../src/players/hooks.js';
import { Investigator } from '../../../src/players/investigator.js';
import { controlsOf } from '../../../src/practice/checks/components.js';
import { LocalHunt, memberAt } from '../../../src/terminal/local-hunt.js';
import { nextCaseAction } from '../casework.js';
import { openLobby, stagedHunt } from '../hunt.js';
import { Thumb } from '../thumb.js';

export interface SeenPanel {
  /** The screen's name, or what the hunt put in front of it. */
  kind: string;
  layout: Layout;
  /** The time that its countdowns are read against. */
  now: number;
  hunt: string;
}

const PRESS_MS = 3000;
/** How often, in 100 calm turns, a player looks round the screens in place of getting on. */
const BROWSING = 12;
const DEEPEST_SCREEN = 4;
/** Someone who is only looking does not end the hunt. */
const FINAL = ['leave', 'remove', 'stop', 'vote', 'join', 'leave-desk'];
/** Members, then companions. */
const CREWS = [
  [1, 0],
  [2, 0],
  [1, 2],
  [4, 0],
  [1, 0],
  [3, 1],
  [6, 0],
];

function offersOn(layout: Layout) {
  return controlsOf(bodyOf(layout).components).flatMap(({ custom_id: customId, disabled, options }) => {
    const id = !disabled && parseControlId(customId);
    if (!id) return [];
    return (options?.map(({ value }) => value) ?? [undefined]).flatMap((input) => {
      const wish = wishFor(id.intent, input === undefined ? id.details : [...id.details, input]);
      return wish ? [{ customId, input, wish }] : [];
    });
  });
}

function isAction(offered: Action | undefined, wanted: Action) {
  const fields = Object.entries(offered ?? {});
  return offered && fields.every(([key, value]) => JSON.stringify(value || 0) === JSON.stringify(wanted[key] || 0));
}

/** One member, who finds each action's control by looking, so that no route is written down here. */
class Visitor {
  #plan: { action?: Action; presses: number } = { presses: 0 };
  #shown = '';
  readonly #opened = new Set<string>();

  constructor(
    readonly hunt: LocalHunt,
    readonly seat: number,
    readonly content: HashedPack,
    readonly dice: Dice,
    readonly keep: (panel: Omit<SeenPanel, 'hunt'>) => void,
    readonly worksCase: boolean,
    readonly script: Investigator,
  ) {}

  /** Keeps the panel if it has changed. A refusal's reason stays up until it does. */
  async look(reason?: string) {
    this.#opened.add(this.hunt.snapshot.chat.seats[this.seat].screen.name);
    const plain = this.hunt.panel(this.seat);
    const shown = JSON.stringify(plain).replace(/"custom_id":"[^"]*"/g, '');
    if (shown === this.#shown && !reason) return;
    this.#shown = shown;
    const layout = reason ? this.hunt.panel(this.seat, reason) : plain;
    this.keep({ kind: await this.#kindOf(plain), layout, now: this.hunt.clock.now() });
  }

  async turn() {
    const view = this.hunt.snapshot.view(this.seat);
    if (view.desk && !this.#opened.has('plan'))
      return this.look(await this.hunt.act(this.seat, { screen: { name: 'plan' } }));
    if (view.peril || this.#plan.presses <= 0) this.#plan = await this.#newPlan(view);
    const { action } = this.#plan;
    if (this.#plan.presses-- <= 0) return;
    const offer = action ? await this.#firstStepTo(action) : this.#anyOffer();
    if (action && (!offer || offer.wish.action)) this.#plan.presses = 0;
    if (offer) await this.look(await this.hunt.press(this.seat, offer.customId, offer.input));
    else if (action) {
      // No control is exactly this action, as when the script marks the Journal in one go.
      const screen = { name: pressesOf({ hooks: game.hooksFor(view.board) }, action)?.screen ?? 'room' };
      await this.look(await this.hunt.act(this.seat, { action, screen }));
    }
  }

  async readVerdict() {
    await this.look();
    for (const { wish, customId } of offersOn(this.hunt.panel(this.seat)))
      if (wish.screen?.name) await this.look(await this.hunt.press(this.seat, customId));
  }

  async #newPlan(view) {
    const { threat, phase } = view.board;
    if (threat === 'calm' && this.dice.percent(BROWSING)) return { presses: this.dice.pick([1, 2, 3, 4]) };
    const free = threat === 'calm' && phase.status === 'investigation' && !view.spirit && view.case;
    if (free && !view.event && !this.#opened.has('observe')) return { action: { kind: 'observe' }, presses: 2 };
    const casework = this.worksCase && free ? await this.#casework() : undefined;
    const action = phase.status === 'lobby' ? { kind: 'begin' } : (casework ?? (await this.script.decide(view)));
    return { action, presses: action ? 2 * DEEPEST_SCREEN : 0 };
  }

  async #casework() {
    const stage = game.stage((await this.#stored()).hunt, this.content.pack);
    const worker = { stage, layout: stage.layout, player: () => stage.hunt.players[this.seat] };
    return nextCaseAction(worker, { accept: () => this.dice.percent(50), custody: 'return' });
  }

  /** A screen not yet opened, if there is one, or else any control. Comfort is left as most members leave it. */
  #anyOffer() {
    const offers = offersOn(this.hunt.panel(this.seat)).filter(
      ({ wish }) => !wish.comfort && !FINAL.includes(wish.action?.kind),
    );
    if (offers.length === 0) return undefined;
    const unopened = offers.filter(({ wish }) => wish.screen && !this.#opened.has(wish.screen.name));
    const control = this.dice.pick([
      ...new Set((unopened.length > 0 ? unopened : offers).map(({ customId }) => customId)),
    ]);
    return this.dice.pick(offers.filter(({ customId }) => customId === control));
  }

  /** The first press of a shortest way, through screens, to the action's control. */
  async #firstStepTo(action: Action) {
    const here = offersOn(this.hunt.panel(this.seat));
    const direct = here.find(({ wish }) => isAction(wish.action, action));
    if (direct) return direct;
    const stored = await this.#stored();
    const tried = new Set<string>();
    let reached = here.map((offer) => ({ first: offer, offer }));
    for (let depth = 0; depth < DEEPEST_SCREEN; depth++) {
      const next = [];
      for (const { first, offer } of reached) {
        const { screen, ...effects } = offer.wish;
        const name = JSON.stringify(screen);
        if (!screen || Object.values(effects).some((effect) => effect !== undefined) || tried.has(name)) continue;
        tried.add(name);
        const offers = offersOn(this.#peek(stored, screen));
        if (offers.some(({ wish }) => isAction(wish.action, action))) return first;
        next.push(...offers.map((each) => ({ first, offer: each })));
      }
      reached = next;
    }
    return undefined;
  }

  async #stored() {
    const { guildId, huntId } = this.hunt.key;
    return JSON.parse((await this.hunt.store.load(guildId, huntId)).state);
  }

  /** The panel as it would be if this screen were opened. */
  #peek(stored, screen) {
    const memberId = memberAt(this.seat);
    const { live } = applyPress(stored, { memberId, screen }, this.content.pack);
    return panelScreen(new Snapshot(live, this.content.pack, this.hunt.snapshot.wallTime(0)), memberId);
  }

  async #kindOf(layout: Layout) {
    const { snapshot } = this.hunt;
    const { name } = snapshot.chat.seats[this.seat].screen;
    const controls = (panel: Layout) => controlsOf(bodyOf(panel).components).map(({ custom_id }) => custom_id);
    // The hunt may have closed the screen that was opened.
    const home = name === 'room' ? layout : this.#peek(await this.#stored(), { name: 'room' });
    if (`${controls(home)}` !== `${controls(layout)}`) return name;
    const { peril, spirit, talk, desk } = snapshot.view(this.seat);
    if (!['investigation', 'sending'].includes(snapshot.phase)) return snapshot.phase;
    return (
      (peril && 'stalk') || (spirit && 'taken') || (desk && 'dispatch') || (talk?.replies.length && 'talk') || 'room'
    );
  }
}

/** The index chooses the difficulty, the mode, the site and the crew. */
export async function panelsOfHunt(content: HashedPack, index: number, style = 'careful'): Promise<SeenPanel[]> {
  const { sites } = content.pack;
  const difficulty = DIFFICULTIES[index % DIFFICULTIES.length];
  const { id: mode, leastMembers } = MODES[index % 4 === 3 ? 1 + (Math.floor(index / 4) % (MODES.length - 1)) : 0];
  const site = sites[(index + Math.floor(index / sites.length)) % sites.length].id;
  const [seats, companions] = leastMembers ? [leastMembers + 1, 0] : CREWS[index % CREWS.length];
  const opening = { seed: `panels/${index}`, mode, site, settings: presetSettings(difficulty) };
  const setup = { huntId: 'abcdefghjk', opening, content, seats, companions: COMPANIONS.slice(0, companions) };
  const hunt = await LocalHunt.open(setup);
  if (seats > 2) await hunt.act(seats - 1, { action: { kind: 'take-desk' } });
  const dice = Dice.seeded(opening.seed);
  const panels: SeenPanel[] = [];
  const about = `#${index} ${difficulty} ${mode} ${site} ${seats}+${companions}`;
  const keep = (panel) => panels.push({ ...panel, hunt: about });
  const crew = Array.from(
    { length: seats },
    (_, seat) => new Visitor(hunt, seat, content, dice, keep, seat === 0 && index % 2 === 0, new Investigator(style)),
  );
  for (let turn = 0; !hunt.snapshot.ended; turn++) {
    await crew[turn % seats].look();
    await crew[turn % seats].turn();
    await hunt.clock.advance(Math.round(PRESS_MS / seats));
  }
  for (const visitor of crew) await visitor.readVerdict();
  return panels;
}

/** What needs a member with a past: a lobby with contracts, a twist, and a win that earns something. */
function panelsOfVeteran({ pack }: HashedPack): SeenPanel[] {
  const opening = { seed: 'veteran', settings: presetSettings('standard') };
  const lobby = openLobby({ ...opening, veiled: true, pack, offers: offerTerms(game, opening, opening.seed) });
  const record = { hunts: 9, veiledHunts: 9, collected: [], points: 0, career: { progress: {}, album: {} } };
  return [lobby, stagedHunt({ twist: 'storm' }), stagedHunt().send()]
    .flatMap((hunt) => new Thumb(hunt, 0, [newSeat('m0', undefined, record)]).everyScreen())
    .flatMap(({ seats: [{ screen }], layout }) =>
      screen.name === 'room' ? [] : { kind: screen.name, layout, now: 0, hunt: 'a veteran' },
    );
}

export async function collectPanels(content: HashedPack, hunts: number) {
  const panels: SeenPanel[] = [];
  for (let index = 0; index < hunts; index++) panels.push(...(await panelsOfHunt(content, index)));
  // Careful never drives away.
  return [...panels, ...(await panelsOfHunt(content, 1, 'driver')), ...panelsOfVeteran(content)];
}
