import type { Canvas } from '../../discord/panel/canvas.js';
import { act } from '../../discord/panel/controls.js';
import { button } from '../../discord/panel/layout.js';
import { openButton, opens } from '../../discord/panel/parts.js';
import { CLAIM, corruption, type Offer, offers, screen } from '../../discord/panel/slots.js';
import type { Handler } from '../../engine/index.js';
import { privateDebrief, verdictNotes } from '../debrief/display.js';
import { reportFacts, reportGaps } from '../debrief/report.js';
import { guidePages } from '../guide/display.js';
import { doorNotes } from '../site/display.js';
import { describeThing, verbWish } from '../things/display.js';
import { askToAccept, askToRefuse } from './artifact-screens.js';
import { read } from './rules.js';
import { askForCustody, caseScreens } from './screens.js';
import { caseControls } from './shared-screens.js';
import type { CaseView } from './view.js';

const MOST_DECAY = { off: 0, low: 1, full: 3 } as const;

/** The file is only ever as far gone as its reader's Comfort allows. */
function withFile<Args extends unknown[], Drawn>(
  draw: (canvas: Canvas, file: CaseView, ...args: Args) => Drawn,
): (canvas: Canvas, ...args: Args) => Drawn | undefined {
  return (canvas, ...args) => {
    const [file, most] = [canvas.view.case, MOST_DECAY[canvas.comfort.corruption]];
    return file && draw(canvas, file.stage > most ? { ...file, stage: most } : file, ...args);
  };
}

function papers({ view, t, id }: Canvas): Offer[] {
  return view.room.things.flatMap((thing) => {
    if (thing.kind !== 'artifact') return [];
    const reading = button(id(caseControls.read, thing.artifact), t.plain('label-read', { name: thing.name }));
    return { name: thing.id, button: reading, claim: CLAIM.thing, roomOnly: true };
  });
}

function caseOffer(canvas: Canvas, { gate, questions }: CaseView): Offer | false {
  const waiting = gate ? !gate.custody : questions.every(({ options }) => options.length > 0);
  return (
    canvas.board.phase.status !== 'lobby' &&
    opens(canvas, 'case', canvas.t('label-case'), waiting && CLAIM.notebook - 2)
  );
}

export const caseDisplay: Handler[] = [
  ...[...Object.values(caseControls), askToAccept, askToRefuse, askForCustody],
  ...Object.entries(caseScreens).map(([name, draw]) => screen(name, 'begun', withFile(draw))),
  offers.add(papers, -5),
  offers.add(withFile(caseOffer), 30),
  describeThing.add(({ view, t }, thing) => {
    const closer = t('case-examined', { subject: view.case?.subject ?? '' });
    return thing.kind === 'artifact' && { emoji: '📄', name: thing.name, state: t('case-lying'), closer };
  }),
  verbWish.add(
    (_wording, verb, thing) => verb === 'read' && act(read({ artifact: thing.slice(1) }), 'artifact', thing.slice(1)),
  ),
  doorNotes.add(({ view, t }, { id }) => view.case?.leads.some(({ roomId }) => roomId === id) && t('door-papers')),
  corruption.add(withFile((_canvas, { stage }) => stage)),
  privateDebrief.add(
    withFile((canvas, { subject, debrief }) => {
      const { t } = canvas;
      const line = debrief && t('case-treated', { subject, treatment: t(`treatment-${debrief.treatment}`) });
      return debrief && { line, button: openButton(canvas, 'treatment', t('label-treatment'), { style: 'primary' }) };
    }),
  ),
  verdictNotes.add(
    ({ t }, { case: file }) => file && t(file.truth ? 'case-solved' : 'case-unsolved', { truth: '', ...file }),
  ),
  reportFacts.add(
    ({ t }, { case: file }) => file?.truth && t('case-reported', { subject: file.subject, truth: file.truth }),
  ),
  reportGaps.add(({ t }, { case: file }) => file && !file.truth && t('case-missed', { subject: file.subject })),
  guidePages.add({ topic: 'case' }, 60),
];
