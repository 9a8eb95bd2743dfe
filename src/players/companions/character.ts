import type { SurvivalMemory } from '../../archive/records.js';
import type { Action, Dice, PlayerView } from '../../engine/index.js';
import { drop } from '../../features/bag/rules.js';
import { carries } from '../../features/bag/state.js';
import { useSupplies } from '../../features/bag/tactics.js';
import type { Companion } from '../../features/crew/state.js';
import type { CrewView } from '../../features/crew/view.js';
import { conclude, verdict } from '../../features/journal/tactics.js';
import { changeStance, halt } from '../../features/site/rules.js';
import { seek } from '../../features/site/tactics.js';
import { keepStill, run } from '../../features/stalk/peril.js';
import { liveThrough, lureAway } from '../../features/stalk/tactics.js';
import type { Text } from '../../text/messages.js';
import { crewmates, humanSeated, livingHumans, ownSeat } from '../crewmates.js';
import { looked, overridingStep, pressesOf, reconsider, unlessWaiting } from '../hooks.js';
import { contextOf } from '../investigator.js';
import { briefingOf } from './briefing.js';
import { type Episode, StalkRecorder } from './episodes.js';
import { carriesOutSending, errandsOf } from './errands.js';
import { nextMeasurement } from './fieldwork.js';
import { type CompanionContext, chose, type Errand, interludeTurn, type Speech } from './hooks.js';
import { RECALLED, type SurvivorMemory } from './memory.js';
import type { ModelChooser } from './model-chooser.js';
import { describeScene, optionFor } from './prompt.js';
import { linesOn, RemarkPicker, radioFree } from './remarks.js';
import { precautionFor } from './threat.js';

/** What a companion makes of one look at its panel. */
export interface Decision extends Speech {
  briefing?: string[];
  lessons?: SurvivalMemory[];
}

/** It sees a player's view and nothing else. It gets one last turn after the hunt has ended. */
export interface CompanionPlayer {
  takeTurn(view: PlayerView): Promise<Decision>;
}

interface CharacterOptions {
  companion: Companion;
  t: Text;
  dice: Dice;
  model: ModelChooser;
  /** The Survivor's. */
  memory?: SurvivorMemory;
}

/** An order lapses when only the companions are left to finish the sending. */
function orderOf(view: PlayerView): CrewView['order'] {
  return view.sending && livingHumans(view).length === 0 ? undefined : ownSeat(view)?.order;
}

/** The Strategist, the Mediator or the Survivor, for one hunt. */
export class Character implements CompanionPlayer {
  readonly #options: CharacterOptions;
  readonly #remarks: RemarkPicker;
  readonly #stalks = new StalkRecorder();
  readonly #episodes: Episode[];
  #round = { number: 0, situation: '', briefed: false };

  constructor(options: CharacterOptions) {
    this.#options = options;
    this.#remarks = new RemarkPicker(options.dice);
    this.#episodes = options.memory?.episodes ?? [];
  }

  async takeTurn(view: PlayerView): Promise<Decision> {
    const context = this.#contextOf(view);
    const lessons = this.#learn(context);
    if (view.board.phase.status === 'ended') return { lessons };
    const briefing = this.#brief(context);
    const turn = interludeTurn.first(context);
    if (turn) return { ...turn, say: turn.say && (this.#options.model.takeLine() ?? turn.say), briefing, lessons };
    looked.fire(context);
    const { action: meant, purpose } = this.#move(context);
    const action = orderOf(view)?.kind === 'stay' ? meant : reconsider(context, meant);
    if (action) chose.fire(context, action);
    return { action, say: this.#speak(context, purpose), briefing, lessons };
  }

  #contextOf(view: PlayerView): CompanionContext {
    const { companion, t, model } = this.#options;
    const context: CompanionContext = {
      ...contextOf(view, this),
      companion,
      t,
      line: (topic, about) => this.#remarks.pick(topic, linesOn(t, companion, topic, about), view.board.bookmark),
      choose: (options, setting) =>
        model.choose(view, options, () => [...describeScene(context, setting), ...this.#briefing(context, RECALLED)]),
    };
    return context;
  }

  #move(context: CompanionContext): Partial<Errand> {
    const { view } = context;
    const order = orderOf(view);
    const measurement = nextMeasurement(context, order?.kind === 'reading');
    // With a human seated, living or taken, the marks and the name are theirs.
    const names = !humanSeated(view);
    if (view.board.threat !== 'calm') this.#options.model.drop();
    if (view.spirit) return { action: lureAway(view) ?? (names ? conclude(context) : undefined) };
    const overriding = !view.peril && overridingStep.first(context);
    if (overriding) return { action: unlessWaiting(overriding) };
    if (view.board.threat !== 'calm') return { action: weather(context, order?.kind) };

    if (view.journey && order?.kind !== 'stay') return {};
    if (view.journey) return { action: halt() };

    const stance = order?.kind === 'quiet' ? 'crouch' : 'careful';
    if (view.stance !== stance) return { action: changeStance({ stance }) };
    if (carries(view, 'keepsake') && !carriesOutSending(view)) return { action: drop({ item: 'keepsake' }) };
    const leader = order?.kind === 'follow' && crewmates(view).find(({ seat }) => seat === order.from);
    if (leader) return { action: seek(view, leader.room) };
    if (order?.kind === 'stay') return {};
    if (order?.kind === 'reading') return { action: measurement };
    const chore = useSupplies(view) ?? (names && conclude(context));
    if (chore) return { action: chore };

    // Once it knows the name, more questions would only anger the ghost.
    const known = names && verdict(context);
    const errands = errandsOf({ ...context, episodes: this.#episodes, measurement: known ? undefined : measurement });
    const allowed = errands.filter(
      ({ action }) => order?.kind !== 'quiet' || !action || pressesOf(context, action)?.silent,
    );
    return context.choose(allowed.map((errand) => optionFor(context, errand))) ?? {};
  }

  #speak(context: CompanionContext, purpose: string | undefined): string | undefined {
    const { view } = context;
    if (view.peril || orderOf(view)?.kind === 'quiet') return undefined;
    const advised = this.#options.model.takeLine();
    return advised && radioFree(view, true) ? advised : this.#remarks.remark(context, purpose, this.#episodes);
  }

  #learn(context: CompanionContext): Decision['lessons'] {
    const { memory } = this.#options;
    const episode = memory && this.#stalks.watch(context, precautionFor(context, memory.episodes));
    return episode && [memory.add(episode)];
  }

  /** Once a round, and again should recall improve in the meantime. */
  #brief(context: CompanionContext): string[] | undefined {
    const { view, board, t } = context;
    if (this.#round.number !== board.round) {
      const moment = t.plain(view.sending ? 'memory-sending' : 'memory-investigation');
      const where = { site: board.site.name, room: view.room.name, moment };
      const round = { number: board.round, situation: t.plain('memory-sought', where), briefed: false };
      this.#round = round;
      void this.#options.memory?.fetchVectors(round.situation).then((improved) => {
        round.briefed &&= !improved;
      });
    }
    if (this.#round.briefed) return undefined;
    this.#round.briefed = true;
    return this.#briefing(context, 1);
  }

  #briefing(context: CompanionContext, quoted: number): string[] {
    const { memory } = this.#options;
    const recalled = memory?.recall(this.#round.situation).map(({ text }) => text);
    return briefingOf(context, memory, recalled?.slice(0, quoted));
  }
}

/** In a stalk. A companion told to stay or keep quiet runs only once it is found. */
function weather(context: CompanionContext, order: string | undefined): Action | undefined {
  const { view } = context;
  const { peril } = view;
  if (!peril) return undefined;
  const action = liveThrough(
    livingHumans(view).length > 0 ? { ...context, view: { ...view, sending: undefined } } : context,
    peril,
  );
  const rooted = (order === 'stay' || order === 'quiet') && !peril.escape;
  return rooted && action?.kind === run.kind ? keepStill() : action;
}
