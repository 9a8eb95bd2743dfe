import type { Canvas } from '../../discord/panel/canvas.js';
import { act, among, control, show } from '../../discord/panel/controls.js';
import { button, COLOURS, type Control, card, type Layout, menu, type Part } from '../../discord/panel/layout.js';
import { footer, hint, notice, openButton } from '../../discord/panel/parts.js';
import { corruption } from '../../discord/panel/slots.js';
import { clockTime, md, plain } from '../../text/format.js';
import type { Text } from '../../text/messages.js';
import { CUSTODIES } from './content.js';
import { corrupt } from './corrupt.js';
import { answer, CASE_POINTS, consent, read, reconstruct, takeCustody } from './rules.js';
import type { Deed } from './trace.js';
import type { CaseView, GateView } from './view.js';

/** The file darkens from manila as it turns its attention to the player. */
const STAGE_COLOURS = [0xd9c38c, 0xb8935a, 0x8f5a3c, 0x6e1f2a] as const;
const LATEST_ENTRIES = 3;

export const caseControls = {
  read: control('read', (artifact) => act(read({ artifact }), 'artifact', artifact)),
  first: control('first', (artifact) => show('artifact', artifact, 'first')),
  consent: control('consent', (id, accept) => ({ action: consent({ consent: id, accept: accept === '1' }) })),
  answer: control('answer', (question, option) => act(answer({ question, option }), 'story')),
  submit: control('submit', () => act(reconstruct(), 'story')),
  custody: control('custody', (choice) => act(takeCustody({ choice: among(CUSTODIES, choice) }), 'story')),
};

const isOver = ({ board: { phase } }: Canvas): boolean =>
  phase.status !== 'investigation' && phase.status !== 'sending';
const aside = (text: string): string => md`-# ${text}`;
const listed = (text: string): string => md`- ${text}`;

function deedText(t: Text, { kind, room }: Deed): string {
  return t.nameOf('deed', kind, { room });
}

/** An unreliable artifact mentions the latest thing that its reader did, other than reading it. */
export function withDeed(t: Text, text: string, trace: Deed[]): string {
  const deed = trace.findLast(({ kind }) => kind !== 'read') ?? trace.at(-1);
  return text.replaceAll('{deed}', () => (deed ? deedText(t, deed) : t('case-no-deed')));
}

function leadLines({ t }: Canvas, { leads, gate }: CaseView): string[] {
  return gate ? [] : leads.map(({ name, room }) => t('case-lead', { name, room }));
}

export function caseButton(canvas: Canvas, { gate, questions }: CaseView): Control {
  const waiting = gate ? !gate.custody : questions.every(({ options }) => options.length > 0);
  return openButton(canvas, 'case', canvas.t('label-case'), { style: waiting && 'primary' });
}

function fileScreen(canvas: Canvas, file: CaseView): Layout {
  const { view, t, id } = canvas;
  const filing = { title: file.title, subject: file.subject, callSign: view.callSign, points: CASE_POINTS };
  const [summary = '', ...entries] = file.dossier;
  const artifacts = file.artifacts.map(({ id: value, name: label, offers }) =>
    offers.length > 0
      ? { value, label, emoji: '⚖️', description: t('case-choice-pending') }
      : { value, label, emoji: '📄' },
  );
  const next = file.gate ? 'hint-custody' : artifacts.length > 0 ? 'hint-follow-lead' : 'hint-find-papers';
  const reading = t(artifacts.length > 0 ? 'label-read-again' : 'label-nothing-read');
  return card(STAGE_COLOURS[file.stage], [
    t(`archive-${file.stage}`, filing),
    t(`archive-${file.stage}.strap`, filing),
    plain(corrupt(t, summary, corruption.first(canvas) ?? 0)),
    ...entries.slice(-LATEST_ENTRIES).map(listed),
    ...leadLines(canvas, file),
    hint(canvas, isOver(canvas) || file.gate?.custody ? 'hint-case-closed' : next),
    [menu(id(isOver(canvas) ? caseControls.first : caseControls.read), reading, artifacts)],
    [
      openButton(canvas, 'story', t(file.gate ? 'label-custody' : 'label-story'), { style: 'primary' }),
      openButton(canvas, 'dossier', t('label-dossier')),
      openButton(canvas, 'trace', t('label-trace')),
    ],
    footer(canvas, { back: 'room' }),
  ]);
}

function artifactScreen(canvas: Canvas, file: CaseView, chosen?: string, variant?: string): Layout | undefined {
  const { view, t, id } = canvas;
  const artifact = file.artifacts.find((candidate) => candidate.id === chosen);
  if (!artifact) return undefined;
  const asFirstRead = variant === 'first';
  const moved = asFirstRead ? undefined : artifact.latest;
  const offers = isOver(canvas) ? [] : artifact.offers;
  return card(STAGE_COLOURS[file.stage], [
    file.framing && aside(file.framing),
    md`### 📄 ${artifact.name}\n> ${moved ? withDeed(t, moved, file.trace) : artifact.first}`,
    asFirstRead && t('case-as-first-read'),
    md`${t(`role-${view.role}.emoji`)} *${artifact.reading}*`,
    ...artifact.scenes.map((scene) => md`\n${scene}`),
    ...offers.map((offer) => `\n${t('case-offer', offer)}`),
    ...(offers.length > 0 ? [] : leadLines(canvas, file).slice(0, 3)),
    hint(canvas, offers.length > 0 ? 'hint-consent' : 'hint-artifact'),
    ...offers.map((offer) => [
      button(id(caseControls.consent, offer.id, 1), offer.offer, { style: 'danger' }),
      button(id(caseControls.consent, offer.id, 0), t('label-refuse')),
    ]),
    // Offered on every second reading, so that the button does not give away which artifacts move.
    [
      caseButton(canvas, file),
      artifact.timesRead > 1 && !asFirstRead && button(id(caseControls.first, artifact.id), t('label-first-reading')),
    ],
    footer(canvas, { back: 'room' }),
  ]);
}

function gateScreen(canvas: Canvas, file: CaseView, { title, story, tone, offers, custody }: GateView): Layout {
  const { t, id } = canvas;
  const open = !custody && !isOver(canvas);
  return card(COLOURS.phosphor, [
    md`### 🔓 ${title}\n${story}`,
    ...tone.map(aside),
    open && `\n${offers.map(({ choice, offer }) => md`**${t(`custody-${choice}`)}:** ${offer}`).join('\n')}`,
    custody && md`\n**${custody.callSign} ${t(`custody-${custody.choice}.done`)}.** ${custody.outcome}`,
    hint(canvas, open ? 'hint-custody' : 'hint-case-closed'),
    open &&
      offers.map(({ choice }) =>
        button(id(caseControls.custody, choice), t(`custody-${choice}`), { style: 'primary' }),
      ),
    file.stage === 3 && open && t('case-yours-too'),
    footer(canvas, { back: 'case' }),
  ]);
}

/** The reconstruction board, and once it is right, the gate behind it. */
function storyScreen(canvas: Canvas, file: CaseView): Layout {
  if (file.gate) return gateScreen(canvas, file, file.gate);
  const { t, id } = canvas;
  const finished = file.questions.every((question) => question.answer !== undefined);
  const questions = file.questions.flatMap((question, index): Part[] => {
    const options = question.options.map(({ id: value, text: label }) => ({ value, label }));
    const given = options.find(({ value }) => value === question.answer)?.label;
    const placeholder = options.length > 0 ? t('label-answer', { number: index + 1 }) : t('label-unaskable');
    const answers = menu(id(caseControls.answer, question.id), placeholder, options, question.fixed || isOver(canvas));
    return [md`**${question.prompt}**`, given && plain(given), [answers]];
  });
  return card(STAGE_COLOURS[file.stage], [
    t('case-story-title', { subject: file.subject }),
    ...questions,
    notice(canvas),
    hint(canvas, isOver(canvas) ? 'hint-case-closed' : 'hint-story'),
    [button(id(caseControls.submit), t('label-submit'), { style: 'success', disabled: !finished || isOver(canvas) })],
    footer(canvas, { back: 'case' }),
  ]);
}

function dossierScreen(canvas: Canvas, { subject, stage, dossier }: CaseView): Layout {
  const [summary = '', ...entries] = dossier;
  const lines = [canvas.t('case-dossier-title', { subject }), plain(summary), ...entries.map(listed)];
  return card(STAGE_COLOURS[stage], [...lines, hint(canvas, 'hint-dossier'), footer(canvas, { back: 'case' })]);
}

function traceScreen(canvas: Canvas, { stage, trace }: CaseView): Layout {
  const { view, t } = canvas;
  const lines = trace.map(
    (deed) =>
      `\`${clockTime(deed.at)}\` ${t(`archive-${stage}.deed`, { did: deedText(t, deed), callSign: view.callSign })}`,
  );
  return card(STAGE_COLOURS[stage], [
    t(`archive-${stage}.trace`),
    lines.join('\n') || t('case-no-trace'),
    t(`archive-${stage}.foot`),
    hint(canvas, 'hint-trace'),
    footer(canvas, { back: 'case' }),
  ]);
}

type CaseScreen = (canvas: Canvas, file: CaseView, id?: string, variant?: string) => Layout | undefined;

export const caseScreens: Record<string, CaseScreen> = {
  case: fileScreen,
  story: storyScreen,
  dossier: dossierScreen,
  trace: traceScreen,
  artifact: artifactScreen,
};
