import type { Action, Handler } from '../../../engine/index.js';
import { noticeRemark, toolSummary } from '../../../players/companions/hooks.js';
import { instruments, perPlayer, presses, type SeatContext, towardsGhost } from '../../../players/hooks.js';
import { fetchSpare, onFloor } from '../../bag/tactics.js';
import { emfOf } from '../emf/rules.js';
import { photo, photographed, snap } from './rules.js';

const spares = perPlayer(() => ({ gone: false }));

function fetchFilm(context: SeatContext): Action | undefined {
  const { view, board } = context;
  if (view.room.id === board.base) spares(context).gone = onFloor(view, ['film']).length === 0;
  return spares(context).gone ? undefined : fetchSpare(view, 'film');
}

export const cameraTactics: Handler[] = [
  presses.add({ actions: [photo], kind: 'tool' }),
  presses.add({ actions: [snap], kind: 'tool', forced: true }),
  instruments.add(
    {
      id: 'camera',
      step: (context) => (emfOf(context.view) === 5 ? photo() : towardsGhost.first(context)),
      supply: { left: ({ journal }) => journal.film ?? 0, fetch: fetchFilm },
    },
    20,
  ),
  noticeRemark.add(({ view, t }) => {
    const form = photographed.on(view)?.form;
    return form && { topic: 'photo', about: t.plain(`camera-${form}`), news: true, occasion: 0 };
  }),
  toolSummary.add(({ board, t }) => {
    const { photos = 0, film = 0, form } = board.journal;
    const wasted = photos - Number(form !== undefined);
    return {
      failure: wasted > 0 ? t.plain('briefing-wasted', { count: wasted }) : undefined,
      resource: t.plain('briefing-film', { film }),
      evidence: form && [`a ${t.plain(`camera-${form}`)} on film`],
    };
  }),
];
