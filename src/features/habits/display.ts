import type { Canvas } from '../../discord/panel/canvas.js';
import type { Wording } from '../../discord/panel/controls.js';
import { describeNotice, type News, news, WEIGHT } from '../../discord/panel/news.js';
import { hint, openButton, opens } from '../../discord/panel/parts.js';
import { CLAIM, type NextStep, nextStep, type Offer, offers, screen } from '../../discord/panel/slots.js';
import { type Handler, Query } from '../../engine/index.js';
import { md, raw } from '../../text/format.js';
import { namingWarnings } from '../ballot/display.js';
import { lobbyButtons } from '../crew/display.js';
import { guidePages } from '../guide/display.js';
import { journalButtons, journalLines } from '../journal/display.js';
import { logWordings } from '../journal/findings.js';
import { CLOSE, emfOf } from '../tools/emf/rules.js';
import { habitsInWords, MOST_COMPARED } from '../veil/screens.js';
import { SHOWS, TESTS } from './content.js';
import { testSet } from './kit.js';
import { kitScreen, loggedAs, logLines, packControl, testControl } from './screens.js';
import { meetingsKnown, type SeenView } from './view.js';

/** Another feature is telling this player of the meeting in its own words. */
export const toldAlready = new Query<true, Canvas, [SeenView]>();

function hasOpenReading({ board: { journal, veil } }: Canvas): boolean {
  return Object.entries(journal.shown).every(([tool, finding]) => finding || tool === veil?.tool);
}

function kitOffer(canvas: Canvas): Offer | false {
  const { view, board, t } = canvas;
  const inUse = view.mayRead && view.wordsToDrawOut === 0 && emfOf(view) >= CLOSE && board.journal.possible.length > 1;
  const narrowed = hasOpenReading(canvas) || board.journal.hearsay || board.journal.possible.length <= MOST_COMPARED;
  const claim = view.room.van ? CLAIM.thing : inUse && (narrowed ? CLAIM.tool + 1 : CLAIM.thing);
  return board.phase.status === 'investigation' && !view.spirit && opens(canvas, 'kit', t('label-kit'), claim);
}

function meetings(canvas: Canvas): News[] {
  const { view, t } = canvas;
  const untold = meetingsKnown(view).filter((seen) => !toldAlready.first(canvas, seen));
  return untold.map(({ test, room, habit, at }) => {
    const what = habit ? t(`habit-${habit}.seen`) : t(`test-${test}.usual`);
    const text = t('kit-met', { emoji: t(`test-${test}.emoji`), what: raw(what), room, here: room === view.room.name });
    return { text, at, weight: habit ? WEIGHT.vital : WEIGHT.result };
  });
}

function nextWithKit(canvas: Canvas): NextStep | false {
  const { view, board } = canvas;
  if (board.journal.possible.length !== 2 || !hasOpenReading(canvas)) return false;
  if (board.kit?.seen.some(({ habit }) => habit)) return { hint: hint(canvas, 'hint-compare'), lit: 'journal' };
  return emfOf(view) >= CLOSE
    ? { hint: hint(canvas, 'hint-test'), lit: 'kit' }
    : { hint: hint(canvas, 'hint-follow-for-test') };
}

function habitsPage({ t }: Wording): string {
  const rows = TESTS.map((test) => {
    const habits = SHOWS[test].map((habit) => t(`habit-${habit}`));
    const names = { emoji: t(`test-${test}.emoji`), test: t(`test-${test}`) };
    return t('guide-habits.row', { ...names, usual: t(`test-${test}.log`), habits: t.oneOf(habits) });
  });
  return t('guide-habits.text', { rows: raw(rows.join('\n')) });
}

export const habitDisplay: Handler[] = [
  testControl,
  packControl,
  screen('kit', 'always', kitScreen),
  offers.add(kitOffer, 12),
  lobbyButtons.add((canvas) => openButton(canvas, 'kit', canvas.t('label-kit'))),
  journalLines.add(logLines),
  journalButtons.add((canvas) => [kitOffer(canvas) && openButton(canvas, 'kit', canvas.t('label-kit'))]),
  namingWarnings.add((canvas, ghost) => md`-# ${habitsInWords(canvas, ghost)}`),
  namingWarnings.add((canvas) => {
    const proofs = canvas.board.kit?.seen.filter(({ habit }) => habit) ?? [];
    return (
      proofs.length > 0 &&
      proofs
        .slice(-2)
        .map((seen) => loggedAs(canvas, seen))
        .join('\n')
    );
  }),
  news.add(meetings),
  nextStep.add(nextWithKit, 55),
  describeNotice(testSet, ({ view, t }, { test, near }) => {
    const wait = view.wordsToDrawOut > 0 ? 'kit-set.too-soon' : near ? 'kit-set.near' : 'kit-set.far';
    return `${t(`test-${test}.emoji`)} ${t(`test-${test}.set`)}${test === 'call' && wait === 'kit-set.near' ? '' : ` ${t(wait)}`}`;
  }),
  logWordings.add({
    tool: 'kit',
    variables: (t, { finding, details: { test } }) => ({
      test: t.nameOf('test', String(test)),
      emoji: t.nameOf('test', `${test}.emoji`),
      what: finding ? t.nameOf('habit', `${finding}.log`) : t.nameOf('test', `${test}.log`),
    }),
  }),
  guidePages.add({ topic: 'habits', write: habitsPage }, 24),
];
