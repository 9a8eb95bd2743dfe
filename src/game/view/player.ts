import { caseFileOf, choicesMade } from '../case/inquiry.js';
import { canUse, STRAPPED_ON } from '../crew/bag.js';
import { identityOf } from '../crew/roster.js';
import type { Hunt, Player } from '../hunt.js';
import type { Mood, Pack, Role, Topic } from '../pack.js';
import { playerAt, type Stage, stageOf } from '../scene.js';
import type { MapView } from '../site/map-view.js';
import { characterFor } from '../talk/cast.js';
import { lineText, moodOf } from '../talk/lines.js';
import { acquaintance, knows } from '../talk/memory.js';
import type {
  Companion,
  Fact,
  Frequency,
  HuntTime,
  Item,
  Knob,
  Notice,
  Plan,
  Seat,
  Signal,
  Stance,
  Trend,
} from '../terms.js';
import { emfLevel } from '../tools/emf.js';
import { knobStrength, SILENCES_TO_REMARK, WORDS_TO_DRAW_OUT } from '../tools/spirit-box.js';
import { type BoardView, boardFor, keepsakeOf } from './board.js';
import { type CaseView, caseView, ghostReaction } from './case.js';
import { type PerilView, perilView, type SendingView, sendingView } from './danger.js';
import { ownPlan } from './lockdown.js';
import { type RoomView, roomView } from './room.js';
import { type HeardView, heardView, mapView } from './senses.js';

/** The field guide: the part of a pack that is no secret. */
export type Guide = Pick<Pack, 'ghosts' | 'words'>;

export interface PlayerView {
  board: BoardView;
  guide: Guide;
  seat: Seat;
  callSign: string;
  role: Role;
  host: boolean;
  seated: boolean;
  spent: number;
  room: RoomView;
  map: MapView;
  stance: Stance;
  nextMoveAt: HuntTime;
  listening: boolean;
  heard: HeardView[];
  emf: { level: number; trend: Trend };
  box: BoxView;
  wordsToDrawOut: number;
  bag: { item: Item; usable: boolean; loose: boolean }[];
  /** Once the player has seen it or heard tell of it. */
  keepsake?: { name: string; look: string };
  mood: Mood;
  sign?: string;
  thought?: string;
  notice?: Notice;
  facts: Fact[];
  talk?: TalkView;
  peril?: PerilView;
  sending?: SendingView;
  case?: CaseView;
  companion?: Companion;
  /** Their own vote on Lockdown's exit, and whether they have had their last word. */
  plan?: Plan;
  hasSpoken: boolean;
  /** Only for the taken. */
  spirit?: { since: HuntTime; ghostRoom: string; nextKnockAt?: HuntTime };
}

export interface BoxView {
  knobs: Frequency;
  /** Bars on each knob's meter; none out of range. */
  strength: Record<Knob, number>;
  signal: Signal;
  lastTurn?: { knob: Knob; trend: Trend };
  lastWord?: string;
  silenceIsEvidence: boolean;
  /** Dev hunts only. */
  answerRate?: number;
}

export interface TalkView {
  name: string;
  colour: string;
  trust: number;
  said: string[];
  aside?: string;
  replies: { topic: Topic; text: string }[];
}

function boxView(stage: Stage, player: Player): BoxView {
  const { knobs, signal, lastTurn, lastWord, silences } = player.box;
  return {
    knobs,
    strength: { a: knobStrength(stage, player, 'a'), b: knobStrength(stage, player, 'b') },
    signal,
    lastTurn,
    lastWord,
    silenceIsEvidence: silences >= SILENCES_TO_REMARK,
    answerRate: stage.hunt.settings.dev ? stage.ghost.answerRate : undefined,
  };
}

function talkView(stage: Stage, player: Player): TalkView | undefined {
  const { conversation } = player;
  if (!conversation) return undefined;
  const { speaker, answersChoices } = conversation;
  const { id, name, colour } = characterFor(stage, speaker);
  const file = caseFileOf(stage);
  const reactions = file
    ? choicesMade(file)
        .slice(...answersChoices)
        .map(({ effects }) => effects.witness)
    : [];
  return {
    name,
    colour,
    trust: acquaintance(player, id).trust,
    said: [...reactions, ...conversation.said.flatMap((line) => lineText(stage, line, speaker) ?? [])],
    aside: lineText(stage, conversation.aside, speaker),
    replies: conversation.replies.map(({ topic, line }) => ({ topic, text: lineText(stage, line, speaker) ?? '' })),
  };
}

function knowsKeepsake({ hunt }: Stage, player: Player): boolean {
  const inRoom = hunt.players.some(({ room, bag }) => room === player.room && bag.includes('keepsake'));
  const onFloor = hunt.world.floor[player.room]?.includes('keepsake') ?? false;
  return inRoom || onFloor || hunt.phase.status === 'sending' || knows(player, 'ghost.keepsake');
}

/** What one seat may know, built field by field so that a new secret stays secret. */
export function viewFor(hunt: Hunt, seat: Seat, pack: Pack, board: BoardView = boardFor(hunt, pack)): PlayerView {
  const stage = stageOf(hunt, pack);
  const player = playerAt(hunt, seat);
  const inVan = player.room === stage.layout.van;
  return {
    board,
    guide: { ghosts: pack.ghosts, words: pack.words },
    seat,
    callSign: identityOf(seat).callSign,
    role: player.role,
    host: hunt.host === seat,
    seated: player.attendance === 'present',
    spent: player.spent,
    room: roomView(stage, player),
    map: mapView(stage, player),
    stance: player.stance,
    nextMoveAt: player.nextMoveAt,
    listening: player.listening,
    heard: heardView(stage, player),
    emf: { level: emfLevel(player.emf.metres), trend: player.emf.trend },
    box: boxView(stage, player),
    wordsToDrawOut: Math.max(0, WORDS_TO_DRAW_OUT - hunt.journal.answered),
    bag: player.bag.map((item) => ({ item, usable: canUse(player, item, inVan), loose: !STRAPPED_ON.includes(item) })),
    keepsake: knowsKeepsake(stage, player) ? keepsakeOf(stage) : undefined,
    mood: moodOf(hunt),
    sign: inVan ? undefined : (ghostReaction(stage) ?? lineText(stage, hunt.danger.sign)),
    case: caseView(stage, player),
    companion: player.companion,
    plan: ownPlan(hunt, player),
    hasSpoken: player.lastWords !== undefined,
    thought: lineText(stage, player.thought),
    notice: player.notice,
    facts: player.facts,
    talk: talkView(stage, player),
    peril: perilView(stage, player),
    sending: sendingView(stage, player),
    spirit: player.taken
      ? {
          since: player.takenAt ?? 0,
          ghostRoom: stage.layout.room(hunt.ghost.room).name,
          nextKnockAt: player.nextKnockAt,
        }
      : undefined,
  };
}
