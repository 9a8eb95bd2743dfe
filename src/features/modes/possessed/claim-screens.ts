// How reports, traces and verdicts read, wherever they are shown.
import type { Account, BoardCanvas, Canvas } from '../../../discord/panel/canvas.js';
import type { Wording } from '../../../discord/panel/controls.js';
import { type Ghost, type Seat, suspectsIn } from '../../../engine/index.js';
import { raw } from '../../../text/format.js';
import type { Text } from '../../../text/messages.js';
import { identityOf } from '../../crew/roster.js';
import { remaining } from '../../veil/screens.js';
import { findingOf, PEEK, testOf, USUAL } from './sources.js';
import type { Claim } from './state.js';
import type { Trace, Verdict } from './view.js';

/** More names than this say nothing at a glance. */
const MOST_NAMED = 3;

export const callSignOf = (seat: Seat): string => identityOf(seat).callSign;
export const callSigns = (t: Text, seats: Seat[]): string => t.allOf(seats.map(callSignOf));

export function sourceName(t: Text, source: string): { emoji: string; source: string } {
  const prefix = testOf(source) ? 'test' : source === PEEK ? 'source' : 'item';
  return { emoji: t.nameOf(prefix, `${source}.emoji`), source: t.nameOf(prefix, source) };
}

export function findingName(t: Text, source: string, finding: string): string {
  if (!testOf(source)) return source === PEEK ? t.nameOf('tell', `${finding}.seen`) : t.nameOf(source, finding);
  return finding === USUAL ? t.nameOf('test', `${source}.log`) : t.nameOf('habit', `${finding}.log`);
}

export function claimInWords(
  { t }: Pick<Wording, 't'>,
  { source, finding }: Pick<Claim, 'source' | 'finding'>,
): { emoji: string; source: string; finding: string } {
  return { ...sourceName(t, source), finding: findingName(t, source, finding) };
}

/** Among the ghosts that the Journal has left: whom this would bear out, as plain text. */
export function whomItFits(canvas: Canvas, source: string, finding: string): string {
  const { t } = canvas;
  const left = remaining(canvas).length > 0 ? remaining(canvas) : suspectsIn(canvas.view);
  const fits = (ghost: Ghost): boolean => findingOf(canvas, source, ghost) === finding;
  const [fitting, others] = [left.filter(fits), left.filter((ghost) => !fits(ghost))];
  const names = (ghosts: Ghost[]): string => t.allOf(ghosts.map(({ name }) => name));
  if (others.length === 0) return t.plain('claim-fits.all');
  if (finding === USUAL)
    return others.length > MOST_NAMED
      ? t.plain('claim-fits.little')
      : t.plain('claim-fits.against', { names: names(others) });
  if (fitting.length === 0) return t.plain('claim-fits.none');
  return fitting.length > MOST_NAMED
    ? t.plain('claim-fits.many', { count: fitting.length })
    : t.plain('claim-fits', { names: names(fitting) });
}

export interface Story {
  source: string;
  finding: string;
  tellers: Seat[];
}

/** Reports that say the same, together, with rival stories of one source side by side. */
export function storiesOf({ board }: Account): Story[] {
  const reports = board.hearsay?.reports ?? [];
  const sources = [...new Set(reports.map(({ source }) => source))];
  return sources.flatMap((source) => {
    const own = reports.filter((one) => one.source === source);
    return [...new Set(own.map(({ finding }) => finding))].map((finding) => {
      const tellers = own.flatMap((one) => (one.finding === finding ? one.seat : []));
      return { source, finding, tellers: [...new Set(tellers)] };
    });
  });
}

export function storyLine(account: Account, story: Story): string {
  const { t, board } = account;
  const guilty = board.hearsay?.verdicts.find((verdict) => verdict.guilty)?.bound;
  const tellers = story.tellers.map((seat) =>
    t(seat === guilty ? 'claim-teller.possessed' : 'claim-teller', { who: callSignOf(seat) }),
  );
  return t('claim-story', { ...claimInWords(account, story), tellers: raw(tellers.join(', ')) });
}

/** Each story, and whom it would bear out. */
export function storyLines(canvas: Canvas): string[] {
  return storiesOf(canvas).map((story) =>
    canvas.t('claim-weighed', {
      story: raw(storyLine(canvas, story)),
      fits: whomItFits(canvas, story.source, story.finding),
    }),
  );
}

/** Those who have seen a test and not said what it showed. */
export function silenceLine({ board, t }: Account): string | false {
  const silent = (board.hearsay?.tests ?? []).filter(({ metAt, reported }) => metAt !== undefined && !reported);
  const list = silent.map(({ seat, source }) =>
    t.plain('claim-silence.one', { who: callSignOf(seat), ...sourceName(t, source) }),
  );
  return list.length > 0 && t('claim-silence', { list: list.join(', ') });
}

export function traceLine(
  { t, board, countdown }: BoardCanvas,
  { power, room, near, usedAt, target = 0 }: Trace,
): string {
  const anyone = board.hearsay?.accusable.every((seat) => near.includes(seat));
  const names = anyone ? t.plain('evil-anyone') : t.oneOf(near.map(callSignOf));
  return t(`evil-${power}`, { room, names, when: countdown(usedAt), target: callSignOf(target) });
}

export function verdictLine({ t, board }: Account, { bound, guilty, votes, cast }: Verdict): string {
  if (bound === undefined) return t('verdict-nobody');
  const [count, tampered] = [{ who: callSignOf(bound), votes, cast }, board.hearsay?.tampered];
  if (!guilty) return t('verdict-innocent', count);
  return `${t('verdict-guilty', count)} ${tampered ? t('verdict-guilty.tampered', sourceName(t, tampered)) : t('verdict-guilty.clean')}`;
}

/** What is known of who is possessed. */
export function caseLines(account: BoardCanvas): string[] {
  const { traces = [], verdicts = [] } = account.board.hearsay ?? {};
  const bindings = verdicts.filter(({ bound }) => bound !== undefined);
  return [
    ...(verdicts.some(({ guilty }) => guilty) ? [] : traces.map((trace) => traceLine(account, trace))),
    ...bindings.map((verdict) => verdictLine(account, verdict)),
  ];
}
