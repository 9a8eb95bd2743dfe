import { QUESTIONS } from '../../game/pack.js';
import { KNOBS, type Knob, type Notice, type Signal } from '../../game/terms.js';
import { BARS_TO_LOCK, COARSE_STEP, METER_BARS } from '../../game/tools/tuning.js';
import type { BoxView, PlayerView } from '../../game/view/player.js';
import type { BoxDisplay } from '../../pictures/picture.js';
import { LABELS } from '../../text/controls.js';
import { dial, meter, oneOf } from '../../text/format.js';
import { personalitiesSaying } from '../../text/guide.js';
import { PERSONALITY_NAMES, QUESTION_NAMES } from '../../text/names.js';
import { ARROWS, BOX, PANEL } from '../../text/panel.js';
import { button, COLOURS, type Control, type Layout, menu, type Part } from '../panel/layout.js';
import { nextOnBox } from './next-step.js';
import { alerts, type Canvas, footerWithBack, hint, notice, picture, radio, sign, thought } from './parts.js';

const BAND_COLOURS = { FAR: COLOURS.red, CLOSE: COLOURS.yellow, NEAR: COLOURS.orange };
/** What happens to a player, as against what they did before they opened the box. */
const NEWS: Notice['kind'][] = ['slipped', 'stalk-over', 'false-alarm', 'spared', 'received', 'overheard'];
const COARSE_VALUES = Array.from({ length: 100 / COARSE_STEP + 1 }, (_, step) => step * COARSE_STEP);

function lookOf(signal: Signal): { status: string; accent: number; display: BoxDisplay } {
  switch (signal.status) {
    case 'locked':
      return {
        status: BOX.bands.LOCKED,
        accent: COLOURS.phosphor,
        display: { status: 'locked', answer: signal.answer },
      };
    case 'searching':
      return { status: BOX.bands[signal.band], accent: BAND_COLOURS[signal.band], display: signal };
    default:
      return { status: signal.status === 'lost' ? BOX.lost : BOX.outOfRange, accent: COLOURS.dim, display: signal };
  }
}

function meterLine({ knobs, strength, lastTurn }: BoxView, knob: Knob): string {
  const mark = strength[knob] >= BARS_TO_LOCK ? ' ✓' : lastTurn?.knob === knob ? ARROWS[lastTurn.trend] : '';
  return `\`${knob.toUpperCase()} ${dial(knobs[knob])}\` ${meter(strength[knob], METER_BARS)}${mark}`;
}

function answerLines({ box, guide, board }: PlayerView): Part[] {
  if (box.signal.status !== 'locked')
    return [box.signal.status === 'lost' && box.lastWord && BOX.lastWord(box.lastWord)];
  const { answer } = box.signal;
  if (!answer) return [];
  if (answer === 'silence') return [BOX.silence, box.silenceIsEvidence && BOX.silenceIsEvidence];
  const pointsTo = personalitiesSaying(guide, answer.word).map((personality) => PERSONALITY_NAMES[personality]);
  return [
    BOX.word(answer.word),
    board.settings.hints && (pointsTo.length > 0 ? BOX.telling(oneOf(pointsTo)) : BOX.commonWord),
  ];
}

function questionRows({ view: { box }, id }: Canvas): Control[][] {
  if (box.signal.status !== 'locked') return [];
  const disabled = box.signal.readyAt !== undefined;
  const [friendly, here, why] = QUESTIONS.map((question) =>
    button(id('ask', question), QUESTION_NAMES[question], { style: 'success', disabled }),
  );
  const force =
    box.answerRate !== undefined && button(id('force', 'here'), LABELS.forceResponse, { style: 'danger', disabled });
  return [
    [friendly, here],
    [why, force],
  ];
}

function knobMenu({ id }: Canvas, knob: Knob): Control[] {
  const options = COARSE_VALUES.map((value) => ({ value: String(value), label: dial(value) }));
  return [menu(id('knob', knob), LABELS.knob[knob], options)];
}

export function spiritBoxScreen(canvas: Canvas): Layout {
  const { view, id, snapshot } = canvas;
  const { box, emf, board } = view;
  const { status, accent, display } = lookOf(box.signal);
  return {
    accent,
    parts: [
      BOX.title(status),
      ...KNOBS.map((knob) => meterLine(box, knob)),
      picture(canvas, { kind: 'spirit-box', display }),
      ...answerLines(view),
      `${PANEL.emf(emf.level, 'level')} · ${BOX.tally(board.journal.answered, board.journal.asked)}`,
      box.answerRate !== undefined && BOX.answerRate(box.answerRate),
      view.notice && NEWS.includes(view.notice.kind) && notice(canvas),
      radio(canvas),
      thought(canvas),
      view.mood !== 'calm' && sign(canvas),
      ...alerts(view, snapshot),
      hint(canvas, nextOnBox(view)),
      ...questionRows(canvas),
      ...KNOBS.map((knob) => knobMenu(canvas, knob)),
      KNOBS.flatMap((knob) =>
        (['-', '+'] as const).map((way, index) => button(id('nudge', knob, way), LABELS.nudge[knob][index] ?? way)),
      ),
      footerWithBack(canvas),
    ],
  };
}
