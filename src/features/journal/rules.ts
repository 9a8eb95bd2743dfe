import { z } from 'zod';
import type { Feature, Ghost, Guard, Outcome, Player, Scene, Stage } from '../../engine/index.js';
import {
  action,
  boardView,
  compose,
  field,
  huntState,
  Query,
  Reaction,
  remembered,
  seatView,
  suspectsOf,
} from '../../engine/index.js';
import { silenced } from '../crew/state.js';
import { progress } from '../rounds/rules.js';
import { atLeisure } from '../stalk/state.js';
import { think } from '../talk/lines.js';
import { evidenceKinds, lists, readingBarred, readingsArePrivate, veiledTool, wordsToDrawOut } from './evidence.js';

declare module '../../engine/view.js' {
  interface BoardView {
    journal: JournalView;
  }
  interface PlayerView {
    wordsToDrawOut: number;
    mayRead: boolean;
  }
}

/** Each tool adds its own fields, as optional ones. */
export interface JournalView {
  /** These two are by kind of evidence. `shown` has a key for every instrument. */
  marks: Record<string, string | undefined>;
  shown: Record<string, string | undefined>;
  /** The instrument that shows nothing for now. */
  veiled?: string;
  /** It has no readings of its own, only what players say of theirs. */
  hearsay: boolean;
  struck: string[];
  /** Ids of the ghosts that fit the marks and are not struck out, and of those that also fit what an instrument has shown. */
  fitting: string[];
  possible: string[];
}

export const journalView = new Query<Partial<JournalView>, Stage>();
export const writesInJournal = new Reaction<Scene, [Player]>();
export const journal = huntState('journal', { marks: z.record(z.string(), z.string()).default({}), struck: field.ids });

/** By the marks alone, never the truth. */
export function ghostsFitting(stage: Stage): Ghost[] {
  const { marks, struck } = journal(stage.hunt);
  const marked = evidenceKinds.all(stage).filter(({ id }) => marks[id]);
  return suspectsOf(stage).filter(
    (ghost) => !struck.includes(ghost.id) && marked.every((kind) => lists(kind, ghost, marks[kind.id] ?? '')),
  );
}

const mayWrite: Guard = (scene, player) => {
  const refusal = atLeisure(scene, player) ?? silenced.first(scene, player);
  if (!refusal) writesInJournal.fire(scene, player);
  return refusal;
};

/** The mark `unknown` rubs one out. */
export const mark = action({
  kind: 'mark',
  args: { marks: z.record(z.string(), z.string().optional()) },
  when: mayWrite,
  rule(scene, player, change): Outcome {
    const { marks } = journal(scene.hunt);
    for (const [id, finding = 'unknown'] of Object.entries(change.marks)) {
      const kind = evidenceKinds.all(scene).find((known) => known.id === id);
      if (kind?.findings.includes(finding)) marks[id] = finding;
      else if (kind && finding === 'unknown') delete marks[id];
      else return 'not-possible';
    }
    if (ghostsFitting(scene).length === 0) think(scene, player, 'contradiction');
    return undefined;
  },
});

export const strike = action({
  kind: 'strike',
  args: { ghost: z.string(), out: z.boolean() },
  when: mayWrite,
  rule(scene, _player, { ghost, out }): Outcome {
    if (!suspectsOf(scene).some(({ id }) => id === ghost)) return 'not-possible';
    const own = journal(scene.hunt);
    own.struck = [...own.struck.filter((other) => other !== ghost), ...(out ? [ghost] : [])];
    return undefined;
  },
});

const findings = remembered((stage: Stage): Pick<JournalView, 'shown' | 'fitting' | 'possible'> => {
  const shown: JournalView['shown'] = {};
  for (const kind of evidenceKinds.all(stage)) if (kind.shown) shown[kind.id] = kind.shown(stage.hunt);
  const fits = ghostsFitting(stage);
  const bornOut = (ghost: Ghost): boolean =>
    evidenceKinds.all(stage).every((kind) => !shown[kind.id] || shown[kind.id] === kind.of(ghost));
  return { shown, fitting: fits.map(({ id }) => id), possible: fits.filter(bornOut).map(({ id }) => id) };
});

function viewOf(stage: Stage): JournalView {
  const { marks, struck } = journal(stage.hunt);
  const own = { marks, struck, veiled: veiledTool.first(stage), hearsay: readingsArePrivate(stage) };
  return compose([own, findings(stage), ...journalView.each(stage)]);
}

export const journalRules: Feature = {
  id: 'journal',
  state: [journal],
  actions: [mark, strike],
  hooks: [
    progress.add((stage) => {
      const marks = evidenceKinds.all(stage).map(({ id }) => journal(stage.hunt).marks[id]);
      return { marks: marks.join() };
    }),
    boardView.add((stage) => ({ journal: viewOf(stage) })),
    seatView.add((stage, player) => ({
      wordsToDrawOut: wordsToDrawOut.apply(0, stage),
      mayRead: !readingBarred.first(stage, player),
    })),
  ],
};
