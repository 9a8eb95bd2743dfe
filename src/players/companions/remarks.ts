import { type Dice, type PlayerView, SECOND } from '../../engine/index.js';
import type { Companion } from '../../features/crew/state.js';
import type { Text } from '../../text/messages.js';
import { livingHumans, speaksForAll } from '../crewmates.js';
import { sealed } from '../hooks.js';
import type { Episode } from './episodes.js';
import { type CompanionContext, noticeRemark, type Remark, remarks, type Topic } from './hooks.js';
import { inRoom, WITHDRAW } from './threat.js';

/** How long the radio must have been silent before news, and before small talk. */
const RADIO_GAP = { news: 5 * SECOND, chat: 35 * SECOND } as const;

type Maybe = Remark | false | undefined;

export function radioFree({ board }: PlayerView, news = false): boolean {
  const last = board.team.radio.at(-1);
  return !last || board.now - last.at >= RADIO_GAP[news ? 'news' : 'chat'];
}

export function linesOn(t: Text, companion: Companion, topic: Topic, about = ''): string[] {
  // Not every companion has a message for every topic, and the list of a missing one is empty.
  return t.list(`say-${companion}-${topic}` as 'say-survivor-loss', { about });
}

function aboutDanger(context: CompanionContext, purpose: string | undefined, episodes: Episode[]): Maybe[] {
  const { view, board } = context;
  const { id, name, van } = view.room;
  const occasion = Math.floor(board.round / 3);
  const canHide = view.map.rooms.some((room) => room.id === id && room.marks.includes('hiding'));
  return [
    ...board.crew.map(({ taken, callSign }): Maybe => taken && { topic: 'loss', about: callSign }),
    purpose === WITHDRAW && !sealed.first(context) && !van && { topic: 'withdraw' },
    view.mood === 'afraid' && !van && { topic: 'temper', occasion },
    inRoom(view, episodes, name).some(({ fate }) => fate !== 'unfound') && { topic: 'memory', about: name, occasion },
    view.notice?.kind === 'stalk-over' && { topic: 'relief', occasion },
    view.sending && livingHumans(view).length > 0 && speaksForAll(view) && { topic: 'sending' },
    canHide && { topic: 'hiding', about: name, occasion },
  ];
}

/** Decides when a companion speaks, and picks its words. */
export class RemarkPicker {
  readonly #dice: Dice;
  readonly #covered = new Set<string>();
  readonly #used = new Set<string>();
  #unsaid: Remark[] = [];

  constructor(dice: Dice) {
    this.#dice = dice;
  }

  /** The line at the hunt's bookmark, and after that one that it has not used yet, if there is one. */
  pick(topic: Topic, texts: string[], bookmark?: number): string | undefined {
    if (texts.length === 0) return undefined;
    const lines = texts.map((text, index) => ({ text, id: `${topic}:${index}` }));
    const fresh = lines.filter(({ id }) => !this.#used.has(id));
    const marked = bookmark !== undefined && fresh.length === lines.length ? lines[bookmark % lines.length] : undefined;
    const line = marked ?? this.#dice.pick(fresh.length > 0 ? fresh : lines);
    this.#used.add(line.id);
    return line.text;
  }

  /** Whatever is most worth saying now, if the radio has been silent for long enough. */
  remark(context: CompanionContext, purpose: string | undefined, episodes: Episode[]): string | undefined {
    const { view, board } = context;
    const found = noticeRemark.first(context);
    if (found) this.#unsaid = [...this.#unsaid.filter(({ topic }) => topic !== found.topic), found];
    const candidates: Maybe[] = view.spirit
      ? [{ topic: 'taken', news: true }]
      : [
          ...this.#unsaid,
          board.round === 1 && !sealed.first(context) && { topic: 'greeting', news: true },
          ...remarks.each(context).flat(),
          ...aboutDanger(context, purpose, episodes),
        ];
    for (const remark of candidates) {
      if (!remark || !radioFree(view, remark.news)) continue;
      const key = `${remark.topic}:${remark.occasion ?? remark.about}`;
      const line = this.#covered.has(key) ? undefined : context.line(remark.topic, remark.about);
      this.#covered.add(key);
      if (line) return line;
    }
    return undefined;
  }
}
