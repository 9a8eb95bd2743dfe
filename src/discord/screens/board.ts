import type { Ending } from '../../game/terms.js';
import type { BoardView, Debrief } from '../../game/view/board.js';
import type { Snapshot } from '../../hunts/snapshot.js';
import type { Subject } from '../../pictures/picture.js';
import { BOARD, DEBRIEF } from '../../text/board.js';
import { CASE } from '../../text/case.js';
import { LABELS } from '../../text/controls.js';
import { TEAM } from '../../text/crew.js';
import { type Markup, mention, plain, raw } from '../../text/format.js';
import { LOCKDOWN } from '../../text/lockdown.js';
import { DIFFICULTY_NAMES, ENDING_NAMES } from '../../text/names.js';
import { aboutEnding, getawayLine, giveaways, traitsOf } from '../../text/report.js';
import type { VoiceStatus } from '../../voice/contract.js';
import { controlIds, type IdFor } from '../panel/control-id.js';
import { button, COLOURS, type Control, type Layout, type Part } from '../panel/layout.js';
import { escapeLines, lastWordsLines } from './lockdown.js';
import { alerts } from './parts.js';

/** Everyone sees the board, whatever their Comfort settings, so its pictures never move. */
function still(subject: Subject): Part {
  return { picture: { ...subject, motion: false, corruption: 0 } };
}

function memberAt({ chat, board }: Snapshot, seat: number): Markup {
  const { callSign = '', companion } = board.crew.find((member) => member.seat === seat) ?? {};
  const memberId = chat.seats[seat]?.memberId;
  return memberId ? mention(memberId) : raw(companion ? TEAM.companion(callSign, companion) : callSign);
}

function lobby(snapshot: Snapshot, voice: Part, id: IdFor): Layout {
  const { board } = snapshot;
  const members = board.crew.map(({ seat, host }) =>
    host ? BOARD.host(memberAt(snapshot, seat)) : memberAt(snapshot, seat),
  );
  return {
    accent: COLOURS.phosphor,
    parts: [
      still({ kind: 'title', site: board.site.name, bed: board.site.bed }),
      BOARD.lobbyTitle(board),
      plain(board.site.intro),
      board.lockdown && LOCKDOWN.lobbyNote,
      board.settings.daily && BOARD.dailyNote(board.settings.daily),
      BOARD.crew(members),
      board.crewClosed && BOARD.crewClosed,
      voice,
      BOARD.contentNote,
      [
        button(id('join'), LABELS.join, { style: 'primary' }),
        button(id('leave'), LABELS.leave),
        button(id('begin'), LABELS.begin, { style: 'success' }),
        button(id('help'), LABELS.howToPlay),
      ],
    ],
  };
}

function underWay(snapshot: Snapshot, voice: Part, id: IdFor): Layout {
  const { board } = snapshot;
  const { phase, crew, threat } = board;
  const secret = board.settings.daily !== undefined;
  const carrier = phase.status === 'sending' ? crew.find(({ seat }) => seat === phase.carrier)?.callSign : undefined;
  return {
    accent: threat === 'calm' ? COLOURS.phosphor : COLOURS.red,
    parts: [
      BOARD.title(board.site.name, snapshot.wallTime(board.endsAt)),
      crew
        .map(({ seat, room, taken }) => BOARD.whereabouts(memberAt(snapshot, seat), taken ? undefined : room))
        .join('\n'),
      !secret && BOARD.evidence(board),
      threat !== 'calm' && BOARD.threat[threat],
      phase.status === 'sending' && BOARD.sending(secret ? BOARD.hiddenName : phase.name, phase.keepsake, carrier),
      ...alerts(snapshot, snapshot, secret),
      BOARD.objective(board),
      voice,
      [
        button(id('panel'), LABELS.myPanel, { style: 'primary' }),
        button(id('join'), LABELS.join, { disabled: board.crewClosed }),
        button(id('help'), LABELS.howToPlay),
      ],
    ],
  };
}

export function verdictCard(board: BoardView, ending: Ending, debrief: Debrief): Subject {
  const card = {
    won: debrief.won,
    headline: ENDING_NAMES[ending].name.toUpperCase(),
    site: board.site.name,
    bed: board.site.bed,
    difficulty: DIFFICULTY_NAMES[board.settings.difficulty],
    ghost: debrief.ghost.name,
    form: debrief.ghost.camera,
    evidence: traitsOf(debrief.ghost),
    lastWord: board.journal.lastWord,
    score: debrief.score.total,
    seconds: Math.floor(debrief.durationMs / 1000),
    crew: board.crew.map(({ callSign, colour, taken }) => ({ callSign, colour, survived: !taken })),
  };
  return { kind: 'verdict', seed: debrief.decor, card };
}

export function verdictLines(board: BoardView, ending: Ending, debrief: Debrief): Part[] {
  return [
    DEBRIEF.title(ENDING_NAMES[ending].name, debrief.ghost.name),
    `${!debrief.won && debrief.named ? `${DEBRIEF.named(debrief.named)} ` : ''}${aboutEnding(board, ending)}`,
    getawayLine(board),
    ...lastWordsLines(board),
    DEBRIEF.ghost(debrief),
    giveaways(board, debrief),
    debrief.case && CASE.outcome(debrief.case.subject, debrief.case.truth),
    DEBRIEF.score(debrief.score, debrief.durationMs),
  ];
}

/** It carries what to play, since the button outlives the hunt. */
export function playAgainButton({ settings, lockdown, crew }: BoardView, id: IdFor): Control {
  const companions = crew.flatMap(({ companion }) => companion ?? []).join();
  return button(id('again', settings.difficulty, lockdown ? 'lockdown' : 'hunt', companions), LABELS.playAgain, {
    style: 'success',
  });
}

export function boardScreen(snapshot: Snapshot, voiceStatus: VoiceStatus | undefined): Layout {
  const { board } = snapshot;
  const { phase } = board;
  const id = controlIds(snapshot.key.huntId);
  const voice = voiceStatus && BOARD.voice(voiceStatus, snapshot.chat.muted);
  if (phase.status === 'lobby') return lobby(snapshot, voice, id);
  if (phase.status === 'escape') {
    return {
      accent: COLOURS.orange,
      parts: [...escapeLines(snapshot, phase), [button(id('panel'), LABELS.myPanel, { style: 'primary' })]],
    };
  }
  if (phase.status !== 'ended') return underWay(snapshot, voice, id);
  const again = playAgainButton(board, id);
  if (!phase.debrief) return { accent: COLOURS.dim, parts: [BOARD.lobbyClosed(board.site.name), [again]] };
  const spoiler = board.settings.daily !== undefined;
  return {
    accent: spoiler ? COLOURS.dim : phase.debrief.won ? COLOURS.phosphor : COLOURS.red,
    spoiler,
    parts: [
      still(verdictCard(board, phase.ending, phase.debrief)),
      ...verdictLines(board, phase.ending, phase.debrief),
      board.crew.length > 0 && BOARD.crew(board.crew.map(({ seat }) => memberAt(snapshot, seat))),
      [again, button(id('panel'), LABELS.myPanel)],
    ],
  };
}
