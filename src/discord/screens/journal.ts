import { identityOf } from '../../game/crew/roster.js';
import { FORMS, type Ghost, PERSONALITIES, THERMALS } from '../../game/pack.js';
import type { Marks } from '../../game/terms.js';
import { ghostName } from '../../game/view/board.js';
import type { PlayerView } from '../../game/view/player.js';
import { BOARD } from '../../text/board.js';
import { LABELS } from '../../text/controls.js';
import { TEAM } from '../../text/crew.js';
import { degrees, md } from '../../text/format.js';
import { ghostRow, personalitiesSaying, telltaleWords } from '../../text/guide.js';
import type { Hint } from '../../text/hints.js';
import { LOCKDOWN } from '../../text/lockdown.js';
import { FORM_NAMES, PERSONALITY_NAMES, THERMAL_NAMES, THERMAL_RANGES, UNKNOWN } from '../../text/names.js';
import { JOURNAL, NOTES } from '../../text/panel.js';
import { button, COLOURS, type Control, type Layout, type MenuOption, menu, type Part } from '../panel/layout.js';
import { alerts, backButton, type Canvas, footer, hint, thought } from './parts.js';

function wordsHeard({ board, guide }: PlayerView, common: boolean): string[] {
  const counts = new Map<string, number>();
  for (const heard of board.journal.words) {
    if (heard.common === common) counts.set(heard.word, (counts.get(heard.word) ?? 0) + heard.count);
  }
  return [...counts].map(([word, times]) => {
    const pointsTo = board.settings.hints
      ? personalitiesSaying(guide, word).map((kind) => PERSONALITY_NAMES[kind])
      : [];
    return `${word}${times > 1 ? ` ×${times}` : ''}${pointsTo.length > 0 ? ` (${pointsTo.join('/')})` : ''}`;
  });
}

function evidence(view: PlayerView): Part[] {
  const { asked, answered, photos, form, film, temperature } = view.board.journal;
  const common = wordsHeard(view, true);
  return [
    JOURNAL.words(wordsHeard(view, false)),
    common.length > 0 && JOURNAL.common(common),
    JOURNAL.rate(answered, asked),
    JOURNAL.photos(photos, form && FORM_NAMES[form], film),
    JOURNAL.temperature(temperature && `${degrees(temperature.celsius)}, ${THERMAL_NAMES[temperature.finding]}`),
  ];
}

function verdictOfMarks(canvas: Canvas): Part[] {
  const { board, guide, role } = canvas.view;
  const { fitting } = board.journal;
  if (fitting.length > 0) return [JOURNAL.fitting(fitting.map((ghost) => ghostName(guide, ghost)))];
  return [JOURNAL.contradiction[role], board.settings.hints ? JOURNAL.contradictionWhy : thought(canvas)];
}

/** A menu with no mark shows its own name. One with a mark shows the mark. */
function markMenu(
  canvas: Canvas,
  field: keyof Marks,
  id: string,
  placeholder: string,
  options: MenuOption[],
): Control[] {
  const { journal, phase } = canvas.view.board;
  const marked = options.map((option) => ({ chosen: option.value === journal.marks[field], ...option }));
  return [menu(id, placeholder, [...marked, { value: 'unknown', label: UNKNOWN }], phase.status === 'ended')];
}

function markMenus(canvas: Canvas): Control[][] {
  const { view, id } = canvas;
  const { form, temperature } = view.board.journal;
  const personalities = PERSONALITIES.map((value) => ({
    value,
    label: PERSONALITY_NAMES[value],
    emoji: '📻',
    description: (value === 'contradictory' ? JOURNAL.borrows : JOURNAL.says)(telltaleWords(view.guide, value)),
  }));
  const forms = FORMS.map((value) => ({
    value,
    label: FORM_NAMES[value],
    emoji: '📷',
    description: value === form ? JOURNAL.photographed : undefined,
  }));
  const thermals = THERMALS.map((value) => ({
    value,
    label: THERMAL_NAMES[value],
    emoji: '🌡️',
    description: value === temperature?.finding ? JOURNAL.measured : THERMAL_RANGES[value],
  }));
  return [
    markMenu(canvas, 'personality', id('personality'), LABELS.personality, personalities),
    markMenu(canvas, 'camera', id('form'), LABELS.camera, forms),
    markMenu(canvas, 'thermal', id('cold'), LABELS.thermal, thermals),
  ];
}

function nameMenu({ view: { guide, board }, id }: Canvas): Control[] {
  const fits = (ghost: Ghost): boolean => board.journal.fitting.includes(ghost.id);
  const options = [...guide.ghosts]
    .sort((one, other) => Number(fits(other)) - Number(fits(one)))
    .map((ghost) => ({
      value: ghost.id,
      label: ghost.name,
      emoji: fits(ghost) ? '👻' : '✖️',
      description: `${fits(ghost) ? JOURNAL.fits : JOURNAL.ruledOut}: ${ghostRow(ghost)}`,
    }));
  return [menu(id('name'), LABELS.nameGhost, options, board.phase.status !== 'investigation')];
}

function nextInJournal({ board: { journal, phase } }: PlayerView): Hint {
  const { marks } = journal;
  if (phase.status !== 'investigation') return JOURNAL.doneHint;
  if (journal.fitting.length === 1) return JOURNAL.nameHint;
  const unmarked =
    (journal.form && !marks.camera) ||
    (journal.temperature && !marks.thermal) ||
    (journal.words.some(({ common }) => !common) && !marks.personality);
  return unmarked || journal.fitting.length === 0 ? JOURNAL.hint : JOURNAL.backHint;
}

export function journalScreen(canvas: Canvas): Layout {
  const { view, id, snapshot } = canvas;
  return {
    accent: COLOURS.phosphor,
    parts: [
      JOURNAL.title,
      ...evidence(view),
      ...verdictOfMarks(canvas),
      view.board.team.cohesion !== undefined && `-# ${TEAM.cohesion(view.board.team.cohesion)}`,
      ...alerts(view, snapshot),
      hint(canvas, nextInJournal(view)),
      ...markMenus(canvas),
      nameMenu(canvas),
      [button(id('guide', 'ghosts'), LABELS.fieldGuide), button(id('open', 'notes'), LABELS.notes)],
      footer(canvas, { back: backButton(canvas), journal: 'open' }),
    ],
  };
}

export function confirmScreen(canvas: Canvas, ghost: Ghost): Layout {
  const { board, guide } = canvas.view;
  const { fitting } = board.journal;
  const others = fitting.filter((other) => other !== ghost.id).map((other) => ghostName(guide, other));
  return {
    accent: COLOURS.orange,
    parts: [
      JOURNAL.confirmTitle(ghost.name),
      md`*${ghost.blurb}*\n-# ${ghostRow(ghost)}`,
      !fitting.includes(ghost.id) && JOURNAL.doesNotFit,
      others.length > 0 && JOURNAL.othersFit(others),
      board.lockdown?.exits.every(({ ready }) => !ready) && `⚠️ ${LOCKDOWN.noExitReady}`,
      hint(canvas, board.ballot.voters === 1 ? JOURNAL.confirmAlone : JOURNAL.confirmVote),
      [button(canvas.id('vote', ghost.id), LABELS.confirm, { style: 'danger' })],
      footer(canvas, { back: backButton(canvas, 'journal'), journal: 'open' }),
    ],
  };
}

function trustSummary({ board: { team } }: PlayerView): Part[] {
  if (team.cohesion === undefined) return [];
  const bonds = team.bonds.map(({ seats, trust, history }) =>
    TEAM.bond(
      seats.map((seat) => identityOf(seat).callSign),
      trust,
      history.at(-1),
    ),
  );
  return [TEAM.cohesion(team.cohesion), ...bonds];
}

export function notesScreen(canvas: Canvas): Layout {
  const { view } = canvas;
  const marked = (mark: 'favourite' | 'keepsake'): string | undefined =>
    view.map.rooms.find(({ marks }) => marks.includes(mark))?.name;
  const [favourite, keepsakeRoom] = [marked('favourite'), marked('keepsake')];
  const learned = [
    favourite && NOTES.favourite(favourite),
    keepsakeRoom && view.keepsake && NOTES.keepsake(view.keepsake.name, keepsakeRoom),
    ...view.facts.map(({ id }) => NOTES.facts[id]),
  ].filter(Boolean);
  return {
    accent: COLOURS.dim,
    parts: [
      NOTES.title,
      ...(learned.length > 0 ? learned : [NOTES.none]),
      ...trustSummary(view),
      BOARD.objective(view.board),
      hint(canvas, NOTES.hint),
      footer(canvas, { back: backButton(canvas, 'journal'), journal: 'open' }),
    ],
  };
}
