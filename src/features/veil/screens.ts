import type { Account, Canvas } from '../../discord/panel/canvas.js';
import { act, control, show, type Wording } from '../../discord/panel/controls.js';
import { pages, type Sheet, spare } from '../../discord/panel/fit.js';
import { COLOURS, type Control, menu } from '../../discord/panel/layout.js';
import { WEIGHT } from '../../discord/panel/news.js';
import { backButton, footer } from '../../discord/panel/parts.js';
import { type Ghost, suspectsIn } from '../../engine/index.js';
import { md, raw } from '../../text/format.js';
import { guideControl } from '../guide/display.js';
import { testFor } from '../habits/content.js';
import { evidenceKinds } from '../journal/evidence.js';
import { strike } from '../journal/rules.js';
import { twinsIn } from './view.js';

/** More than this do not fit beside the rest of the Journal. */
export const MOST_COMPARED = 3;

/** Its pick is `out-<ghost>` or `in-<ghost>`, so that two members striking one name agree. */
export const strikeControl = control('strike', (pick) => {
  const out = pick.startsWith('out-');
  return { ...act(strike({ ghost: pick.slice(pick.indexOf('-') + 1), out })), ...show('suspects') };
});

export function habitsInWords({ t }: Wording, { habits = [] }: Ghost): string {
  return habits.map((habit) => `${t(`test-${testFor(habit)}.emoji`)} ${t(`habit-${habit}`)}`).join(' · ');
}

export function remaining({ view, board }: Canvas): Ghost[] {
  return suspectsIn(view).filter(({ id }) => board.journal.possible.includes(id));
}

export function veilLine({ board: { veil }, t }: Account): string | undefined {
  if (!veil) return undefined;
  const reasons = t.list(veil.tool === 'camera' ? 'veil-why-camera' : 'veil-why-thermal');
  const tool = t.nameOf('item', veil.tool);
  if (veil.liftedAt !== undefined) return t('veil-lifted', { tool });
  return t('veil-tonight', { tool, why: reasons[veil.why % reasons.length] ?? '' });
}

/** What would set each apart: its habits, and then what the veiled instrument and a stalk would show. */
export function sideBySide(canvas: Canvas, ghosts: Ghost[]): Sheet['parts'] {
  const { board, t } = canvas;
  const veiled = evidenceKinds.all(canvas).find(({ id }) => id === board.veil?.tool);
  const signs = ghosts.map((ghost) => {
    const finding = veiled ? t.nameOf(veiled.id, veiled.of(ghost)) : '';
    // Where readings are private, its tell shows only to a peek.
    return t('suspects-signs', {
      name: ghost.name,
      finding,
      tell: t.nameOf('tell', board.journal.hearsay ? `${ghost.tell}.seen` : ghost.tell),
    });
  });
  // Someone who has peeked needs the tells to make anything of it.
  const weight = board.glimpsed || canvas.view.glimpsed ? WEIGHT.vital : WEIGHT.clue;
  return [
    ...ghosts.map((ghost) => md`**${ghost.name}** ${raw(habitsInWords(canvas, ghost))}`),
    spare(weight, signs.join('\n')),
  ];
}

function groupLines(canvas: Canvas, group: Ghost[]): string {
  const { board, t } = canvas;
  const shared = evidenceKinds.all(canvas).filter(({ id }) => id !== board.veil?.tool);
  const traits = shared.flatMap((kind) => group.slice(0, 1).map((ghost) => t.nameOf(kind.id, kind.of(ghost))));
  const names = group.map(({ id, name }) => (board.journal.possible.includes(id) ? md`**${name}**` : md`~~${name}~~`));
  return t('suspects-group', { names: raw(names.join(' / ')), traits: traits.join(', ') });
}

function strikeMenu(canvas: Canvas): Control {
  const { view, board, t, id } = canvas;
  const { struck, possible } = board.journal;
  const listed = suspectsIn(view).filter((ghost) => possible.includes(ghost.id) || struck.includes(ghost.id));
  const options = listed.map((ghost) => {
    const out = !struck.includes(ghost.id);
    const label = t.plain(out ? 'suspects-strike' : 'suspects-restore', { name: ghost.name });
    return { value: `${out ? 'out' : 'in'}-${ghost.id}`, label, description: habitsInWords(canvas, ghost) };
  });
  return (
    board.phase.status === 'investigation' && !view.silenced && menu(id(strikeControl), t('label-strike'), options)
  );
}

export function suspectsScreen(canvas: Canvas): Sheet {
  const { view, board, t, id } = canvas;
  const left = remaining(canvas);
  const about = suspectsIn(view).map((ghost) => ({
    value: `ghost-${ghost.id}`,
    label: ghost.name,
    description: habitsInWords(canvas, ghost),
  }));
  return pages(COLOURS.phosphor, [
    t('suspects-title', { count: board.suspects.length }),
    ...twinsIn(view).map((group) => groupLines(canvas, group)),
    spare(WEIGHT.scene, t('suspects-about', { tool: t.nameOf('item', board.veil?.tool ?? '') })),
    ...(left.length <= MOST_COMPARED ? sideBySide(canvas, left) : []),
    [strikeMenu(canvas)],
    [menu(id(guideControl), t('label-read-up'), about)],
    board.phase.status === 'lobby' ? [backButton(canvas)] : footer(canvas),
  ]);
}
