import { type Handler, MINUTE, type Player, remembered, type Stage, seatView } from '../../engine/index.js';
import { identityOf } from '../crew/roster.js';
import { member } from '../crew/state.js';
import { debriefView } from '../debrief/rules.js';
import { roomsSeenBy } from '../site/state.js';
import { signShown } from '../stalk/hooks.js';
import { knows } from '../talk/state.js';
import { type Artifact, type BoardQuestion, type ByTruth, CUSTODIES, type Custody, type Treatment } from './content.js';
import {
  type CaseFile,
  caseFileOf,
  choicesMade,
  consentsOnOffer,
  isAskable,
  isRevealed,
  openLeads,
  readArtifacts,
  treatmentOf,
  unreadArtifacts,
} from './inquiry.js';
import { type ArchiveStage, archiveStage, type Deed, reader } from './trace.js';

declare module '../../engine/view.js' {
  interface PlayerView {
    case?: CaseView;
  }
}

declare module '../debrief/rules.js' {
  interface Debrief {
    /** The truth is given only to a crew that reconstructed it. */
    case?: { id: string; subject: string; truth?: string; truthId?: string };
  }
}

export interface CaseView {
  title: string;
  subject: string;
  stage: ArchiveStage;
  /** It grows with each artifact read and each choice made. */
  dossier: string[];
  /** What the latest choice has done to the file. */
  framing?: string;
  artifacts: ArtifactView[];
  /** Unread artifacts whose place is known. */
  leads: { name: string; room: string; roomId: string }[];
  questions: QuestionView[];
  /** Open once the story is right. */
  gate?: GateView;
  /** With rooms by name. */
  trace: Deed[];
  /** Only after the end, and only for a crew that made a choice. */
  debrief?: { treatment: Treatment; text: string; cited: { callSign: string; did: string }[] };
}

export interface ArtifactView {
  id: string;
  name: string;
  first: string;
  /** How an unreliable artifact read this player's last time. It may hold `{deed}`. */
  latest?: string;
  /** How it reads now that a shortcut has been taken with it. */
  remains?: string;
  reading: string;
  timesRead: number;
  offers: { id: string; offer: string; cost: string }[];
  /** What came of the choices that it offered. */
  outcomes: { id: string; lines: string[] }[];
}

export interface QuestionView {
  id: string;
  prompt: string;
  /** None until the crew has read something that bears on it. */
  options: BoardQuestion['options'];
  answer?: string;
  fixed: boolean;
}

export interface GateView {
  title: string;
  story: string;
  tone: string[];
  offers: { choice: Custody; offer: string }[];
  custody?: { choice: Custody; callSign: string; outcome: string };
}

const readingsBy = reader.select(({ readings }) => readings);

function told({ truth }: CaseFile, text: ByTruth | undefined): string {
  return text?.[truth.id] ?? '';
}

function artifactView(file: CaseFile, player: Player, artifact: Artifact): ArtifactView {
  const { id, name, rereads } = artifact;
  const timesRead = readingsBy(player)[id] ?? 0;
  const choices = choicesMade(file).filter(({ offered }) => offered.artifact === id);
  const paid = choices.findLast(({ accepted }) => accepted)?.offered.accepted;
  return {
    id,
    name,
    first: told(file, artifact.text),
    latest: timesRead > 1 && rereads.length > 0 ? told(file, rereads[(timesRead - 2) % rereads.length]) : undefined,
    remains: paid && (paid.remains ?? told(file, paid.scene)),
    reading: told(file, artifact.readings[member(player).role]),
    timesRead,
    offers: consentsOnOffer(file).flatMap((consent) =>
      consent.artifact === id ? [{ id: consent.id, offer: consent.offer, cost: consent.cost }] : [],
    ),
    outcomes: choices.map(({ accepted, offered, effects }) => ({
      id: offered.id,
      lines: [accepted ? told(file, offered.accepted.scene) : offered.refused.scene, effects.ghost],
    })),
  };
}

function gateView(file: CaseFile): GateView {
  const { inquiry, written, truth } = file;
  const { custody } = inquiry;
  return {
    title: truth.title,
    story: truth.story,
    tone: choicesMade(file).map(({ effects }) => effects.custody),
    offers: CUSTODIES.map((choice) => ({ choice, offer: written.custody[choice].offer })),
    custody: custody && {
      choice: custody.choice,
      callSign: identityOf(custody.seat).callSign,
      outcome: written.custody[custody.choice].outcome,
    },
  };
}

function treatmentView(file: CaseFile): CaseView['debrief'] {
  const treatment = treatmentOf(file);
  const cited = choicesMade(file).map(({ seat, effects }) => ({
    callSign: identityOf(seat).callSign,
    did: effects.cited,
  }));
  return treatment && { treatment, text: file.written.debriefs[treatment], cited };
}

const leadsKnown = remembered((stage: Stage, player: Player): CaseView['leads'] => {
  const file = caseFileOf(stage);
  const roomOf = (artifact: string): string => file.inquiry.rooms[artifact] ?? '';
  const located = unreadArtifacts(file).filter(
    ({ id }) => knows(player, 'case.leads') || openLeads(file).includes(id) || roomsSeenBy(player).includes(roomOf(id)),
  );
  return located.map(({ id, name }) => ({ name, room: stage.layout.room(roomOf(id)).name, roomId: roomOf(id) }));
});

/** The part that changes only as the case is worked on. */
const papersOf = remembered((stage: Stage, player: Player): Omit<CaseView, 'stage' | 'leads' | 'trace'> => {
  const file = caseFileOf(stage);
  const { inquiry, written } = file;
  const choices = choicesMade(file);
  return {
    title: written.title,
    subject: written.subject.name,
    dossier: [
      written.subject.summary,
      ...readArtifacts(file).map(({ dossier }) => told(file, dossier)),
      ...choices.map(({ effects }) => effects.dossier),
    ],
    framing: choices.at(-1)?.effects.framing,
    artifacts: readArtifacts(file).map((artifact) => artifactView(file, player, artifact)),
    questions: written.board.map(({ id, prompt, options }) => ({
      id,
      prompt,
      options: isAskable(file, id) ? options : [],
      answer: inquiry.answers[id],
      fixed: inquiry.solved || isRevealed(file, id),
    })),
    gate: inquiry.solved ? gateView(file) : undefined,
    debrief: stage.hunt.phase.status === 'ended' ? treatmentView(file) : undefined,
  };
});

function caseView(stage: Stage, player: Player): CaseView {
  return {
    stage: archiveStage(stage.hunt, player),
    leads: leadsKnown(stage, player),
    trace: reader(player).trace.map(({ kind, room, at }) => ({ kind, room: stage.layout.room(room).name, at })),
    ...papersOf(stage, player),
  };
}

const latestChoice = remembered((stage: Stage) => choicesMade(caseFileOf(stage)).at(-1));

export const caseViews: Handler[] = [
  seatView.add((stage, player) => ({ case: caseView(stage, player) })),
  // For a minute after a choice, the ghost's answer to it takes the place of its usual sign.
  signShown.add((stage) => {
    const latest = latestChoice(stage);
    return latest && stage.hunt.now - latest.at < MINUTE && { text: latest.effects.ghost, at: latest.at };
  }),
  debriefView.add((stage) => {
    const { inquiry, written, truth } = caseFileOf(stage);
    const found = inquiry.solved && { truth: truth.title, truthId: truth.id };
    return { case: { id: written.id, subject: written.subject.name, ...found } };
  }),
];
