import type { Canvas } from '../../../discord/panel/canvas.js';
import { act, control } from '../../../discord/panel/controls.js';
import { button } from '../../../discord/panel/layout.js';
import { describeNotice } from '../../../discord/panel/news.js';
import { hint, isOnSite, picture } from '../../../discord/panel/parts.js';
import { CLAIM, type NextStep, type Offer, offers, roomPicture, warmPictures } from '../../../discord/panel/slots.js';
import type { Handler } from '../../../engine/index.js';
import { bagLines } from '../../bag/display.js';
import { carries } from '../../bag/state.js';
import { type Findings, findings, instrumentStep, markControl } from '../../journal/findings.js';
import { stalkButtons } from '../../stalk/display.js';
import { emfOf } from '../emf/rules.js';
import { photoPicture, WARM_UP_PHOTO } from './picture/index.js';
import { cameraEvidence, photo, photographed, snap } from './rules.js';

const photoControl = control('photo', () => act(photo()));
const snapControl = control('snap', () => act(snap()));

const photoFindings: Findings = {
  tool: 'camera',
  kind: cameraEvidence,
  markControl: markControl('form', cameraEvidence),
  found: ({ form }) => form !== undefined,
  page({ t, board }): string[] {
    const { form, photos = 0, film = 0 } = board.journal;
    return [t('photo-page', { shown: form ? t(`camera-${form}`) : t('photo-empty', { photos }), film })];
  },
  describe: ({ t, board }, form) => (form === board.journal.form ? t('photo-marked') : undefined),
  gist: ({ t, board: { journal } }) => journal.form && t('photo-gist', { form: t(`camera-${journal.form}`) }),
  giveaway: ({ t }, { camera }) => t('photo-giveaway', { form: t(`camera-${camera}`) }),
  variables: (t, { finding = '' }) => ({ form: t.nameOf('camera', finding) }),
};

function nextWithCamera(canvas: Canvas): NextStep | undefined {
  const { view, board } = canvas;
  if (board.journal.form || board.journal.veiled === 'camera' || !carries(view, 'camera')) return undefined;
  if (board.journal.film === 0) return { hint: hint(canvas, 'hint-need-film') };
  return emfOf(view) === 5
    ? { hint: hint(canvas, 'hint-try-camera'), lit: 'camera' }
    : { hint: hint(canvas, 'hint-follow-for-photo') };
}

function isReady({ view, board }: Canvas): boolean {
  const { film, veiled } = board.journal;
  return view.mayRead && carries(view, 'camera') && film !== 0 && veiled !== 'camera' && view.wordsToDrawOut === 0;
}

function cameraOffer(canvas: Canvas): Offer | false {
  const { view, board, t, id } = canvas;
  const claim = isReady(canvas) && emfOf(view) === 5 && !board.journal.form && CLAIM.tool + 1;
  return (
    isOnSite(view) &&
    carries(view, 'camera') && { name: 'camera', button: button(id(photoControl), t('item-camera')), claim }
  );
}

export const cameraDisplay: Handler[] = [
  ...[photoControl, snapControl, photoFindings.markControl],
  findings.add(photoFindings),
  // It must be in the same room, so it comes after the tools that reach farther.
  instrumentStep.add(nextWithCamera, 1),
  offers.add(cameraOffer),
  stalkButtons.add(
    (canvas) => isReady(canvas) && button(canvas.id(snapControl), canvas.t('item-camera'), { emoji: '📷' }),
  ),
  bagLines.add(({ t, board }) => t('photo-film', { film: board.journal.film ?? 0 })),
  warmPictures.add(WARM_UP_PHOTO),
  roomPicture.add((canvas) => {
    const shot = photographed.on(canvas.view);
    const place = { bed: canvas.board.site.bed, room: canvas.view.room.name };
    return shot && { part: picture(canvas, photoPicture({ ...shot, ...place })) };
  }),
  describeNotice(photographed, ({ view, board, t }, { form }) => {
    if (form) return t('photo-shows', { form: t(`camera-${form}`) });
    if (board.journal.veiled === 'camera') return t('photo-fogged');
    return t(emfOf(view) === 5 ? 'photo-missed' : 'photo-wrong-room');
  }),
];
