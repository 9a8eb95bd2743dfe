import { type Action, Query, Reaction, type Seat } from '../../engine/index.js';
import type { Companion } from '../../features/crew/state.js';
import type { Named, Text } from '../../text/messages.js';
import type { SeatContext } from '../hooks.js';

export interface CompanionContext extends SeatContext {
  companion: Companion;
  t: Text;
  /** One of its lines, if it has any on the topic. */
  line(topic: Topic, about?: string): string | undefined;
  /** The first option, unless a language model has picked another. */
  choose<Choice>(options: Option<Choice>[], setting?: Setting): Choice | undefined;
}

export interface Option<Choice> {
  choice: Choice;
  /** Names the option from one turn to the next. */
  id: string;
  text: string;
}

/** What a model is told in place of the evidence, and of where some of the crew are. */
export interface Setting {
  text: string;
  standingOf(seat: Seat): string | undefined;
}

/** A reason to act, in the words that a model is offered, and its next step. With no action, that is to stay put. */
export interface Errand {
  purpose: string;
  action?: Action;
}

export interface Speech {
  action?: Action;
  say?: string;
}

export type Topic = Named<'say-strategist'> | Named<'say-mediator'> | Named<'say-survivor'>;

export interface Remark {
  topic: Topic;
  about?: string;
  /** News is said after a shorter silence than small talk is. */
  news?: boolean;
  /** A topic comes up once for each occasion, or else once for each `about`. */
  occasion?: number;
}

/** A tool's words for a briefing. `evidence` is for a model. */
export interface ToolSummary {
  failure?: string;
  resource?: string;
  evidence?: string[];
}

export const interludeTurn = new Query<Speech, CompanionContext>();
/** A mode's work. Only a companion with nothing better to do takes on the spare duties. */
export const duties = new Query<(Errand | undefined)[], CompanionContext>();
export const spareDuties = new Query<(Errand | undefined)[], CompanionContext>();
/** Beside a human, it has done its share of the questioning for now. */
export const leavesQuestions = new Query<true, CompanionContext>();
export const chose = new Reaction<CompanionContext, [Action]>();
/** On its notice. Its next action wipes that, so the remark is kept until it is said. */
export const noticeRemark = new Query<Remark, CompanionContext>();
/** Whatever is worth saying now, the most pressing first. */
export const remarks = new Query<(Remark | false | undefined)[], CompanionContext>();
export const toolSummary = new Query<ToolSummary, CompanionContext>();

export const errand = (purpose: string, action?: Action): Errand | undefined => action && { purpose, action };
