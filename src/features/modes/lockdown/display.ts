import type { Canvas } from '../../../discord/panel/canvas.js';
import { among, control, show, whole } from '../../../discord/panel/controls.js';
import { pages, type Sheet, sheet } from '../../../discord/panel/fit.js';
import { button, COLOURS } from '../../../discord/panel/layout.js';
import { footer, hint, isOnSite, openButton, opens } from '../../../discord/panel/parts.js';
import { CLAIM, goal, type Offer, offers, screen } from '../../../discord/panel/slots.js';
import type { Handler } from '../../../engine/index.js';
import { namingWarnings } from '../../ballot/display.js';
import { beforeNaming } from '../../journal/display.js';
import { describeThing, verbControl, verbWish } from '../../things/display.js';
import { escapeDisplay, scenarioLines } from './escape-screens.js';
import { EXITS, upTo, VALVES, workExit } from './exits.js';
import type { ExitView } from './view.js';

const workControl = control('work', (exit, lever) => ({
  action: workExit({ exit: among(EXITS, exit), control: whole(lever) }),
}));

const exitsOf = ({ board }: Canvas): ExitView[] => board.lockdown?.exits ?? [];
const noWayOut = (canvas: Canvas): boolean => exitsOf(canvas).every(({ ready }) => !ready);

function exitLines({ t }: Canvas, { exit, capacity, room, ready, parts, solved }: ExitView): string[] {
  const heading = t('exits-heading', { name: t(`exit-${exit}`), capacity });
  if (ready) return [`${heading} · ${t('exits-ready')}`];
  const puzzle = t(`exit-${exit}.puzzle`);
  return [
    heading,
    ...parts.map(({ item, room: where }) =>
      where ? t('exits-part', { part: t(`item-${item}`), room: where.name }) : `✅ ${t(`item-${item}`)}`,
    ),
    solved ? `✅ ${puzzle}` : t('exits-puzzle', { puzzle, room: room.name }),
  ];
}

function exitsScreen(canvas: Canvas): Sheet {
  const { view, t, id } = canvas;
  const atHand = exitsOf(canvas).filter(({ room, solved }) => room.id === view.room.id && !solved);
  return sheet(COLOURS.orange, [
    t('exits-title'),
    ...exitsOf(canvas).flatMap((exit) => exitLines(canvas, exit)),
    canvas.board.lockdown?.stakes && t('exits-strain', { risk: canvas.board.lockdown.stakes.risk }),
    hint(canvas, 'hint-exits'),
    atHand.map(({ exit }) => button(id(verbControl, 'work', `!${exit}`), t(`exit-${exit}.work`), { style: 'primary' })),
    footer(canvas, openButton(canvas, 'chances', t('label-chances'))),
  ]);
}

function puzzleScreen(canvas: Canvas, chosen: string | undefined): Sheet | undefined {
  const { view, board, t, id } = canvas;
  const way = exitsOf(canvas).find(({ exit, room }) => exit === chosen && room.id === view.room.id);
  if (!way || !board.lockdown) return undefined;
  const [{ exit, solved }, { lamps, valves }] = [way, board.lockdown];
  const atDoor = exit === 'door';
  const done = atDoor ? lamps : upTo(VALVES).map((valve) => valves.closed.includes(valve));
  const numbers = t.allOf(done.flatMap((isDone, index) => (isDone ? String(index + 1) : [])));
  const wrong = atDoor ? '' : t.allOf(valves.wrong.map((valve) => t('exits-valve', { number: valve + 1 })));
  return sheet(solved ? COLOURS.phosphor : COLOURS.orange, [
    t(`exit-${exit}.title`),
    `# ${done.map((isDone) => (isDone ? '🟢' : atDoor ? '🔴' : '💨')).join(' ')}`,
    t(`exit-${exit}.done`, { numbers: numbers || t('exits-none') }),
    wrong && t('exits-wrong', { valves: wrong }),
    solved ? hint(canvas, 'hint-exit-solved') : t(`exit-${exit}.rule`),
    // Bare numbers keep the row on one line of a phone, in the order of the lamps above.
    done.map((isDone, index) =>
      button(id(workControl, exit, index), String(index + 1), {
        style: isDone && 'success',
        disabled: solved || (!atDoor && isDone),
      }),
    ),
    footer(canvas, openButton(canvas, 'exits', t('label-exits'))),
  ]);
}

function exitsOffer(canvas: Canvas): Offer | false {
  const atHand = exitsOf(canvas).some(({ room, solved }) => room.id === canvas.view.room.id && !solved);
  const claim = atHand ? CLAIM.thing : noWayOut(canvas) && CLAIM.notebook - 1;
  return isOnSite(canvas.view) && opens(canvas, 'exits', canvas.t('label-exits'), claim);
}

export const lockdownDisplay: Handler[] = [
  workControl,
  ...escapeDisplay,
  screen('exits', 'on-site', exitsScreen),
  screen('puzzle', 'on-site', puzzleScreen),
  screen('chances', 'on-site', (canvas) => pages(COLOURS.orange, [...scenarioLines(canvas), footer(canvas)])),
  offers.add(exitsOffer, 12),
  goal.add((canvas) => canvas.view.wordsToDrawOut === 0 && noWayOut(canvas) && canvas.t('goal-way-out'), 50),
  verbWish.add((_wording, verb, thing) => verb === 'work' && show('puzzle', among(EXITS, thing.slice(1)))),
  describeThing.add((canvas, thing) => {
    if (thing.kind !== 'exit') return undefined;
    const { t } = canvas;
    const state = t(
      exitsOf(canvas).some(({ exit, ready }) => exit === thing.exit && ready) ? 'exits-is-ready' : 'exits-not-ready',
    );
    return { emoji: '🔒', name: t(`exit-${thing.exit}`), state, closer: t(`exit-${thing.exit}.examined`) };
  }),
  beforeNaming.add((canvas) => noWayOut(canvas) && { hint: hint(canvas, 'hint-ready-first'), lit: 'exits' }),
  namingWarnings.add((canvas) => noWayOut(canvas) && canvas.t('exits-none-ready')),
];
