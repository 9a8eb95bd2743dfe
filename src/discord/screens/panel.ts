import type { PhaseView } from '../../game/view/board.js';
import { DEFAULT_COMFORT, type Screen } from '../../hunts/live-hunt.js';
import type { Snapshot } from '../../hunts/snapshot.js';
import { DEBRIEF } from '../../text/board.js';
import { CREW } from '../../text/panel.js';
import { controlIds } from '../panel/control-id.js';
import { COLOURS, type Layout, note } from '../panel/layout.js';
import { bagScreen } from './bag.js';
import { playAgainButton, verdictCard, verdictLines } from './board.js';
import {
  artifactScreen,
  caseButton,
  caseScreen,
  dossierScreen,
  storyScreen,
  traceScreen,
  treatmentLines,
} from './case.js';
import { comfortScreen, crewScreen, lobbyScreen } from './crew.js';
import { guideScreen } from './guide.js';
import { confirmScreen, journalScreen, notesScreen } from './journal.js';
import { escapeScreen, exitsScreen, puzzleScreen } from './lockdown.js';
import { backButton, type Canvas, footer, hint, picture } from './parts.js';
import { observeScreen, roomScreen, stanceScreen } from './room.js';
import { spiritBoxScreen } from './spirit-box.js';
import { spiritScreen, stalkScreen } from './stalk.js';
import { talkScreen } from './talk.js';
import { thingScreen } from './thing.js';

function debriefScreen(canvas: Canvas, { ending, debrief }: Extract<PhaseView, { status: 'ended' }>): Layout {
  const { board } = canvas.view;
  if (!debrief) return note(CREW.closed);
  return {
    accent: debrief.won ? COLOURS.phosphor : COLOURS.red,
    parts: [
      picture({ ...canvas, comfort: { ...canvas.comfort, motion: false } }, verdictCard(board, ending, debrief)),
      ...verdictLines(board, ending, debrief),
      debrief.won && !board.settings.dev && DEBRIEF.collected(debrief.ghost.name),
      ...(canvas.view.case ? treatmentLines(canvas.view.case) : []),
      hint(canvas, { text: DEBRIEF.next }),
      [playAgainButton(board, canvas.id), caseButton(canvas)],
      footer(canvas),
    ],
  };
}

function inCaseFile(canvas: Canvas, screen: Screen): Layout | undefined {
  const file = canvas.view.case;
  if (!file) return undefined;
  if (screen.name === 'case') return caseScreen(canvas, file);
  if (screen.name === 'story') return storyScreen(canvas, file);
  if (screen.name === 'dossier') return dossierScreen(canvas, file);
  if (screen.name === 'trace') return traceScreen(canvas, file);
  if (screen.name !== 'artifact') return undefined;
  const artifact = file.artifacts.find(({ id }) => id === screen.id);
  return artifact && artifactScreen(canvas, file, artifact, screen.first ?? false);
}

/** Screens that can be read by the taken, and after the end. */
function reading(canvas: Canvas, screen: Screen): Layout | undefined {
  const { view, id } = canvas;
  const inLobby = view.board.phase.status === 'lobby';
  if (screen.name === 'comfort') return comfortScreen(canvas);
  if (screen.name === 'guide') {
    return guideScreen(
      view.guide,
      screen.topic,
      id('guide'),
      footer(canvas, { back: backButton(canvas, inLobby ? 'room' : 'journal'), journal: 'open' }),
    );
  }
  if (inLobby) return undefined;
  if (screen.name === 'notes') return notesScreen(canvas);
  if (screen.name === 'journal') return journalScreen(canvas);
  if (screen.name === 'crew' && view.board.phase.status !== 'ended') return crewScreen(canvas);
  if (screen.name !== 'confirm' || view.board.phase.status !== 'investigation') return inCaseFile(canvas, screen);
  const ghost = view.guide.ghosts.find((candidate) => candidate.id === screen.ghost);
  return ghost && confirmScreen(canvas, ghost);
}

function onSite(canvas: Canvas, screen: Screen): Layout {
  const { view } = canvas;
  const thing = screen.name === 'thing' && view.room.things.find(({ id }) => id === screen.id);
  if (thing) return thingScreen(canvas, thing);
  const { lockdown } = view.board;
  const exit =
    screen.name === 'puzzle' && lockdown?.exits.find((way) => way.exit === screen.exit && way.room.id === view.room.id);
  if (lockdown && exit) return puzzleScreen(canvas, lockdown, exit);
  if (lockdown && screen.name === 'exits') return exitsScreen(canvas, lockdown);
  switch (screen.name) {
    case 'box':
      return spiritBoxScreen(canvas);
    case 'observe':
      return observeScreen(canvas);
    case 'stance':
      return stanceScreen(canvas);
    case 'bag':
      return bagScreen(canvas, screen.item);
    default:
      return view.talk?.replies.length ? talkScreen(canvas, view.talk) : roomScreen(canvas);
  }
}

/** A member's panel: the screen that they opened, unless the hunt has since put something more urgent in front of it. */
export function panelScreen(snapshot: Snapshot, memberId: string): Layout {
  const seat = snapshot.seatOf(memberId);
  if (seat === undefined) return note(CREW.left);
  const { screen, screenOpenedAt = 0, comfort = DEFAULT_COMFORT } = snapshot.chat.seats[seat] ?? {};
  const view = snapshot.view(seat);
  const canvas: Canvas = { view, snapshot, comfort, id: controlIds(snapshot.key.huntId, view) };
  const { phase } = view.board;
  const { peril } = view;
  const open: Screen =
    screen && screenOpenedAt >= Math.max(view.board.phaseSince, view.spirit?.since ?? 0) ? screen : { name: 'room' };

  if (phase.status === 'ended') return reading(canvas, open) ?? debriefScreen(canvas, phase);
  if (phase.status === 'escape') return reading(canvas, open) ?? escapeScreen(canvas, phase);
  if (phase.status === 'lobby') return reading(canvas, open) ?? lobbyScreen(canvas);
  if (peril) {
    const turningItDown = open.name === 'comfort' && screenOpenedAt >= peril.since && !peril.escape;
    return turningItDown ? comfortScreen(canvas) : stalkScreen(canvas, peril);
  }
  return reading(canvas, open) ?? (view.spirit ? spiritScreen(canvas, view.spirit) : onSite(canvas, open));
}
