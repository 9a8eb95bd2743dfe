import type { Dice } from '../../engine/dice.js';
import { SECOND } from '../../engine/time.js';
import type { PlayerView } from '../../engine/view.js';
import { dropped } from '../../features/bag/rules.js';
import type { Companion } from '../../features/crew/state.js';
import { PARTS } from '../../features/modes/lockdown/exits.js';
import { searched } from '../../features/things/rules.js';
import { photographed } from '../../features/tools/camera/rules.js';
import { emfOf } from '../../features/tools/emf/rules.js';
import { measured } from '../../features/tools/thermal/rules.js';
import { degrees } from '../../text/format.js';
import { textFor } from '../../text/messages.js';
import { type Topic, VOICES } from '../../text/voices/voices.js';
import { suspects } from '../deduction.js';
import type { Purpose } from './actor.js';
import { humanInRoom, humanSeated, livingHumans } from './company.js';
import type { Episode } from './episodes.js';
import { inRoom } from './threat.js';

/** How long the radio must have been silent before news, and before small talk. */
export const RADIO_GAP = { news: 5 * SECOND, chat: 35 * SECOND } as const;
const SURE_ENOUGH = 0.9;

export interface Remark {
  topic: Topic;
  /** Fills the line's gap. */
  about?: string;
}

interface Prompt extends Remark {
  weight: keyof typeof RADIO_GAP;
  /** A prompt is spoken of once. Without this, that is once for each `about`. */
  occasion?: string | number;
}

type Maybe = Prompt | false | undefined;
const news = (topic: Topic, about?: string, occasion?: number): Prompt => ({ topic, about, occasion, weight: 'news' });
const chat = (topic: Topic, about?: string, occasion?: number): Prompt => ({ topic, about, occasion, weight: 'chat' });

/** What has just happened to the companion. Its next action wipes the notice, so these are kept until they are said. */
function findings(view: PlayerView): Prompt | undefined {
  const [reading, form, item] = [measured.on(view), photographed.on(view)?.form, searched.on(view)?.item];
  if (reading?.finding)
    return news('thermal', `${degrees(reading.celsius)}, ${textFor().nameOf('thermal', reading.finding)}`, 0);
  if (form) return news('photo', textFor().nameOf('camera', form), 0);
  if (
    item &&
    Object.values(PARTS)
      .flat()
      .some((part) => part === item)
  )
    return news('part', textFor().nameOf('item', item).toLowerCase());
  if (dropped.on(view)?.item === 'keepsake') return news('keepsake', view.room.name);
  return undefined;
}

/** What all the companions know, one of them says. */
function speaksForAll({ board, seat }: PlayerView): boolean {
  return board.crew.findLast(({ companion, taken }) => companion && !taken)?.seat === seat;
}

function aboutEvidence(view: PlayerView): Maybe[] {
  const { board, box, room, guide } = view;
  const { journal, round } = board;
  const complete = journal.form && journal.temperature && (suspects(guide, journal)[0]?.chance ?? 0) >= SURE_ENOUGH;
  const lair = view.map.rooms.find(({ marks }) => marks.includes('favourite'));
  const asking = board.phase.status === 'investigation';
  return [
    asking &&
      box?.lastWord !== undefined &&
      !guide.words?.common.includes(box.lastWord) &&
      news('word', box.lastWord, Math.floor(round / 3)),
    lair && speaksForAll(view) && chat('haunt', lair.name),
    asking && complete && humanSeated(view) && chat('enough'),
    asking && emfOf(view) >= 4 && view.wordsToDrawOut > 0 && humanInRoom(view) && chat('yours'),
    asking && !complete && emfOf(view) === 5 && !humanInRoom(view) && chat('near', room.name, round),
  ];
}

function aboutExits(view: PlayerView): Maybe[] {
  return (view.board.lockdown?.exits ?? []).flatMap(({ exit, room, ready, solved, parts }) => {
    const mine = (exit === 'vent') === (view.companion === 'survivor');
    const partsIn = parts.every((part) => !part.room);
    return [
      mine && ready && room.id === view.room.id && news(`${exit}-ready`),
      mine && partsIn && !solved && livingHumans(view).length > 0 && chat('puzzle', room.name),
    ];
  });
}

function aboutDanger(view: PlayerView, purpose: Purpose | undefined, episodes: Episode[]): Maybe[] {
  const { board, room } = view;
  const spell = Math.floor(board.round / 3);
  const canHide = view.map.rooms.some(({ id, marks }) => id === room.id && marks.includes('hiding'));
  return [
    ...board.crew.map(({ taken, callSign }) => taken && chat('loss', callSign)),
    purpose === 'withdraw' && !board.lockdown && !room.van && chat('withdraw'),
    view.mood === 'afraid' && !room.van && chat('temper', undefined, spell),
    inRoom(view, episodes, room.name).some(({ fate }) => fate !== 'unfound') && chat('memory', room.name, spell),
    view.notice?.kind === 'stalk-over' && chat('relief', undefined, spell),
    view.sending && livingHumans(view).length > 0 && speaksForAll(view) && chat('sending'),
    canHide && chat('hiding', room.name, spell),
  ];
}

/** Decides when a companion speaks, and picks its words. */
export class Voice {
  readonly #companion: Companion;
  readonly #dice: Dice;
  readonly #covered = new Set<string>();
  readonly #used = new Set<string>();
  #unsaid: Prompt[] = [];

  constructor(companion: Companion, dice: Dice) {
    this.#companion = companion;
    this.#dice = dice;
  }

  /** A line that it has not used yet, if there is one. Nothing if this companion has nothing to say on the topic. */
  line({ topic, about = '' }: Remark): string | undefined {
    const lines = VOICES[this.#companion][topic] ?? [];
    const fresh = lines.filter((line) => !this.#used.has(line));
    if (lines.length === 0) return undefined;
    const line = this.#dice.pick(fresh.length > 0 ? fresh : lines);
    this.#used.add(line);
    return line.replaceAll('{}', () => about);
  }

  /** Whatever is most worth saying now, if the radio has been silent for long enough. */
  remark(view: PlayerView, purpose: Purpose | undefined, episodes: Episode[]): string | undefined {
    const { board } = view;
    const found = findings(view);
    if (found) this.#unsaid = [...this.#unsaid.filter(({ topic }) => topic !== found.topic), found];
    const prompts: Maybe[] = view.spirit
      ? [news('taken')]
      : [
          ...this.#unsaid,
          board.round === 1 && news(board.lockdown ? 'sealed' : 'greeting'),
          ...aboutExits(view),
          ...aboutEvidence(view),
          ...aboutDanger(view, purpose, episodes),
        ];
    for (const prompt of prompts) {
      if (!prompt || !radioFree(view, prompt.weight)) continue;
      const key = `${prompt.topic}:${prompt.occasion ?? prompt.about}`;
      const line = this.#covered.has(key) ? undefined : this.line(prompt);
      this.#covered.add(key);
      if (line) return line;
    }
    return undefined;
  }
}

export function radioFree({ board }: PlayerView, weight: keyof typeof RADIO_GAP): boolean {
  const last = board.team.radio.at(-1);
  return !last || board.now - last.at >= RADIO_GAP[weight];
}
