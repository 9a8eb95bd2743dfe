import type { Action } from '../engine/action.js';
import type { PlayerView } from '../engine/view.js';
import { vote } from '../features/ballot/rules.js';
import { mark } from '../features/journal/rules.js';
import { photo } from '../features/tools/camera/rules.js';
import { emfOf } from '../features/tools/emf/rules.js';
import { QUESTIONS } from '../features/tools/spirit-box/content.js';
import { ask } from '../features/tools/spirit-box/rules.js';
import { readThermal } from '../features/tools/thermal/rules.js';
import { personalityChance, type Suspect, suspects } from './deduction.js';
import {
  fetchFromVan,
  openLocks,
  pickUp,
  questionWitness,
  searchInPassing,
  sendGhost,
  useSupplies,
} from './errands.js';
import { carries, type ScriptedPlayer } from './player.js';
import { blunder, lureAway, survive } from './survival.js';
import { Tracker } from './tracker.js';
import { Tuner } from './tuner.js';

export const STYLES = ['careful', 'reckless', 'one-tool'] as const;
export type Style = (typeof STYLES)[number];

const SURE = 0.95;
const ONE_TOOL_QUESTIONS = 30;
/** With this little time left, it names its best guess. */
const LAST_CALL_MS = 200_000;

/**
 * Careful: gathers all three kinds of evidence and takes the best gamble in a stalk.
 * Reckless: the same, but does nothing about a stalk until it is found.
 * One-tool: asks thirty questions, uses no other tool, and reasons as well as can be.
 */
export class Investigator implements ScriptedPlayer {
  readonly #style: Style;
  readonly #tracker = new Tracker();
  readonly #tuner = new Tuner();
  #outOfFilm = false;

  constructor(style: Style) {
    this.#style = style;
  }

  async decide(view: PlayerView): Promise<Action | undefined> {
    if (view.peril || view.notice?.kind === 'slipped') this.#tracker.forget();
    if (view.notice?.kind === 'slipped') this.#tuner.forget();
    if (view.peril) {
      return this.#style === 'reckless' ? blunder(view, view.peril) : survive(view, view.peril);
    }
    if (view.spirit) return lureAway(view) ?? this.conclude(view);
    if (view.board.threat !== 'calm') return undefined;
    this.#tracker.note(view);
    if (view.sending) return sendGhost(view);
    return (
      questionWitness(view) ??
      useSupplies(view) ??
      this.conclude(view) ??
      openLocks(view) ??
      searchInPassing(view) ??
      this.gather(view)
    );
  }

  /** Marks the Journal and votes, once the evidence is in. */
  conclude(view: PlayerView): Action | undefined {
    const { journal, ballot, phase, endsAt, now } = view.board;
    const [likeliest] = suspects(view.guide, journal);
    const voted = ballot.votes.some(({ seat }) => seat === view.seat);
    if (!likeliest || voted || phase.status !== 'investigation') return undefined;
    const cast: Action = vote({ ghost: likeliest.ghost.id });
    if (endsAt - now < LAST_CALL_MS) return cast;
    if (!this.#satisfied(view, likeliest)) return undefined;
    const { personality } = likeliest.ghost;
    if (journal.marks.personality !== personality) return mark({ marks: { personality } });
    if (journal.marks.camera !== journal.form) return mark({ marks: { camera: journal.form } });
    const thermal = journal.temperature?.finding;
    return journal.marks.thermal === thermal ? cast : mark({ marks: { thermal } });
  }

  /** The next step towards whatever evidence is missing. */
  gather(view: PlayerView): Action | undefined {
    const { journal, ballot } = view.board;
    if (ballot.votes.some(({ seat }) => seat === view.seat)) return undefined;
    if (this.#style === 'one-tool' || view.wordsToDrawOut > 0) return this.#question(view);
    const needsThermal = !journal.temperature;
    const needsPhoto = !journal.form;
    const found = pickUp(view, [
      ...(needsThermal ? ['thermal' as const] : []),
      ...(needsPhoto ? ['camera' as const] : []),
    ]);
    if (found && !view.room.van) return found;
    if (needsThermal && carries(view, 'thermal')) {
      return emfOf(view) >= 4 ? readThermal() : this.#tracker.approach(view);
    }
    if (needsPhoto && carries(view, 'camera') && journal.film) {
      return emfOf(view) === 5 ? photo() : this.#tracker.approach(view);
    }
    return this.#resupply(view) ?? this.#question(view);
  }

  #resupply(view: PlayerView): Action | undefined {
    const { journal } = view.board;
    if (!journal.form && carries(view, 'camera') && !this.#vanIsOutOfFilm(view)) return fetchFromVan(view, 'film');
    return undefined;
  }

  #vanIsOutOfFilm({ room, board }: PlayerView): boolean {
    if (room.id === board.base)
      this.#outOfFilm = !room.things.some((thing) => thing.kind === 'item' && thing.item === 'film');
    return this.#outOfFilm;
  }

  #satisfied({ guide, board: { journal } }: PlayerView, { ghost, chance }: Suspect): boolean {
    if (this.#style === 'one-tool') return (journal.asked ?? 0) >= ONE_TOOL_QUESTIONS;
    const complete = journal.form !== undefined && journal.temperature !== undefined;
    if (complete && chance >= SURE && personalityChance(guide, journal, ghost.personality) >= SURE) return true;
    return (journal.asked ?? 0) >= ONE_TOOL_QUESTIONS && chance >= SURE;
  }

  #question(view: PlayerView): Action | undefined {
    if (!view.box) return undefined;
    const { signal } = view.box;
    if (signal.status === 'locked') {
      const question = QUESTIONS[(view.board.journal.asked ?? 0) % QUESTIONS.length] ?? 'here';
      return signal.readyAt === undefined ? ask({ question }) : undefined;
    }
    return emfOf(view) >= 4 ? this.#tuner.turn(view.box) : this.#tracker.approach(view);
  }
}
