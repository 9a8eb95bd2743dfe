import { askFirst } from '../../discord/panel/asking.js';
import type { Canvas } from '../../discord/panel/canvas.js';
import { pages, type Sheet, sheet, spare } from '../../discord/panel/fit.js';
import { button, COLOURS, menu, type Part } from '../../discord/panel/layout.js';
import { WEIGHT } from '../../discord/panel/news.js';
import { footer, hint, openButton } from '../../discord/panel/parts.js';
import { Query } from '../../engine/index.js';
import { clockTime, md, plain } from '../../text/format.js';
import { artifactScreen, deedText, outcomeScreen } from './artifact-screens.js';
import { corrupt } from './corrupt.js';
import { CASE_POINTS } from './rules.js';
import { aside, type CaseScreen, caseControls, isOver, leadLines, STAGE_COLOURS } from './shared-screens.js';
import type { CaseView, GateView } from './view.js';

/** What else solving the case has brought, under its story. */
export const gateLines = new Query<string, Canvas>();

const listed = (text: string): string => md`- ${text}`;

export const askForCustody = askFirst('custody', (canvas, chosen) => {
  const { view, t, id } = canvas;
  const gate = view.case?.gate;
  const offered = gate?.offers.find(({ choice }) => choice === chosen);
  if (!offered || gate?.custody || isOver(canvas)) return undefined;
  const label = t(`custody-${offered.choice}`);
  return {
    lines: [md`### ${label}?`, plain(offered.offer)],
    confirm: id(caseControls.custody, offered.choice),
    label,
    caution: t('case-choice-final'),
  };
});

/** How a case that can go no further was left. */
function standing(canvas: Canvas, { gate }: CaseView): Part {
  if (gate?.custody) return canvas.t('case-closed');
  return isOver(canvas) && canvas.t(gate ? 'case-left-unclaimed' : 'case-left-open');
}

function fileScreen(canvas: Canvas, file: CaseView): Sheet {
  const { view, t, id } = canvas;
  const filing = { title: file.title, subject: file.subject, callSign: view.callSign, points: CASE_POINTS };
  const [summary = '', ...entries] = file.dossier;
  const artifacts = file.artifacts.map(({ id: value, name: label, offers }) =>
    offers.length > 0
      ? { value, label, emoji: '⚖️', description: t('case-choice-pending') }
      : { value, label, emoji: '📄' },
  );
  const next = file.gate ? 'hint-custody' : artifacts.length > 0 ? 'hint-follow-lead' : 'hint-find-papers';
  return sheet(STAGE_COLOURS[file.stage], [
    t(`archive-${file.stage}`, filing),
    t(`archive-${file.stage}.strap`, filing),
    spare(WEIGHT.clue, plain(corrupt(t, summary, file.stage))),
    ...entries.slice(-1).map((entry) => spare(WEIGHT.scene, listed(entry))),
    ...leadLines(canvas, file).map((lead) => spare(WEIGHT.clue + 1, lead)),
    standing(canvas, file) || hint(canvas, next),
    [
      artifacts.length > 0 &&
        menu(id(isOver(canvas) ? caseControls.first : caseControls.read), t('label-read-again'), artifacts),
    ],
    [
      openButton(canvas, 'story', t(file.gate ? 'label-custody' : 'label-story'), { style: 'primary' }),
      openButton(canvas, 'dossier', t('label-dossier')),
    ],
    footer(canvas, openButton(canvas, 'trace', t('label-trace'))),
  ]);
}

function gateScreen(canvas: Canvas, file: CaseView, { title, story, tone, offers, custody }: GateView): Sheet {
  const { t } = canvas;
  const open = !custody && !isOver(canvas);
  return pages(
    COLOURS.phosphor,
    [
      md`### 🔓 ${title}`,
      // First, or it would be a page away from whoever has just chosen it.
      custody && md`**${custody.callSign} ${t(`custody-${custody.choice}.done`)}.** ${custody.outcome}`,
      plain(story),
      ...gateLines.each(canvas),
      ...tone.map(aside),
      ...(open ? offers.map(({ choice, offer }) => md`**${t(`custody-${choice}`)}:** ${offer}`) : []),
      file.stage === 3 && open && t('case-yours-too'),
      standing(canvas, file) || hint(canvas, 'hint-custody'),
      open &&
        offers.map(({ choice }) =>
          button(askForCustody.id(canvas, choice), t(`custody-${choice}`), { style: 'primary' }),
        ),
      footer(canvas),
    ],
    'story',
  );
}

/** The reconstruction board, and once it is right, the gate behind it. */
function storyScreen(canvas: Canvas, file: CaseView): Sheet {
  if (file.gate) return gateScreen(canvas, file, file.gate);
  const { t, id } = canvas;
  const finished = file.questions.every((question) => question.answer !== undefined);
  const questions = file.questions.flatMap((question, index): Part[] => {
    const options = question.options.map(({ id: value, text: label }) => ({
      value,
      label,
      chosen: value === question.answer,
    }));
    const given = options.find(({ chosen }) => chosen)?.label;
    const open = options.length > 0 && !question.fixed && !isOver(canvas);
    const answers = menu(id(caseControls.answer, question.id), t('label-answer', { number: index + 1 }), options);
    return [
      md`**${question.prompt}**`,
      open ? [answers] : given ? plain(given) : t(options.length > 0 ? 'case-unanswered' : 'case-unaskable'),
    ];
  });
  return sheet(STAGE_COLOURS[file.stage], [
    t('case-story-title', { subject: file.subject }),
    ...questions,
    standing(canvas, file) || t('case-story-rule'),
    [!isOver(canvas) && button(id(caseControls.submit), t('label-submit'), { style: 'success', disabled: !finished })],
    footer(canvas),
  ]);
}

function dossierScreen(canvas: Canvas, { subject, stage, dossier }: CaseView): Sheet {
  const [summary = '', ...entries] = dossier;
  return pages(STAGE_COLOURS[stage], [
    canvas.t('case-dossier-title', { subject }),
    plain(summary),
    ...entries.map(listed),
    footer(canvas),
  ]);
}

function traceScreen(canvas: Canvas, { stage, trace }: CaseView): Sheet {
  const { view, t } = canvas;
  const lines = trace.map(
    (deed) =>
      `\`${clockTime(deed.at)}\` ${t(`archive-${stage}.deed`, { did: deedText(t, deed), callSign: view.callSign })}`,
  );
  return pages(STAGE_COLOURS[stage], [
    t(`archive-${stage}.trace`),
    lines.join('\n') || t('case-no-trace'),
    t(`archive-${stage}.foot`),
    t('case-trace-scope'),
    footer(canvas),
  ]);
}

/** Only ever on a private panel: the board stays in the channel, and a treatment must not outlast the hunt there. */
function treatmentScreen(canvas: Canvas, { subject, stage, debrief, gate }: CaseView): Sheet | undefined {
  const { t } = canvas;
  const taken = gate?.custody;
  const custody = taken ? [{ callSign: taken.callSign, did: t(`custody-${taken.choice}.done`) }] : [];
  return (
    debrief &&
    pages(STAGE_COLOURS[stage], [
      md`### ${subject}: ${t(`treatment-${debrief.treatment}`)}`,
      plain(debrief.text),
      ...[...debrief.cited, ...custody].map(({ callSign, did }) => md`- ${callSign} ${did.replace(/\.$/, '')}.`),
      footer(canvas, openButton(canvas, 'case', t('label-case'))),
    ])
  );
}

export const caseScreens: Record<string, CaseScreen> = {
  case: fileScreen,
  story: storyScreen,
  dossier: dossierScreen,
  trace: traceScreen,
  artifact: artifactScreen,
  outcome: outcomeScreen,
  treatment: treatmentScreen,
};
