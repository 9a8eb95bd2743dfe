import type { Account, Canvas } from '../../discord/panel/canvas.js';
import { act, control } from '../../discord/panel/controls.js';
import { type Sheet, spare } from '../../discord/panel/fit.js';
import { button, type Control } from '../../discord/panel/layout.js';
import { describeNotice, news, WEIGHT } from '../../discord/panel/news.js';
import { openButton, opens, present } from '../../discord/panel/parts.js';
import { offers, screen } from '../../discord/panel/slots.js';
import type { Handler } from '../../engine/index.js';
import { lobbyButtons, lobbyLines } from '../crew/display.js';
import { verdictNotes } from '../debrief/display.js';
import { reportFacts } from '../debrief/report.js';
import type { Debrief } from '../debrief/rules.js';
import { guidePages } from '../guide/display.js';
import { habitAt, testsParting } from '../habits/content.js';
import { comparison, journalButtons, journalLines } from '../journal/display.js';
import { evidenceKinds, veiledOut } from '../journal/evidence.js';
import { stalkButtons } from '../stalk/display.js';
import { dare } from './rules.js';
import { MOST_COMPARED, remaining, sideBySide, strikeControl, suspectsScreen, veilLine } from './screens.js';

const dareControl = control('dare', () => act(dare()));

/** It keeps its place for the whole stalk, and lights up when the ghost is in the room. */
function dareButton({ view, board: { journal, phase }, t, id }: Canvas): Control {
  const tool = journal.veiled;
  const inBag = view.bag.some(({ item }) => item === tool);
  if (!tool || !inBag || journal.shown[tool] || view.wordsToDrawOut > 0) return undefined;
  const look = { emoji: t.nameOf('item', `${tool}.emoji`), disabled: !view.mayDare };
  return phase.status === 'investigation' && button(id(dareControl), t('label-dare'), look);
}

function compared(canvas: Canvas): Sheet['parts'] | false {
  const left = remaining(canvas);
  return left.length > 0 && left.length <= MOST_COMPARED && sideBySide(canvas, left);
}

/** How it was proved, or else every way that it could have been. */
function whatSettlesIt(account: Account, { ghost, twin, provedBy }: Debrief): string | false {
  const { t, board } = account;
  if (board.journal.hearsay) return false;
  const veiled = evidenceKinds.all(account).find(({ id }) => id === board.veil?.tool);
  if (!twin || !veiled) return t('veil-no-twin');
  if (provedBy) return t('veil-proved', { twin: twin.name, proof: t.nameOf('proof', provedBy) });
  const tests = testsParting([ghost, twin]).map((test) => {
    const [habit, whose] = habitAt(ghost, test) ? [habitAt(ghost, test), ghost] : [habitAt(twin, test), twin];
    return habit && t.plain('veil-test', { test: t(`test-${test}`), name: whose.name, habit: t(`habit-${habit}`) });
  });
  const finding = t.nameOf(veiled.id, veiled.of(ghost));
  return t('veil-unproved', {
    twin: twin.name,
    tests: t.oneOf(present(tests)),
    tool: t.nameOf('item', veiled.id),
    finding,
  });
}

export const veilDisplay: Handler[] = [
  dareControl,
  strikeControl,
  screen('suspects', 'always', (canvas) => canvas.board.phase.status !== 'ended' && suspectsScreen(canvas)),
  offers.add(
    (canvas) => canvas.board.phase.status !== 'ended' && opens(canvas, 'suspects', canvas.t('label-suspects')),
    16,
  ),
  lobbyLines.add(veilLine),
  lobbyButtons.add((canvas) => openButton(canvas, 'suspects', canvas.t('label-suspects'))),
  journalLines.add(({ board: { journal }, t }) => {
    const tool = journal.veiled && !journal.shown[journal.veiled] && t.nameOf('item', journal.veiled);
    return [spare(WEIGHT.scene, tool && t('veil-page', { tool }))];
  }),
  comparison.add(compared),
  journalButtons.add((canvas) => [openButton(canvas, 'suspects', canvas.t('label-suspects'))]),
  stalkButtons.add(dareButton),
  news.add((canvas) => {
    const at = canvas.board.veil?.liftedAt;
    return at !== undefined && { text: veilLine(canvas), at, weight: WEIGHT.vital };
  }),
  describeNotice(veiledOut, ({ t }, { tool }) => t('veil-in-the-way', { tool: t.nameOf('item', tool) })),
  verdictNotes.add(whatSettlesIt),
  reportFacts.add((account, debrief) => !account.board.journal.hearsay && `- ${whatSettlesIt(account, debrief)}`),
  guidePages.add({ topic: 'veil' }, 22),
];
