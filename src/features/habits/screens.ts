import type { Account, Canvas } from '../../discord/panel/canvas.js';
import { act, among, control } from '../../discord/panel/controls.js';
import { type Sheet, sheet, spare } from '../../discord/panel/fit.js';
import { button, COLOURS, type Control, menu } from '../../discord/panel/layout.js';
import { WEIGHT } from '../../discord/panel/news.js';
import { backButton, footer, inRows, openButton, pointer } from '../../discord/panel/parts.js';
import { type Ghost, Query } from '../../engine/index.js';
import { gauges } from '../site/display.js';
import { MOST_COMPARED, remaining, sideBySide } from '../veil/screens.js';
import { twinsIn } from '../veil/view.js';
import { KIT, SHOWS, TESTS, type Test, testsParting } from './content.js';
import { CARRIED, packKit, setTest } from './kit.js';
import type { SeenView, TestView } from './view.js';

const MOST_LOGGED = 4;

/** Beside the tests that are set. */
export const kitLines = new Query<string[], Canvas>();

export const testControl = control('test', (test) => act(setTest({ test: among(TESTS, test) })));
export const packControl = control('kit', (picked) =>
  act(packKit({ pieces: picked.split(',').map((piece) => among(KIT, piece)) }), 'kit'),
);

/** As the Journal logs it: "Flour, Boiler House: crossed, no prints". */
export function loggedAs({ t }: Account, { test, room, habit }: SeenView): string {
  const what = habit ? t(`habit-${habit}.log`) : t(`test-${test}.log`);
  return t('kit-logged', { test: t(`test-${test}`), room, what, telling: habit !== undefined });
}

/** Habits that were seen are proof, so they are the last to be left out. */
export function logLines(canvas: Canvas): Sheet['parts'] {
  const seen = canvas.board.kit?.seen ?? [];
  return seen
    .filter(({ habit }, index) => habit || index >= seen.length - MOST_LOGGED)
    .map((one) => spare(one.habit ? WEIGHT.result : WEIGHT.clue + 1, loggedAs(canvas, one)));
}

/** The twins that are both still possible. */
function openPairs({ view, board }: Canvas): Ghost[][] {
  const left = twinsIn(view).map((group) => group.filter(({ id }) => board.journal.possible.includes(id)));
  return left.filter((group) => group.length > 1);
}

function pairsPartedBy(canvas: Canvas, test: Test): string[] {
  const pairs = openPairs(canvas).filter((pair) => testsParting(pair).includes(test));
  return pairs.map((pair) => pair.map(({ name }) => name).join('/'));
}

function packMenu(canvas: Canvas, tests: TestView[]): Control {
  const { view, t, id } = canvas;
  const options = tests
    .filter((test) => KIT.some((piece) => piece === test.id))
    .map(({ id: value, toHand, uses }) => {
      const pairs = pairsPartedBy(canvas, value);
      const description = t.plain(uses > 0 ? 'kit-parts' : 'kit-used-up', {
        count: pairs.length,
        pairs: pairs.join(', '),
      });
      return { value, label: t(`test-${value}`), emoji: t(`test-${value}.emoji`), description, chosen: toHand };
    });
  const choice = view.maySwapKit && menu(id(packControl), t('label-pack-kit'), options);
  return choice && { ...choice, min_values: CARRIED, max_values: CARRIED };
}

/** In the van: which tests part which twins, and the choice of two. */
function packingScreen(canvas: Canvas, tests: TestView[]): Sheet {
  const { view, board, t } = canvas;
  const lines = openPairs(canvas).map((pair) => {
    const parting = testsParting(pair).map((test) => `${t(`test-${test}.emoji`)} ${t(`test-${test}`)}`);
    return t('kit-pair', { names: pair.map(({ name }) => name).join(' / '), tests: t.oneOf(parting) });
  });
  return sheet(COLOURS.phosphor, [
    `### ${t('label-kit')}`,
    t(view.maySwapKit ? 'kit-packing' : 'kit-packing.none'),
    ...lines,
    spare(WEIGHT.clue, t('kit-bare-handed', { swaps: view.maySwapKit === true })),
    [packMenu(canvas, tests)],
    board.phase.status === 'lobby' ? [backButton(canvas)] : footer(canvas),
  ]);
}

function testButton({ view, t, id }: Canvas, { id: test, uses, setIn }: TestView): Control {
  const look = {
    emoji: t(`test-${test}.emoji`),
    disabled: uses === 0 || setIn === view.room.name || (!view.mayRead && !setIn),
  };
  return button(id(testControl, test), t.plain('kit-button', { test: t(`test-${test}`), uses }), look);
}

/** With many left, who would show each habit. */
function whoShows(canvas: Canvas, test: Test, ghosts: Ghost[]): string {
  const { t } = canvas;
  const habits = SHOWS[test].flatMap((habit) => {
    const names = ghosts.filter((ghost) => ghost.habits?.includes(habit)).map(({ name }) => name);
    return names.length > 0 ? t.plain('kit-shown-by', { names: names.join(', '), habit: t(`habit-${habit}.log`) }) : [];
  });
  return t('kit-who-shows', { test: t(`test-${test}`), habits: habits.join('; ') || t('kit-nobody') });
}

export function kitScreen(canvas: Canvas): Sheet | undefined {
  const { view, board, t } = canvas;
  const { kit, phase } = board;
  if (!kit || view.spirit || (phase.status !== 'lobby' && phase.status !== 'investigation')) return undefined;
  if (phase.status === 'lobby' || view.room.van) return packingScreen(canvas, kit.tests);
  const [left, toHand] = [remaining(canvas), kit.tests.filter((test) => test.toHand)];
  const waiting = toHand.flatMap(({ id, setIn: room }) =>
    room ? t('kit-waiting', { test: t(`test-${id}`), room }) : [],
  );
  return sheet(COLOURS.phosphor, [
    [`**${t('label-kit')}**`, ...gauges.each(canvas)].join(' · '),
    ...(left.length <= MOST_COMPARED
      ? sideBySide(canvas, left)
      : toHand.map(({ id }) => spare(WEIGHT.clue, whoShows(canvas, id, left)))),
    ...logLines(canvas),
    ...kitLines
      .each(canvas)
      .flat()
      .map((line) => spare(WEIGHT.result, line)),
    ...waiting.map((line) => spare(WEIGHT.scene + 1, line)),
    spare(WEIGHT.scene, t('kit-odds', { spares: kit.spares })),
    pointer(t(view.wordsToDrawOut > 0 ? 'kit-too-soon' : 'kit-goal')),
    ...inRows(
      toHand.map((test) => testButton(canvas, test)),
      2,
    ),
    [packMenu(canvas, kit.tests)],
    footer(canvas, openButton(canvas, 'journal', t('label-journal'))),
  ]);
}
