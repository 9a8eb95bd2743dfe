import type { Action } from '../../engine/action.js';
import type { PlayerView } from '../../engine/view.js';
import { fetchFromVan } from '../errands.js';
import { Investigator } from '../investigator.js';
import { carries } from '../player.js';
import { humanInRoom, livingHumans } from './company.js';

/** How much of the investigation a companion takes on by itself while a human is alive to do it. */
export const MANNERS = { firstRound: 2, questionsARound: 2, wordsInAll: 6 } as const;

/** A careful investigator that only measures. Whether to mark the Journal and vote is for its companion to say. */
export class Fieldwork extends Investigator {
  #asked = { round: 0, questions: 0 };

  constructor() {
    super('careful');
  }

  override conclude(): undefined {
    return undefined;
  }

  verdict(view: PlayerView): Action | undefined {
    return super.conclude(view);
  }

  /** The next step towards missing evidence. It wants every view, since that is how it keeps track of the ghost. */
  async nextStep(view: PlayerView, requested: boolean): Promise<Action | undefined> {
    const guest = livingHumans(view).length > 0;
    const step = await this.decide(withinReach(view, guest, requested));
    if (view.board.threat !== 'calm' || view.spirit) return undefined;
    if (!guest) return spareTool(view) ?? step;
    if (requested || wantsThermal(view)) return step;
    return this.#mayQuestion(view, step) ? step : undefined;
  }

  /** Tells it what its companion went on to do. */
  did({ board: { round } }: PlayerView, action: Action | undefined): void {
    if (action?.kind === 'ask') this.#asked = { round, questions: this.#askedIn(round) + 1 };
  }

  #askedIn(round: number): number {
    return this.#asked.round === round ? this.#asked.questions : 0;
  }

  #mayQuestion(view: PlayerView, step: Action | undefined): boolean {
    const { round, journal } = view.board;
    if (step?.kind === 'move') return true;
    return (
      view.mood === 'calm' &&
      !humanInRoom(view) &&
      round >= MANNERS.firstRound &&
      (journal.answered ?? 0) < MANNERS.wordsInAll &&
      this.#askedIn(round) < MANNERS.questionsARound
    );
  }
}

export function wantsThermal(view: PlayerView): boolean {
  return view.wordsToDrawOut === 0 && !view.board.journal.temperature && carries(view, 'thermal');
}

/** Hides from the investigator whatever is not this companion's to touch: beside a human, the floor and the film. */
function withinReach(view: PlayerView, guest: boolean, requested: boolean): PlayerView {
  const mayPhotograph = !guest || (requested && (view.board.journal.film ?? 0) > 0);
  return {
    ...view,
    sending: undefined,
    talk: undefined,
    bag: view.bag.filter(({ item }) => item === 'thermal' || (item === 'camera' && mayPhotograph)),
    room: { ...view.room, things: guest ? [] : view.room.things.filter(({ kind }) => kind === 'item') },
  };
}

/** Once someone has been taken, a tool may have gone with them. */
function spareTool(view: PlayerView): Action | undefined {
  const { crew, journal } = view.board;
  const first = crew.find(({ taken }) => !taken)?.seat === view.seat;
  if (!first || view.wordsToDrawOut > 0 || !crew.some(({ taken }) => taken)) return undefined;
  if (view.room.id === view.board.base || !wantsThermal(view)) {
    if (!journal.temperature && !carries(view, 'thermal')) return fetchFromVan(view, 'thermal');
    if (!journal.form && !carries(view, 'camera')) return fetchFromVan(view, 'camera');
  }
  return undefined;
}
