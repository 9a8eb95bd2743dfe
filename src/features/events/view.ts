import { type Handler, type HuntTime, type Player, type Stage, seatView } from '../../engine/index.js';
import { identityOf } from '../crew/roster.js';
import { type Choice, WHO } from './content.js';
import { eventCalled, haunted, haunting } from './state.js';

declare module '../../engine/view.js' {
  interface PlayerView {
    event?: EventView;
    /** What they last saw happen to someone else in the room. */
    eventSeen?: { who: string; text?: string; chose?: string; at: HuntTime };
  }
}

/** Which way a choice leans, as its words give away. How far, and how it turns out, are not here. */
export type ChoiceView = Pick<Choice, 'label' | 'effects' | 'item' | 'test'>;

export interface EventView {
  /** Counting from 1, over the whole crew. */
  nth: number;
  text: string;
  since: HuntTime;
  until: HuntTime;
  choices: ChoiceView[];
}

function ownEvent(stage: Stage, { seat, taken }: Player): EventView | undefined {
  const { open, drawn } = haunting(stage.hunt);
  if (open?.seat !== seat || taken || stage.hunt.phase.status !== 'playing') return undefined;
  const event = eventCalled(stage, open.event);
  const choices = event.choices.map(({ label, effects, item, test }) => ({ label, effects, item, test }));
  return { nth: drawn.length, text: event.text, since: open.since, until: open.until, choices };
}

export const eventViews: Handler[] = [
  seatView.add((stage, player) => ({ event: ownEvent(stage, player) })),
  seatView.add((stage, player) => {
    const { saw } = haunted(player);
    if (!saw) return { eventSeen: undefined };
    const who = identityOf(saw.seat).callSign;
    const { others, choices } = eventCalled(stage, saw.event);
    const chose = saw.choice === undefined ? undefined : choices[saw.choice]?.label;
    return { eventSeen: { who, text: others?.replaceAll(WHO, who), chose, at: saw.at } };
  }),
];
