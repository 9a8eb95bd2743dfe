import type { Account, Canvas } from '../../../discord/panel/canvas.js';
import { pages, type Sheet } from '../../../discord/panel/fit.js';
import { COLOURS } from '../../../discord/panel/layout.js';
import { footer, openButton, present } from '../../../discord/panel/parts.js';
import { screen } from '../../../discord/panel/slots.js';
import type { Handler } from '../../../engine/index.js';
import { clockTime, raw } from '../../../text/format.js';
import { afterEnding, privateDebrief } from '../../debrief/display.js';
import { ownEnding, reportFacts } from '../../debrief/report.js';
import type { Debrief } from '../../debrief/rules.js';
import { callSignOf, claimInWords, findingName, sourceName } from './claim-screens.js';
import { findingOf } from './sources.js';
import type { Replay } from './view.js';

type Ended = Debrief & { replay: Replay };
type Told = Replay['reports'][number];

function debriefOf({ board: { phase } }: Account): Ended | undefined {
  const debrief = phase.status === 'ended' ? phase.debrief : undefined;
  return debrief?.replay && { ...debrief, replay: debrief.replay };
}

const isUntrue = ({ finding, saw, doctored }: Told): boolean => doctored || finding !== saw;

function reportLine(account: Account, { ghost }: Ended, told: Told): string {
  const { t } = account;
  const { seat, source, finding, saw, doctored } = told;
  const truth = findingName(t, source, saw === undefined || doctored ? findingOf(account, source, ghost) : saw);
  const kind = saw === undefined ? 'invented' : finding !== saw ? 'lie' : doctored ? 'doctored' : 'true';
  const seen = findingName(t, source, saw ?? finding);
  return t(`replay-${kind}`, { who: callSignOf(seat), ...claimInWords(account, told), truth, seen });
}

/** Everything that was hidden, in the order that it happened. */
function replayLines(account: Account, debrief: Ended): string[] {
  const { t } = account;
  const { seat, reports, unreported, tamper, steer, sittings } = debrief.replay;
  const who = callSignOf(seat);
  const vote = ({ seat: voter, against }: Replay['sittings'][number]['votes'][number]): string =>
    t.plain('replay-seance.vote', {
      who: callSignOf(voter),
      against: against === undefined ? t.plain('replay-seance.nobody') : callSignOf(against),
    });
  const moments = [
    ...reports.map((told) => ({ at: told.at, text: reportLine(account, debrief, told) })),
    ...unreported.map((kept) => ({
      at: kept.at,
      text: t('replay-kept', { who: callSignOf(kept.seat), ...claimInWords(account, kept) }),
    })),
    ...(tamper ? [{ at: tamper.at, text: t('replay-tamper', { who, ...sourceName(t, tamper.source) }) }] : []),
    ...(steer ? [{ at: steer.at, text: t('replay-steer', { who, target: callSignOf(steer.target) }) }] : []),
    ...sittings.map(({ at, bound, votes }) => {
      const whom = bound === undefined ? t.plain('replay-seance.nobody') : callSignOf(bound);
      return { at, text: t('replay-seance', { whom, count: votes.length, votes: votes.map(vote).join(', ') }) };
    }),
  ];
  return moments
    .sort((one, other) => one.at - other.at)
    .map(({ at, text }) => t('replay-line', { time: clockTime(at), text: raw(text) }));
}

function unmasking({ t }: Account, { replay, apart }: Ended): string {
  return t('replay-possessed', { who: callSignOf(replay.seat), won: apart?.won ?? false, points: apart?.score ?? 0 });
}

function replayScreen(canvas: Canvas): Sheet | undefined {
  const { t } = canvas;
  const debrief = debriefOf(canvas);
  const lines = debrief ? replayLines(canvas, debrief) : [];
  return (
    debrief &&
    pages(COLOURS.spirit, [
      `### ${t('label-replay')}`,
      ...(lines.length > 0 ? lines : [t('replay-empty')]),
      footer(canvas),
    ])
  );
}

export const replayDisplay: Handler[] = [
  screen('replay', 'begun', replayScreen),
  ownEnding.add((account) => {
    const debrief = debriefOf(account);
    const forfeited =
      debrief?.won &&
      debrief.replay.deserted &&
      !debrief.replay.sittings.some(({ bound }) => bound === debrief.replay.seat);
    return forfeited ? { about: account.t('replay-forfeit'), outcome: '' } : undefined;
  }),
  afterEnding.add((account) => {
    const debrief = debriefOf(account);
    if (!debrief) return undefined;
    // A panel has a button for the whole story, and the board has the room to tell the worst of it.
    const onBoard = !('view' in account);
    const untrue = debrief.replay.reports.filter((told) => onBoard && isUntrue(told));
    return [unmasking(account, debrief), ...untrue.map((told) => reportLine(account, debrief, told))];
  }),
  privateDebrief.add((canvas) => {
    const { apart } = debriefOf(canvas) ?? {};
    const line = apart?.seat === canvas.view.seat && canvas.t(apart.won ? 'replay-yours.won' : 'replay-yours.lost');
    return { line, button: openButton(canvas, 'replay', canvas.t('label-replay')) };
  }),
  reportFacts.add((account) => {
    const debrief = debriefOf(account);
    const lines = debrief && present([unmasking(account, debrief), ...replayLines(account, debrief)]);
    return lines?.map((line, index) => `${index > 0 ? '  ' : ''}- ${line}`).join('\n');
  }),
];
