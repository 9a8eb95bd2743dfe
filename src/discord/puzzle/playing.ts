import { utcDay } from '../../archive/days.js';
import { bestLineScreen, resultScreen } from '../../puzzle/result-screens.js';
import { starsFor } from '../../puzzle/review.js';
import { isMove, type Move } from '../../puzzle/rules.js';
import { guessScreen, helpScreen, playScreen } from '../../puzzle/screens.js';
import { barNotice } from '../interactions/barred.js';
import { type ControlCall, detailsOf } from '../interactions/call.js';
import type { Context } from '../interactions/context.js';
import { showPictured } from '../interactions/pictured.js';
import { type Layout, note } from '../panel/layout.js';
import { readArchive } from '../staff/read-archive.js';
import { share } from './sharing.js';
import { findSitting, keyOf, mayMove, type Stored, todaysSitting } from './sittings.js';

interface Reply {
  layout: Layout;
  reason?: string;
}

/** What a control's id says, and what was picked from it. */
interface Wish {
  intent: string;
  day: string;
  round: number;
  seen: Move[];
  detail: string;
}

async function screenOf(context: Context, sitting: Stored): Promise<Layout> {
  const { archive, packs, clock } = context.services;
  const [{ t }, { day, round, named, shared }, today] = [context.answer, sitting, utcDay(clock.now())];
  const streak = round === 0 ? await archive.puzzles.streak(keyOf(context, today)) : undefined;
  if (!named)
    return playScreen(
      t,
      sitting,
      streak?.open.find((open) => open < day),
    );
  const standing = streak && {
    streak,
    today,
    shared,
    server: await archive.puzzles.standings(context.call.guildId, day),
  };
  const portrayed = packs.current().pack.ghosts.find(({ id }) => id === sitting.ghost.id);
  return resultScreen(t, { ...sitting, named }, standing, portrayed);
}

async function today(context: Context, reason?: string): Promise<Reply> {
  const sitting = await todaysSitting(context);
  return sitting
    ? { layout: await screenOf(context, sitting), reason }
    : { layout: note(context.answer.t('puzzle-none')) };
}

const suspectAt = ({ puzzle }: Stored, detail: string): string | undefined =>
  puzzle.suspects.find((_, index) => String(index) === detail)?.id;

/** Nothing if the try has moved on since the control was drawn, here or on another device. */
async function played(context: Context, sitting: Stored, { intent, seen, detail }: Wish): Promise<Stored | undefined> {
  const { archive, clock } = context.services;
  const [key, isPractice] = [keyOf(context, sitting.day), sitting.round > 0];
  if (sitting.moves.join() !== seen.join()) return undefined;
  if (intent === 'move') {
    if (!isMove(detail) || !mayMove(sitting, detail)) return undefined;
    const kept = isPractice || (await archive.puzzles.move(key, seen, detail));
    return kept ? { ...sitting, moves: [...seen, detail] } : undefined;
  }
  const named = suspectAt(sitting, detail);
  if (!named) return undefined;
  const kept =
    isPractice || (await archive.puzzles.name(key, seen, { named, stars: starsFor(sitting, named) }, clock.now()));
  return kept ? { ...sitting, named } : undefined;
}

async function reply(context: Context, wish: Wish): Promise<Reply> {
  const [{ t }, { intent, day, round, seen, detail }] = [context.answer, wish];
  const found = await findSitting(context, day, round, seen);
  if (!found) return today(context, t('puzzle-note.closed'));
  if (intent === 'move' || intent === 'name') {
    const after = await played(context, found, wish);
    if (after) return { layout: await screenOf(context, after) };
    const current = (await findSitting(context, day, round, seen)) ?? found;
    return { layout: await screenOf(context, current), reason: t('puzzle-note.moved-on') };
  }
  const named = found.round > 0 ? suspectAt(found, detail) : found.named;
  const sitting = { ...found, named };
  if (intent === 'help') return { layout: helpScreen(t, sitting) };
  if (intent === 'choose' && !named) return { layout: guessScreen(t, sitting) };
  if (intent === 'line' && named) return { layout: bestLineScreen(t, { ...sitting, named }) };
  if (intent !== 'share' || !named || sitting.round > 0) return { layout: await screenOf(context, sitting) };
  const { shared, reason } = await share(context, { ...sitting, named });
  return { layout: await screenOf(context, { ...sitting, shared: shared || sitting.shared }), reason };
}

async function answerWith(context: Context, find: () => Promise<Reply>): Promise<void> {
  const { call, answer, services } = context;
  const { barred } = await services.servers.rules(call.guildId);
  if (barred.includes(call.user.id)) return answer.tell(barNotice(context));
  return readArchive(context, find, ({ layout, reason }) => showPictured(context, layout, reason));
}

export function openPuzzle(context: Context): Promise<void> {
  return answerWith(context, () => today(context));
}

export function pressPuzzleControl(context: Context<ControlCall>): Promise<void> {
  const [intent = '', day = '', round = '', moves = '', detail = ''] = detailsOf(context.call);
  if (intent === 'open') return openPuzzle(context);
  if (!/^\d{1,6}$/.test(round)) return context.answer.tell(context.answer.t('trouble-unknown-control'));
  const wish = { intent, day, round: Number(round), seen: moves.split(',').filter(isMove), detail };
  return answerWith(context, () => reply(context, wish));
}
