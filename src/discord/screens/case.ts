import type { ArtifactView, CaseView, GateView } from '../../game/view/case.js';
import { ARCHIVE_VOICES, CASE, corrupt, deedText, withDeed } from '../../text/case.js';
import { md, plain } from '../../text/format.js';
import { ROLE_NAMES } from '../../text/names.js';
import { button, COLOURS, type Control, type Layout, menu, type Part } from '../panel/layout.js';
import { backButton, type Canvas, corruptionOf, footer, footerWithBack, hint, notice } from './parts.js';

/** The file darkens from manila as it turns its attention to the player. */
const STAGE_COLOURS = [0xd9c38c, 0xb8935a, 0x8f5a3c, 0x6e1f2a];
const LATEST_ENTRIES = 3;
const { labels, hints } = CASE;

function isOver({ view }: Canvas): boolean {
  return view.board.phase.status === 'ended' || view.board.phase.status === 'escape';
}

function leadLines({ leads, gate }: CaseView): Part[] {
  return gate ? [] : leads.map(({ name, room }) => CASE.lead(name, room));
}

function backToCase(canvas: Canvas): Control[] {
  return footer(canvas, { back: backButton(canvas, 'case') });
}

export function caseButton({ view, id }: Canvas): Control {
  const waiting = view.case?.gate
    ? !view.case.gate.custody
    : view.case?.questions.every(({ options }) => options.length > 0);
  return view.case && button(id('open', 'case'), labels.open, { style: waiting && 'primary' });
}

export function caseScreen(canvas: Canvas, file: CaseView): Layout {
  const { view, id } = canvas;
  const voice = ARCHIVE_VOICES[file.stage];
  const filing = { title: file.title, subject: file.subject, callSign: view.callSign };
  const [summary = '', ...entries] = file.dossier;
  const artifacts = file.artifacts.map((artifact) => ({
    value: artifact.id,
    label: artifact.name,
    emoji: artifact.offers.length > 0 ? '⚖️' : '📄',
    description: artifact.offers.length > 0 ? CASE.choicePending : undefined,
  }));
  const next = file.gate
    ? file.gate.custody
      ? hints.closed
      : hints.custody
    : artifacts.length > 0
      ? hints.follow
      : hints.find;
  return {
    accent: STAGE_COLOURS[file.stage],
    parts: [
      voice.heading(filing),
      voice.strap(filing),
      plain(corrupt(summary, corruptionOf(canvas))),
      ...entries.slice(-LATEST_ENTRIES).map((entry) => CASE.dossierLine(plain(entry))),
      ...leadLines(file),
      hint(canvas, isOver(canvas) ? hints.closed : next),
      [
        menu(
          id(isOver(canvas) ? 'first' : 'read'),
          artifacts.length > 0 ? labels.readAgain : labels.nothingRead,
          artifacts,
        ),
      ],
      [
        button(id('open', 'story'), file.gate ? labels.custody : labels.board, { style: 'primary' }),
        button(id('open', 'dossier'), labels.dossier),
        button(id('open', 'trace'), labels.trace),
      ],
      footerWithBack(canvas),
    ],
  };
}

export function artifactScreen(canvas: Canvas, file: CaseView, artifact: ArtifactView, asFirstRead: boolean): Layout {
  const { view, id } = canvas;
  const moved = asFirstRead ? undefined : artifact.latest;
  const offers = isOver(canvas) ? [] : artifact.offers;
  return {
    accent: STAGE_COLOURS[file.stage],
    parts: [
      file.framing && CASE.framing(file.framing),
      CASE.artifactTitle(artifact.name),
      CASE.quote(moved ? withDeed(moved, file.trace) : artifact.first),
      asFirstRead && CASE.asFirstRead,
      md`${ROLE_NAMES[view.role].emoji} *${artifact.reading}*`,
      ...artifact.scenes.map((scene) => `\n${plain(scene)}`),
      ...offers.map(({ offer, cost }) => `\n${CASE.offer(offer, cost)}`),
      ...(offers.length > 0 ? [] : leadLines(file).slice(0, 3)),
      hint(canvas, offers.length > 0 ? hints.choose : hints.read),
      ...offers.map((consent) => [
        button(id('consent', consent.id, 1), consent.offer, { style: 'danger' }),
        button(id('consent', consent.id, 0), labels.refuse),
      ]),
      // Offered on every second reading, so that the button does not give away which artifacts move.
      [
        caseButton(canvas),
        artifact.timesRead > 1 && !asFirstRead && button(id('first', artifact.id), labels.firstReading),
      ],
      footerWithBack(canvas),
    ],
  };
}

function gateScreen(canvas: Canvas, file: CaseView, { title, story, tone, offers, custody }: GateView): Layout {
  const open = !custody && !isOver(canvas);
  return {
    accent: COLOURS.phosphor,
    parts: [
      CASE.gateTitle(title),
      plain(story),
      ...tone.map(CASE.framing),
      open && `\n${offers.map(({ choice, offer }) => CASE.custodyOffer(choice, offer)).join('\n')}`,
      custody && `\n${CASE.custodyMade(custody.callSign, custody.choice, custody.outcome)}`,
      hint(canvas, open ? hints.custody : hints.closed),
      open &&
        offers.map(({ choice }) =>
          button(canvas.id('custody', choice), labels.custodies[choice], { style: 'primary' }),
        ),
      file.stage === 3 && open && CASE.framing(CASE.yoursToo),
      backToCase(canvas),
    ],
  };
}

/** The reconstruction board, and once it is right, the gate behind it. */
export function storyScreen(canvas: Canvas, file: CaseView): Layout {
  if (file.gate) return gateScreen(canvas, file, file.gate);
  const { id } = canvas;
  const finished = file.questions.every(({ answer }) => answer !== undefined);
  return {
    accent: STAGE_COLOURS[file.stage],
    parts: [
      CASE.boardTitle(file.subject),
      ...file.questions.flatMap(({ id: question, prompt, options, answer, fixed }, index): Part[] => [
        CASE.question(prompt, options.find((option) => option.id === answer)?.text),
        [
          menu(
            id('answer', question),
            options.length > 0 ? labels.answer(index + 1) : labels.unaskable,
            options.map((option) => ({ value: option.id, label: option.text })),
            fixed || isOver(canvas),
          ),
        ],
      ]),
      notice(canvas),
      hint(canvas, isOver(canvas) ? hints.closed : hints.board),
      [button(id('submit'), labels.submit, { style: 'success', disabled: !finished || isOver(canvas) })],
      backToCase(canvas),
    ],
  };
}

export function dossierScreen(canvas: Canvas, { subject, stage, dossier }: CaseView): Layout {
  const [summary = '', ...entries] = dossier.map(plain);
  return {
    accent: STAGE_COLOURS[stage],
    parts: [
      CASE.dossierTitle(subject),
      summary,
      ...entries.map(CASE.dossierLine),
      hint(canvas, hints.dossier),
      backToCase(canvas),
    ],
  };
}

export function traceScreen(canvas: Canvas, file: CaseView): Layout {
  const voice = ARCHIVE_VOICES[file.stage];
  const lines = file.trace.map((deed) =>
    CASE.traceLine(deed.at, voice.traceLine(deedText(deed), canvas.view.callSign)),
  );
  return {
    accent: STAGE_COLOURS[file.stage],
    parts: [
      voice.traceTitle,
      ...(lines.length > 0 ? lines : [CASE.noTrace]),
      voice.traceFoot,
      hint(canvas, hints.trace),
      backToCase(canvas),
    ],
  };
}

/** Only ever on a private panel: the board stays in the channel, and a treatment must not outlast the hunt there. */
export function treatmentLines({ subject, debrief, gate }: CaseView): Part[] {
  if (!debrief) return [];
  return [
    CASE.debrief(subject, debrief.treatment, debrief.text),
    ...debrief.cited.map(({ callSign, did }) => CASE.cited(callSign, did)),
    gate?.custody && CASE.cited(gate.custody.callSign, CASE.custodyDeed(gate.custody.choice)),
  ];
}
