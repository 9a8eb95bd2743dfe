// Everyone has the same buttons in the same places, so a glance at someone's room shows nothing.
import type { Canvas } from '../../../discord/panel/canvas.js';
import { act, control, whole } from '../../../discord/panel/controls.js';
import { type Sheet, sheet, spare } from '../../../discord/panel/fit.js';
import { button, COLOURS, type Control, menu } from '../../../discord/panel/layout.js';
import { WEIGHT } from '../../../discord/panel/news.js';
import { footer } from '../../../discord/panel/parts.js';
import { type Ghost, suspectsIn } from '../../../engine/index.js';
import { md, raw } from '../../../text/format.js';
import { ghostName } from '../../ballot/state.js';
import { traitsOf } from '../../guide/display.js';
import { habitsInWords } from '../../veil/screens.js';
import { twinsIn } from '../../veil/view.js';
import { callSignOf, findingName, sourceName } from './claim-screens.js';
import { steer, tamper } from './powers.js';
import { takeSide } from './rules.js';
import type { Secret, SideView } from './view.js';

export const sideControl = control('take-side', () => act(takeSide()));
export const tamperControl = control('tamper', (source) => act(tamper({ source }), 'side'));
export const steerControl = control('steer', (seat) => act(steer({ seat: whole(seat) }), 'side'));

function ghostAndTwin({ view }: Canvas, secret: Secret): { ghost?: Ghost; twin?: Ghost } {
  const isGhost = ({ id }: Ghost): boolean => id === secret.ghost;
  const group = twinsIn(view).find((twins) => twins.some(isGhost));
  return { ghost: suspectsIn(view).find(isGhost), twin: group?.find((other) => !isGhost(other)) };
}

function briefing(canvas: Canvas, { secret, late }: SideView): string[] {
  const { t, view } = canvas;
  if (!secret) return [t('side-loyal', { callSign: view.callSign }), t(late ? 'side-loyal.late' : 'side-loyal.task')];
  const { ghost, twin } = ghostAndTwin(canvas, secret);
  const names = { ghost: ghost?.name ?? '', twin: twin?.name ?? '' };
  return [
    t('side-possessed', { callSign: view.callSign, ...names }),
    t(twin ? 'side-possessed.task' : 'side-possessed.no-twin', names),
  ];
}

/** The first thing that each member sees. Both sides' take as long to read, and one press to put away. */
export function sideCard(canvas: Canvas, side: SideView): Sheet {
  const { t, id } = canvas;
  return sheet(COLOURS.spirit, [
    ...briefing(canvas, side),
    t('side-private'),
    [button(id(sideControl), t('label-take-side'), { style: 'primary' })],
  ]);
}

function tamperMenu(canvas: Canvas, { fakes }: Secret): Control {
  const { view, board, t, id } = canvas;
  const options = fakes.map(({ source: value, finding, decoy }) => {
    const { emoji, source: label } = sourceName(t, value);
    const fake = { finding: findingName(t, value, finding), decoy: ghostName(view.guide, decoy) };
    return { value, label, emoji, description: t.plain('power-tamper.option', fake) };
  });
  return (
    board.phase.status === 'investigation' &&
    view.wordsToDrawOut === 0 &&
    menu(id(tamperControl), t('label-tamper'), options)
  );
}

function steerMenu({ board, t, id }: Canvas): Control {
  const options = board.crew.flatMap(({ seat, callSign, taken }) =>
    taken ? [] : { value: String(seat), label: callSign },
  );
  return menu(id(steerControl), t('label-steer'), options);
}

function possessedParts(canvas: Canvas, secret: Secret): Sheet['parts'] {
  const { view, board, t } = canvas;
  const { ghost, twin } = ghostAndTwin(canvas, secret);
  const { tampered, steeredAt, near } = secret;
  const able = !view.silenced && board.threat === 'calm' && board.phase.status !== 'seance';
  const sketch = (one: Ghost): string =>
    md`**${one.name}** ${raw(habitsInWords(canvas, one) || traitsOf(canvas, one).join(' · '))}`;
  return [
    t('side-possessed', { callSign: view.callSign, ghost: ghost?.name ?? '' }),
    ghost && sketch(ghost),
    twin && spare(WEIGHT.result, sketch(twin)),
    tampered
      ? t('power-tamper.done', sourceName(t, tampered))
      : spare(
          WEIGHT.clue + 1,
          able &&
            t(view.spirit ? 'power-tamper.taken' : view.wordsToDrawOut > 0 ? 'power-tamper.too-soon' : 'power-tamper'),
        ),
    steeredAt === undefined
      ? spare(WEIGHT.clue, able && t('power-steer'))
      : t('power-steer.done', { who: callSignOf(steeredAt) }),
    able && (!tampered || steeredAt === undefined) && t('power-trace', { names: t.oneOf(near.map(callSignOf)) }),
    [able && tamperMenu(canvas, secret)],
    [able && steeredAt === undefined && steerMenu(canvas)],
  ];
}

export function sideScreen(canvas: Canvas): Sheet | undefined {
  const { side } = canvas.view;
  if (!side || canvas.board.phase.status === 'ended') return undefined;
  return sheet(COLOURS.spirit, [
    ...(side.secret ? possessedParts(canvas, side.secret) : [...briefing(canvas, side), canvas.t('side-loyal.beware')]),
    footer(canvas),
  ]);
}
