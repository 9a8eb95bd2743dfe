import { caseFileOf } from '../case/inquiry.js';
import { votersOf } from '../crew/ballot.js';
import type { Ambience } from '../cues.js';
import { carrierOf, SAYINGS } from '../ghost/sending.js';
import type { Hunt } from '../hunt.js';
import { type Bed, type Form, type Ghost, MOODS, type Pack, type Thermal } from '../pack.js';
import { deadlineOf, nearlyStagnant, roundEndsAt } from '../rounds.js';
import { baseOf, living, type Stage, stageOf, underWay } from '../scene.js';
import { objectiveMet, type Score, scoreOf } from '../score.js';
import type { HuntSettings } from '../settings.js';
import { moodOf } from '../talk/lines.js';
import type { Ending, HeardWord, HuntTime, Marks, Objective, Plan, Seat } from '../terms.js';
import { ghostsFitting } from '../tools/journal.js';
import { type CrewView, crewView, type TeamView, teamView } from './crew.js';
import { type LockdownView, lockdownView } from './lockdown.js';

/** What the whole crew knows. */
export interface BoardView {
  now: HuntTime;
  site: { name: string; intro: string; bed: Bed };
  settings: HuntSettings;
  phase: PhaseView;
  /** When the lobby opened, the hunt began or it ended. A screen opened before then gives way. */
  phaseSince: HuntTime;
  endsAt: HuntTime;
  round: number;
  /** When the hunt will stop, unless the crew finds something first. */
  stagnantAt?: HuntTime;
  threat: 'calm' | 'warning' | 'stalk';
  crew: CrewView[];
  crewClosed: boolean;
  objective: { kind: Objective; met: boolean };
  journal: JournalView;
  ballot: { votes: { seat: Seat; ghost: string }[]; voters: number; closesAt?: HuntTime };
  team: TeamView;
  lockdown?: LockdownView;
  /** The room where the spares are. */
  base: string;
}

export type PhaseView =
  | { status: 'lobby'; closesAt: HuntTime }
  | { status: 'investigation' }
  | { status: 'sending'; name: string; keepsake: string; carrier?: Seat; said: number; sayings: number }
  | { status: 'escape'; closesAt: HuntTime; volunteers: Seat[]; voted: Seat[]; plan?: Plan }
  /** A lobby that never began has no debrief. */
  | { status: 'ended'; ending: Ending; debrief?: Debrief };

export interface Debrief {
  ghost: Ghost;
  named?: string;
  won: boolean;
  durationMs: number;
  favourite: string;
  stalks: number;
  score: Score;
  /** The truth is given only to a crew that reconstructed it. */
  case?: { subject: string; truth?: string };
  /** Seeds the verdict card. */
  decor: number;
}

export interface JournalView {
  asked: number;
  answered: number;
  words: (HeardWord & { common: boolean })[];
  lastWord?: string;
  photos: number;
  film: number;
  form?: Form;
  temperature?: { celsius: number; finding: Thermal };
  marks: Marks;
  /** Ids of the ghosts that fit the marks. */
  fitting: string[];
}

export function ghostName({ ghosts }: Pick<Pack, 'ghosts'>, id: string): string {
  return ghosts.find((ghost) => ghost.id === id)?.name ?? id;
}

export function keepsakeOf({ hunt, site }: Stage): { name: string; look: string } {
  return site.keepsakes[hunt.world.keepsake] ?? { name: 'keepsake', look: '' };
}

function phaseView(stage: Stage): PhaseView {
  const { hunt, pack, layout } = stage;
  const { phase } = hunt;
  if (phase.status === 'lobby') return { status: 'lobby', closesAt: phase.closesAt };
  if (phase.status === 'investigation') return { status: 'investigation' };
  if (phase.status === 'sending') {
    return {
      status: 'sending',
      name: ghostName(pack, phase.name),
      keepsake: keepsakeOf(stage).name,
      carrier: carrierOf(hunt)?.seat,
      said: phase.said,
      sayings: SAYINGS,
    };
  }
  if (phase.status === 'escape') {
    const { closesAt, volunteers, votes, plan } = phase;
    return { status: 'escape', closesAt, volunteers, voted: votes.map(({ seat }) => seat), plan };
  }
  const file = caseFileOf(stage);
  if (hunt.beganAt === undefined) return { status: 'ended', ending: phase.ending };
  const debrief: Debrief = {
    ghost: stage.ghost,
    named: phase.name && ghostName(pack, phase.name),
    won: phase.ending === 'solved',
    durationMs: phase.at - hunt.beganAt,
    favourite: layout.room(hunt.ghost.favourite).name,
    stalks: hunt.danger.stalks,
    score: scoreOf(stage),
    case: file && { subject: file.written.subject.name, truth: file.inquiry.solved ? file.truth.title : undefined },
    decor: hunt.decor,
  };
  return { status: 'ended', ending: phase.ending, debrief };
}

function journalView({ hunt, pack }: Stage): JournalView {
  const { asked, answered, words, photos, form, temperature, marks } = hunt.journal;
  return {
    asked,
    answered,
    words: words.map((heard) => ({ common: pack.words.common.includes(heard.word), ...heard })),
    lastWord: hunt.ghost.lastWord,
    photos,
    film: hunt.world.film,
    form,
    temperature,
    marks,
    fitting: ghostsFitting(pack.ghosts, marks).map(({ id }) => id),
  };
}

function phaseSince({ phase, beganAt = 0 }: Hunt): HuntTime {
  return phase.status === 'ended' ? phase.at : phase.status === 'escape' ? phase.since : beganAt;
}

export function boardOf(stage: Stage): BoardView {
  const { hunt, site, pack } = stage;
  return {
    now: hunt.now,
    site: { name: site.name, intro: site.intro, bed: site.bed },
    settings: hunt.settings,
    phase: phaseView(stage),
    phaseSince: phaseSince(hunt),
    endsAt: deadlineOf(hunt),
    round: hunt.rounds.fingerprint.round + 1,
    stagnantAt: underWay(hunt) && nearlyStagnant(hunt) ? roundEndsAt(hunt) : undefined,
    threat: hunt.danger.threat.status,
    crew: crewView(stage),
    team: teamView(stage),
    lockdown: lockdownView(stage),
    base: baseOf(stage),
    crewClosed: hunt.crewClosed,
    objective: { kind: hunt.objective, met: objectiveMet(stage) },
    journal: journalView(stage),
    ballot: {
      votes: hunt.ballot.votes.map(({ seat, ghost }) => ({ seat, ghost: ghostName(pack, ghost) })),
      voters: votersOf(hunt).length,
      closesAt: hunt.ballot.closesAt,
    },
  };
}

export function boardFor(hunt: Hunt, pack: Pack): BoardView {
  return boardOf(stageOf(hunt, pack));
}

export function ambienceFor(hunt: Hunt, pack: Pack): Omit<Ambience, 'muted'> {
  return {
    bed: stageOf(hunt, pack).site.bed,
    tension: hunt.danger.threat.status === 'stalk' ? 'stalk' : (MOODS.indexOf(moodOf(hunt)) as 0 | 1 | 2),
    dialogue: living(hunt).some(({ conversation }) => conversation !== undefined && conversation.replies.length > 0),
  };
}
