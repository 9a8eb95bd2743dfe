import type { Canvas } from '../../discord/panel/canvas.js';
import { act, control } from '../../discord/panel/controls.js';
import { type Sheet, spare } from '../../discord/panel/fit.js';
import { button, type Control } from '../../discord/panel/layout.js';
import { describeNotice, type News, news, roomNews, WEIGHT } from '../../discord/panel/news.js';
import { hint } from '../../discord/panel/parts.js';
import { type Handler, hasNotice } from '../../engine/index.js';
import { md, raw } from '../../text/format.js';
import { namingWarnings } from '../ballot/display.js';
import { guidePages } from '../guide/display.js';
import { journalLines } from '../journal/display.js';
import { logWordings } from '../journal/findings.js';
import { stalkSenses } from '../stalk/display.js';
import type { PerilView } from '../stalk/view.js';
import { emfOf } from '../tools/emf/rules.js';
import { holdBreath, peek, throwSomething } from './rules.js';
import { givenAway } from './search.js';
import type { HidingView } from './view.js';

const breathControl = control('breath', () => act(holdBreath()));
const peekControl = control('peek', () => act(peek()));
const throwControl = control('throw', () => act(throwSomething()));

/** How much further down a list each of the host's hunts begins. */
const LINES_A_HUNT = 5;
const oneOf = (lines: string[], index: number): string => lines[index % lines.length] ?? '';

function glimpse({ view, board, t }: Canvas): string | undefined {
  const glimpsed = board.glimpsed ?? view.glimpsed;
  return glimpsed && t('hiding-glimpse', { seen: t.nameOf('tell', `${glimpsed}.seen`) });
}

function whileItComes({ view, board, t }: Canvas, hiding: HidingView): string {
  const steps = hiding.steps + (board.bookmark ?? 0) * LINES_A_HUNT;
  const level = emfOf(view);
  if (level === 5) return t('hiding-leaving');
  return md`*${oneOf(t.list(level >= 4 ? 'senses-near' : level === 3 ? 'senses-coming' : 'senses-far'), steps)}*`;
}

function fromTheVan({ view: { room, hiding }, board, t }: Canvas): News | false {
  const text = hiding && md`*${oneOf(t.list('senses-van'), hiding.steps)}*`;
  return room.van && board.threat === 'stalk' && { text, weight: WEIGHT.clue };
}

function lines(canvas: Canvas, hiding: HidingView, peril: PerilView): Sheet['parts'] {
  const { board, t } = canvas;
  const { search } = hiding;
  if (peril.escape) return [];
  if (!search)
    return [peril.stalkAt === undefined ? whileItComes(canvas, hiding) : spare(WEIGHT.clue, t('hiding-before'))];
  const sensed = md`**${oneOf(t.list(`senses-${search.manner}`), search.line)}**`;
  if (search.thrown || search.holding)
    return [sensed, spare(WEIGHT.clue, t(search.thrown ? 'hiding-thrown' : 'hiding-holding'))];
  const friends = board.crew.flatMap(({ room, taken, callSign }) =>
    room === search.beyond && !taken && !board.divided ? callSign : [],
  );
  const lands =
    search.beyond && t('hiding-lands', { room: search.beyond, count: friends.length, friends: t.allOf(friends) });
  return [sensed, spare(friends.length > 0 ? WEIGHT.vital : WEIGHT.clue, hiding.throws > 0 && lands)];
}

/** They keep their places while the player has cover, and wake when it is in the room. */
function buttons({ view, t, id }: Canvas, { breaths, throws, search }: HidingView): Control[] {
  const open = search !== undefined && !search.thrown && !search.holding;
  return [
    button(id(breathControl), t('label-hold-breath', { left: breaths }), { disabled: !open || breaths === 0 }),
    button(id(peekControl), t('label-peek'), {
      disabled: !search || search.peeked || view.wordsToDrawOut > 0 || !view.mayRead,
    }),
    button(id(throwControl), t('label-throw', { left: throws }), { disabled: !open || throws === 0 || !search.beyond }),
  ];
}

function advice(canvas: Canvas, { breaths, throws, search }: HidingView): string | undefined {
  if (!search || !canvas.board.settings.hints || (canvas.view.sending && !canvas.view.sending.obstacle))
    return undefined;
  const open = !search.thrown && !search.holding;
  if (open && search.manner === 'listening' && breaths > 0) return hint(canvas, 'hint-hold-breath', { left: breaths });
  if (!open || search.manner !== 'rummaging') return hint(canvas, 'hint-stay');
  return throws > 0 && search.beyond ? hint(canvas, 'hint-throw', { left: throws }) : hint(canvas, 'hint-bolt');
}

export const hidingDisplay: Handler[] = [
  ...[breathControl, peekControl, throwControl],
  stalkSenses.add((canvas, peril) => {
    const { hiding } = canvas.view;
    const heading = hiding?.search && canvas.t('hiding-searching', { when: canvas.countdown(hiding.search.until) });
    return (
      hiding && {
        heading,
        lines: lines(canvas, hiding, peril),
        buttons: buttons(canvas, hiding),
        hint: advice(canvas, hiding),
      }
    );
  }),
  news.add(
    (canvas) =>
      (hasNotice(canvas.view, 'peeked') || hasNotice(canvas.view, 'peeked-alone')) && {
        text: glimpse(canvas),
        weight: WEIGHT.vital,
      },
  ),
  roomNews.add(fromTheVan),
  describeNotice(givenAway, ({ t }, why) => t('hiding-given-away', why)),
  journalLines.add((canvas) => [canvas.board.glimpsed && glimpse(canvas)]),
  namingWarnings.add(
    (canvas, { tell }) =>
      canvas.board.glimpsed && md`${raw(glimpse(canvas) ?? '')}\n-# ${canvas.t.nameOf('tell', tell)}`,
  ),
  logWordings.add({
    tool: 'peek',
    variables: (t, { finding = '' }) => ({ seen: t.nameOf('tell', `${finding}.seen`) }),
  }),
  guidePages.add({ topic: 'hiding' }, 42),
];
