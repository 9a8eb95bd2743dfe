import type { Action } from '../../engine/action.js';
import type { Dice } from '../../engine/dice.js';
import type { PlayerView } from '../../engine/view.js';
import { drop } from '../../features/bag/rules.js';
import { identityOf } from '../../features/crew/roster.js';
import type { Companion } from '../../features/crew/state.js';
import { changeStance } from '../../features/site/rules.js';
import { keepStill } from '../../features/stalk/peril.js';
import { DILEMMA } from '../../text/briefing.js';
import { useSupplies } from '../errands.js';
import { Fitter, wayOutSettled } from '../lockdown.js';
import { carries } from '../player.js';
import { lureAway, survive } from '../survival.js';
import type { Actor, Errand, Turn } from './actor.js';
import { briefingOf, situationOf } from './briefing.js';
import { crewmates, humanSeated, livingHumans, ownSeat } from './company.js';
import type { Counsel, Option } from './counsel.js';
import { type Episode, Vigil } from './episodes.js';
import { Fieldwork } from './fieldwork.js';
import { carriesOutSending, errandsOf } from './habits.js';
import { Parley } from './parley.js';
import { RECALLED, type Recollection } from './recollection.js';
import { radioFree, Voice } from './remarks.js';
import { seek } from './routes.js';
import { precautionFor } from './threat.js';

export interface Makings {
  companion: Companion;
  dice: Dice;
  counsel: Counsel;
  /** The Survivor's. */
  recollection?: Recollection;
}

type Move = Partial<Errand>;
const SILENT = new Set<Action['kind'] | undefined>(['move', 'thermal', 'observe', undefined]);

/** An order lapses when only the companions are left to finish the sending. */
function orderOf(view: PlayerView): NonNullable<ReturnType<typeof ownSeat>>['order'] {
  return view.sending && livingHumans(view).length === 0 ? undefined : ownSeat(view)?.order;
}

/** The Strategist, the Mediator or the Survivor, for one hunt. */
export class Character implements Actor {
  readonly #companion: Companion;
  readonly #counsel: Counsel;
  readonly #recollection: Recollection | undefined;
  readonly #voice: Voice;
  readonly #parley: Parley;
  readonly #fieldwork = new Fieldwork();
  readonly #fitter = new Fitter();
  readonly #vigil = new Vigil();
  #round = { number: 0, situation: '', briefed: false };

  constructor({ companion, dice, counsel, recollection }: Makings) {
    this.#companion = companion;
    this.#counsel = counsel;
    this.#recollection = recollection;
    this.#voice = new Voice(companion, dice);
    this.#parley = new Parley(companion, this.#voice);
  }

  async takeTurn(view: PlayerView): Promise<Turn> {
    const { phase } = view.board;
    const lessons = this.#learn(view);
    if (phase.status === 'ended') return { lessons };
    const briefing = this.#brief(view);
    if (phase.status === 'escape') {
      const turn = this.#parley.takeTurn(view, phase, (plans) =>
        this.#consult(
          view,
          plans.map((plan) => {
            const names = plan.seats.map((seat) => identityOf(seat).callSign);
            return { choice: plan, id: [plan.exit, ...plan.seats].join(), text: DILEMMA.plan(names, plan) };
          }),
        ),
      );
      return { ...turn, say: turn.say && (this.#counsel.takeLine() ?? turn.say), briefing, lessons };
    }
    const move = await this.#move(view);
    this.#fieldwork.did(view, move.action);
    return { action: move.action, say: this.#speak(view, move), briefing, lessons };
  }

  get #episodes(): Episode[] {
    return this.#recollection?.episodes ?? [];
  }

  async #move(view: PlayerView): Promise<Move> {
    const order = orderOf(view);
    const measurement = await this.#fieldwork.nextStep(view, order?.kind === 'reading');
    if (view.board.threat !== 'calm') this.#counsel.drop();
    if (view.spirit) return { action: lureAway(view) ?? this.#verdict(view) };
    if (view.board.threat !== 'calm') return { action: weather(view, order?.kind) };

    const stance = order?.kind === 'quiet' ? 'crouch' : 'careful';
    if (view.stance !== stance) return { action: changeStance({ stance }) };
    if (carries(view, 'keepsake') && !carriesOutSending(view)) return { action: drop({ item: 'keepsake' }) };
    const leader = order?.kind === 'follow' && crewmates(view).find(({ seat }) => seat === order.from);
    if (leader) return { action: seek(view, leader.room) };
    if (order?.kind === 'stay') return {};
    if (order?.kind === 'reading') return { action: measurement };
    const chore = useSupplies(view) ?? this.#verdict(view);
    if (chore) return { action: chore };

    // Once it knows the name, more questions would only anger the ghost.
    const known = !humanSeated(view) && this.#fieldwork.verdict(view) !== undefined;
    const circumstances = { view, fitter: this.#fitter, episodes: this.#episodes };
    const errands = errandsOf(this.#companion, { ...circumstances, measurement: known ? undefined : measurement });
    const allowed = errands.filter(({ action }) => order?.kind !== 'quiet' || SILENT.has(action?.kind));
    const options = allowed.map((choice) => ({ choice, id: choice.purpose, text: DILEMMA.errand(choice, view.room) }));
    return this.#consult(view, options) ?? {};
  }

  /** With a human seated, living or taken, the marks and the name are theirs. */
  #verdict(view: PlayerView): Action | undefined {
    return humanSeated(view) || !wayOutSettled(view) ? undefined : this.#fieldwork.verdict(view);
  }

  #consult<Choice>(view: PlayerView, options: Option<Choice>[]): Choice | undefined {
    return this.#counsel.choose(view, options, () => [...DILEMMA.scene(view), ...this.#briefing(view, RECALLED)]);
  }

  #speak(view: PlayerView, { purpose }: Move): string | undefined {
    if (view.peril || orderOf(view)?.kind === 'quiet') return undefined;
    const advised = this.#counsel.takeLine();
    if (advised && radioFree(view, 'news')) return advised;
    return this.#voice.remark(view, purpose, this.#episodes);
  }

  #learn(view: PlayerView): Turn['lessons'] {
    const recollection = this.#recollection;
    const episode = recollection && this.#vigil.watch(view, precautionFor(view, recollection.episodes));
    return episode && [recollection.add(episode)];
  }

  /** Once a round, and again should recall improve in the meantime. */
  #brief(view: PlayerView): string[] | undefined {
    if (this.#round.number !== view.board.round) {
      const round = { number: view.board.round, situation: situationOf(view), briefed: false };
      this.#round = round;
      void this.#recollection?.ponder(round.situation).then((improved) => {
        round.briefed &&= !improved;
      });
    }
    if (this.#round.briefed) return undefined;
    this.#round.briefed = true;
    return this.#briefing(view, 1);
  }

  #briefing(view: PlayerView, quoted: number): string[] {
    const recollection = this.#recollection;
    return briefingOf(
      this.#companion,
      view,
      recollection && { recollection, situation: this.#round.situation, quoted },
    );
  }
}

/** In a stalk. A companion told to stay or keep quiet runs only once it is found. */
function weather(view: PlayerView, order: string | undefined): Action | undefined {
  const { peril } = view;
  if (!peril) return undefined;
  const action = survive(livingHumans(view).length > 0 ? { ...view, sending: undefined } : view, peril);
  const rooted = (order === 'stay' || order === 'quiet') && !peril.escape;
  return rooted && action?.kind === 'run' ? keepStill() : action;
}
