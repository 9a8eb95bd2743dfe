import { askFirst } from '../../discord/panel/asking.js';
import type { Canvas } from '../../discord/panel/canvas.js';
import { pages, type Sheet, sheet, spare } from '../../discord/panel/fit.js';
import { button } from '../../discord/panel/layout.js';
import { WEIGHT } from '../../discord/panel/news.js';
import { footer, openButton, present } from '../../discord/panel/parts.js';
import { md, plain } from '../../text/format.js';
import type { Text } from '../../text/messages.js';
import { aside, caseControls, isOver, leadLines, STAGE_COLOURS } from './shared-screens.js';
import type { Deed } from './trace.js';
import type { ArtifactView, CaseView } from './view.js';

export function deedText(t: Text, { kind, room }: Deed): string {
  return t.nameOf('deed', kind, { room });
}

/** An unreliable artifact mentions the latest thing that its reader did, other than reading it. */
export function withDeed(t: Text, text: string, trace: Deed[]): string {
  const deed = trace.findLast(({ kind }) => kind !== 'read') ?? trace.at(-1);
  return text.replaceAll('{deed}', () => (deed ? deedText(t, deed) : t('case-no-deed')));
}

function openOffer(canvas: Canvas, chosen: string): ArtifactView['offers'][number] | undefined {
  return isOver(canvas)
    ? undefined
    : canvas.view.case?.artifacts.flatMap(({ offers }) => offers).find(({ id }) => id === chosen);
}

export const askToAccept = askFirst('accept', (canvas, chosen) => {
  const offer = openOffer(canvas, chosen);
  const { t, id } = canvas;
  return (
    offer && {
      lines: [t('case-offer', offer), t('case-offer-terms')],
      confirm: id(caseControls.consent, offer.id, 1),
      label: offer.offer,
      caution: t('case-choice-final'),
    }
  );
});
export const askToRefuse = askFirst('refuse', (canvas, chosen) => {
  const offer = openOffer(canvas, chosen);
  const { t, id } = canvas;
  return (
    offer && {
      lines: [t('case-refusing')],
      confirm: id(caseControls.consent, offer.id, 0),
      label: t('label-refuse'),
      caution: t('case-choice-final'),
    }
  );
});

export function artifactScreen(canvas: Canvas, file: CaseView, chosen?: string, variant?: string): Sheet | undefined {
  const { view, comfort, t, id } = canvas;
  const artifact = file.artifacts.find((candidate) => candidate.id === chosen);
  if (!artifact) return undefined;
  const asFirstRead = variant === 'first';
  const { first, latest, remains, outcomes, timesRead } = artifact;
  const moved = latest && withDeed(t, latest, comfort.corruption === 'off' ? [] : file.trace);
  const [offer] = isOver(canvas) ? [] : artifact.offers;
  const outcome = outcomes.at(-1);
  return pages(
    STAGE_COLOURS[file.stage],
    [
      present([md`**📄 ${artifact.name}**`, offer && t('case-has-choice')]).join(' · '),
      spare(WEIGHT.scene, file.framing && aside(file.framing)),
      md`> ${asFirstRead ? first : (remains ?? moved ?? first)}`,
      asFirstRead && t('case-as-first-read'),
      (asFirstRead || !remains) && md`${t(`role-${view.role}.emoji`)} *${artifact.reading}*`,
      offer && t('case-offer', offer),
      ...(offer ? [] : leadLines(canvas, file).map((lead) => spare(WEIGHT.clue, lead))),
      [
        // Offered on every second reading, so that the button does not give away which artifacts move.
        (timesRead > 1 || remains !== undefined) &&
          !asFirstRead &&
          button(id(caseControls.first, artifact.id), t('label-first-reading')),
        outcome && button(id(caseControls.outcome, outcome.id), t('label-outcome')),
      ],
      offer && [
        button(askToAccept.id(canvas, offer.id), t('label-accept'), { style: 'danger' }),
        button(askToRefuse.id(canvas, offer.id), t('label-refuse')),
      ],
      footer(canvas, openButton(canvas, 'case', t('label-case'))),
    ],
    'story',
  );
}

export function outcomeScreen(canvas: Canvas, file: CaseView, chosen?: string): Sheet | undefined {
  const artifact = file.artifacts.find(({ outcomes }) => outcomes.some(({ id }) => id === chosen));
  const [scene, ghost] = artifact?.outcomes.find(({ id }) => id === chosen)?.lines ?? [];
  if (!artifact || !scene) return undefined;
  return sheet(STAGE_COLOURS[file.stage], [
    md`**⚖️ ${artifact.name}**`,
    plain(scene),
    ghost && md`*${ghost}*`,
    footer(canvas, openButton(canvas, 'case', canvas.t('label-case'))),
  ]);
}
