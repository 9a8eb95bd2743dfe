import { askFirst } from '../../../discord/panel/asking.js';
import type { Account, BoardCanvas, Canvas } from '../../../discord/panel/canvas.js';
import { among, control, whole } from '../../../discord/panel/controls.js';
import { type Sheet, sheet, spare } from '../../../discord/panel/fit.js';
import { button, COLOURS, type Control, card, type Layout, menu, type Part } from '../../../discord/panel/layout.js';
import { WEIGHT } from '../../../discord/panel/news.js';
import { moreButton, pointer } from '../../../discord/panel/parts.js';
import { boardLayout, homeScreen } from '../../../discord/panel/slots.js';
import type { Handler, PhaseView, Seat } from '../../../engine/index.js';
import { md } from '../../../text/format.js';
import type { Text } from '../../../text/messages.js';
import { remarksSince } from '../../companions/display.js';
import { LONGEST_REMARK } from '../../companions/rules.js';
import { identityOf } from '../../crew/roster.js';
import { afterEnding } from '../../debrief/display.js';
import { type OwnEnding, ownEnding, ownFate, reportFacts } from '../../debrief/report.js';
import { CAPACITY, EXITS, type Plan } from './exits.js';
import { FAREWELL, sayLastWords, volunteer, voteForPlan } from './rules.js';
import { type Scenario, samePlan } from './scenarios.js';

const stayControl = control('stay', (staying) => ({ action: volunteer({ staying: staying === '1' }) }));
const planControl = control('plan', (choice) => {
  const [exit, ...seats] = choice.split('-');
  return { action: voteForPlan({ plan: { exit: among(EXITS, exit), seats: seats.map(whole) } }) };
});
const partingControl = control('parting', (index) => ({ t }) => {
  const offered = t.list('last-words');
  return { action: sayLastWords({ text: among(offered, offered[whole(index)]) }) };
});
const writeControl = control('write', (text) => ({ action: sayLastWords({ text, typed: true }) }), {
  message: 'escape-form',
  longest: LONGEST_REMARK,
});
const hushControl = control('hush', () => ({ action: sayLastWords({ text: '' }) }));

const maySpeak = ({ view, board: { phase } }: Canvas): boolean =>
  phase.status === 'escape' && phase.plan !== undefined && !phase.plan.seats.includes(view.seat) && !view.hasSpoken;

const askToSpeak = askFirst('parting', (canvas, index) => {
  const { t, id } = canvas;
  const words = t.list('last-words')[Number(index)];
  if (!maySpeak(canvas)) return undefined;
  return words
    ? { lines: [t('escape-say-question', { words })], confirm: id(partingControl, index), label: t('label-say-it') }
    : { lines: [t('escape-hush-question')], confirm: id(hushControl), label: t('label-say-nothing') };
});
/** Any other vote can be changed. */
const askToDecide = askFirst('plan', (canvas, choice) => {
  const { view, board, t, id } = canvas;
  const plan = board.lockdown?.scenarios.find((scenario) => choiceOf(scenario) === choice);
  if (!plan || board.phase.status !== 'escape' || board.phase.plan) return undefined;
  const lines = [t('escape-last-vote', { plan: planText(t, plan, view.seat), odds: oddsText(t, plan) })];
  return { lines, confirm: id(planControl, choice), label: t('label-confirm') };
});

function choiceOf({ exit, seats }: Plan): string {
  return [exit, ...seats].join('-');
}

/** On a panel, its own player is "You". */
function callSigns(t: Text, seats: Seat[], reader?: Seat): string[] {
  const others = seats.filter((seat) => seat !== reader).map((seat) => identityOf(seat).callSign);
  return others.length < seats.length ? [t('escape-you'), ...others] : others;
}

export function planText(t: Text, { seats, exit }: Plan, reader?: Seat): string {
  return t(`exit-${exit}.plan`, { names: t.allOf(callSigns(t, seats, reader)) });
}

export function oddsText(t: Text, { chance, moralDifficulty }: Scenario): string {
  return t('escape-odds', { chance, moral: moralDifficulty.toFixed(1) });
}

export function scenarioLines({ board, t, reader }: BoardCanvas): string[] {
  const lines = (board.lockdown?.scenarios ?? []).map(({ seats, exit, chance, moralDifficulty }) => {
    const who = callSigns(t, seats, reader).join(' + ');
    return `\`${String(chance).padStart(2)}%\` ${who} · ${t(`exit-${exit}.short`)} · ⚖️ ${moralDifficulty.toFixed(1)}`;
  });
  return [t('escape-scenarios'), ...lines];
}

function lastWordsLines({ board }: Account): string[] {
  return board.lockdown?.lastWords.map(({ callSign, text }) => md`> “${text}” — ${callSign}`) ?? [];
}

function stakesLine({ board, t }: Account): Part {
  const haul = board.lockdown?.stakes?.haul;
  return haul !== undefined && t('escape-stakes', { each: haul / CAPACITY.door, alone: haul });
}

function payout({ board, t }: Account): (string | false)[] {
  const paid = board.lockdown?.stakes?.paid ?? [];
  const shares = paid.map(({ seat, points }) => `${identityOf(seat).callSign} ${points}`);
  return [paid.length > 0 && t('escape-paid', { shares: shares.join(' · ') })];
}

/** What the board and every panel say once the sending has freed an exit. */
function escapeLines(
  canvas: BoardCanvas,
  { plan, closesAt, volunteers, voted }: PhaseView<'escape'>,
  table: Part,
): Part[] {
  const { board, t, reader } = canvas;
  const when = canvas.countdown(closesAt);
  if (plan) {
    const decision = t('escape-decided', { plan: planText(t, plan, reader), when });
    return [decision, ...remarksSince(canvas, closesAt - FAREWELL), ...lastWordsLines(canvas)];
  }
  return [
    t('escape-title', { when, roomForAll: board.crew.filter(({ taken }) => !taken).length <= CAPACITY.door }),
    board.lockdown?.stakes?.buckled && t('escape-buckled'),
    stakesLine(canvas),
    table,
    ...remarksSince(canvas, board.phaseSince),
    volunteers.length > 0 && t('escape-volunteers', { names: t.allOf(callSigns(t, volunteers, reader)) }),
    t('escape-voted', { voted: voted.length, crew: board.crew.length }),
  ];
}

function voteControls(canvas: Canvas, { volunteers, voted }: PhaseView<'escape'>): [Control, Control] {
  const { view, board, t, id } = canvas;
  const decides = board.crew.every(({ seat }) => seat === view.seat || voted.includes(seat));
  const staying = volunteers.includes(view.seat);
  const options = (board.lockdown?.scenarios ?? []).map((scenario) => ({
    value: choiceOf(scenario),
    label: planText(t, scenario, view.seat),
    description: oddsText(t, scenario),
    chosen: view.plan && samePlan(view.plan, scenario),
  }));
  const offer = button(id(stayControl, Number(!staying)), t(staying ? 'label-withdraw' : 'label-volunteer'), {
    style: !staying && 'danger',
  });
  return [
    menu(decides ? askToDecide.id(canvas) : id(planControl), t('label-secret-vote'), options),
    !view.spirit && offer,
  ];
}

function lastWordControls(canvas: Canvas): Control[] {
  const { t, id } = canvas;
  const options = t.list('last-words').map((label, index) => ({ value: String(index), label }));
  return [
    menu(askToSpeak.id(canvas), t('label-last-words'), options),
    button(id(writeControl), t('label-own-words')),
    button(askToSpeak.id(canvas, 'none'), t('label-say-nothing')),
  ];
}

/** Every plan is in the menu and on the board too, so the table can give way. */
function escapeScreen(canvas: Canvas): Sheet | undefined {
  const { view, board, t } = canvas;
  const { phase } = board;
  if (phase.status !== 'escape') return undefined;
  const alone = board.crew.filter(({ companion }) => !companion).length === 1;
  const undecided = view.plan ? 'hint-wait-for-votes' : alone ? 'hint-hear-them-out' : 'hint-argue';
  const table = scenarioLines(canvas).join('\n');
  const [choices, ...buttons] = phase.plan
    ? maySpeak(canvas)
      ? lastWordControls(canvas)
      : []
    : voteControls(canvas, phase);
  return sheet(COLOURS.orange, [
    ...escapeLines(canvas, phase, table).map((line) => (line === table ? spare(WEIGHT.scene, line) : line)),
    pointer(t(phase.plan ? (maySpeak(canvas) ? 'hint-last-word' : 'hint-wait-and-listen') : undecided)),
    [choices],
    [...buttons, moreButton(canvas)],
  ]);
}

function escapeBoard(canvas: BoardCanvas): Layout | false {
  const { board, t, id } = canvas;
  const panel = button(id('panel'), t('label-my-panel'), { style: 'primary' });
  return (
    board.phase.status === 'escape' &&
    card(COLOURS.orange, [...escapeLines(canvas, board.phase, scenarioLines(canvas).join('\n')), [panel]])
  );
}

function getawayEnding({ board, t }: Account): OwnEnding | undefined {
  const getaway = board.lockdown?.getaway;
  if (!getaway) return undefined;
  const how = getaway.out ? 'out' : 'in';
  const outcome = t(`escape-${how}.outcome`, { plan: planText(t, getaway), chance: getaway.chance });
  return { about: t(`escape-${how}`), outcome };
}

export const escapeDisplay: Handler[] = [
  ...[stayControl, planControl, partingControl, writeControl, hushControl, askToSpeak, askToDecide],
  homeScreen.add(escapeScreen),
  boardLayout.add(escapeBoard),
  ownEnding.add(getawayEnding),
  ownFate.add(({ board, t }) => t(board.lockdown?.getaway?.out ? 'escape-stayed' : 'escape-shut-in')),
  afterEnding.add(lastWordsLines),
  afterEnding.add(payout),
  reportFacts.add((account) => payout(account).flatMap((line) => (line ? `- ${line}` : []))[0]),
];
