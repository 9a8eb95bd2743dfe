import type { ArchiveStage } from '../../game/case/trace.js';
import { SECOND } from '../../game/terms.js';
import type { PlayerView } from '../../game/view/player.js';
import type { Comfort } from '../../hunts/live-hunt.js';
import type { Snapshot } from '../../hunts/snapshot.js';
import type { Subject } from '../../pictures/picture.js';
import { BOARD } from '../../text/board.js';
import { LABELS } from '../../text/controls.js';
import { TEAM } from '../../text/crew.js';
import type { Hint } from '../../text/hints.js';
import { heardText, noticeText } from '../../text/notices.js';
import { PANEL } from '../../text/panel.js';
import type { IdFor } from '../panel/control-id.js';
import { button, type Control, type Part } from '../panel/layout.js';

/** What every screen of a panel is drawn from. */
export interface Canvas {
  view: PlayerView;
  snapshot: Snapshot;
  comfort: Comfort;
  id: IdFor;
}

const MOST_CORRUPTION = { full: 3, low: 1, off: 0 };
const REMARK_LASTS = 20 * SECOND;

export function corruptionOf({ view, comfort }: Canvas): ArchiveStage {
  return Math.min(view.case?.stage ?? 0, MOST_CORRUPTION[comfort.corruption]) as ArchiveStage;
}

export function picture(canvas: Canvas, subject: Subject, instead?: string): Part {
  const { plainText, motion } = canvas.comfort;
  return plainText ? instead : { picture: { motion, corruption: corruptionOf(canvas), ...subject }, instead };
}

/** The latest thing that a companion has said, for a little while. */
export function radio({ view: { board } }: Canvas): Part {
  const latest = board.team.radio.at(-1);
  return latest && board.now - latest.at < REMARK_LASTS && TEAM.radio(latest.callSign, latest.text);
}

export function hint({ view }: Canvas, next: Hint): string {
  return PANEL.hint(next, view.board.settings.hints);
}

export function notice({ view }: Canvas): Part {
  return view.notice && noticeText(view, view.notice);
}

export function thought({ view }: Canvas): Part {
  return view.thought && PANEL.thought(view.thought);
}

/** What has not been recognised comes first: it may be the ghost. */
export function sounds({ view }: Canvas): Part[] {
  return [...view.heard]
    .sort((one, other) => Number(Boolean(one.who)) - Number(Boolean(other.who)))
    .slice(0, 2)
    .map(heardText);
}

export function sign({ view }: Canvas): Part {
  return view.sign && PANEL.sign(view.sign, view.mood);
}

/** What the crew must not miss, on whichever screen they have open. */
export function alerts({ board }: Pick<PlayerView, 'board'>, snapshot: Snapshot, secret = false): Part[] {
  const { stagnantAt, ballot, phase } = board;
  const names = ballot.votes.map(({ ghost }) => (secret ? BOARD.hiddenName : ghost));
  const closesAt = ballot.closesAt === undefined ? undefined : snapshot.wallTime(ballot.closesAt);
  return [
    stagnantAt !== undefined && BOARD.stagnant(snapshot.wallTime(stagnantAt)),
    phase.status === 'investigation' && names.length > 0 && BOARD.votes(names, ballot.voters, closesAt),
  ];
}

export function backButton({ id }: Canvas, screen: 'room' | 'journal' | 'bag' | 'case' = 'room'): Control {
  return button(id('open', screen), LABELS.back);
}

export function comfortButton({ id }: Canvas): Control {
  return button(id('open', 'comfort'), LABELS.comfort);
}

/** The last row of a panel, less the button for the screen that is open. */
export function footer(canvas: Canvas, options: { back?: Control; journal?: 'lit' | 'open' } = {}): Control[] {
  const { view, id } = canvas;
  const { status } = view.board.phase;
  const onSite = (status === 'investigation' || status === 'sending') && !view.spirit;
  return [
    options.back,
    onSite && button(id('observe'), LABELS.observe),
    status !== 'lobby' &&
      options.journal !== 'open' &&
      button(id('open', 'journal'), LABELS.journal, { style: options.journal === 'lit' && 'primary' }),
    comfortButton(canvas),
  ];
}

export function footerWithBack(canvas: Canvas): Control[] {
  return footer(canvas, { back: backButton(canvas) });
}
