import type { Canvas } from '../../discord/panel/canvas.js';
import { act, control } from '../../discord/panel/controls.js';
import { type Sheet, sheet, spare } from '../../discord/panel/fit.js';
import { button } from '../../discord/panel/layout.js';
import { describeNotice, news, newsLines, roomNews, WEIGHT } from '../../discord/panel/news.js';
import { hint, isOnSite, moreButton } from '../../discord/panel/parts.js';
import { CLAIM, homeScreen, offers } from '../../discord/panel/slots.js';
import type { Handler, HuntTime } from '../../engine/index.js';
import { md } from '../../text/format.js';
import { moveMenu } from '../site/display.js';
import { describeThing, verbButton } from '../things/display.js';
import { TRUSTS } from './content.js';
import { overheardNotice, reply } from './rules.js';
import type { TalkView } from './view.js';

const replyControl = control('reply', (topic) => act(reply({ topic })));

const unspoken = (text: string | undefined): string | undefined => text && md`💭 *${text}*`;
const trustIn = ({ t }: Canvas, level: number): string => t(`talk-${TRUSTS[level] ?? 'civil'}`);

export function spoken({ view: { talk } }: Canvas, since: HuntTime = 0): string[] {
  return talk && talk.at >= since ? talk.said.map((line) => md`> ${line}`) : [];
}

/** No portrait and no close button: moving walks away. */
function talkScreen(canvas: Canvas, talk: TalkView): Sheet {
  return sheet(Number.parseInt(talk.colour.slice(1), 16), [
    spare(WEIGHT.scene, unspoken(talk.aside)),
    md`**${talk.name}** · ${trustIn(canvas, talk.trust)}`,
    ...spoken(canvas),
    ...newsLines(canvas),
    spare(WEIGHT.clue, hint(canvas, 'hint-talk')),
    ...talk.replies.map(({ topic, text }) => [button(canvas.id(replyControl, topic), text, { style: 'primary' })]),
    [moveMenu(canvas)],
    [moreButton(canvas)],
  ]);
}

export const talkDisplay: Handler[] = [
  replyControl,
  homeScreen.add((canvas) => {
    const { talk } = canvas.view;
    return talk && talk.replies.length > 0 && isOnSite(canvas.view) && talkScreen(canvas, talk);
  }),
  describeThing.add((canvas, thing) => {
    if (thing.kind !== 'witness') return undefined;
    const { name, look, acquaintance } = thing;
    const state = canvas.t(`witness-${acquaintance.state}`);
    return { emoji: '👤', name, state, look, closer: `${trustIn(canvas, acquaintance.trust)}.` };
  }),
  offers.add((canvas) =>
    canvas.view.room.things.flatMap((thing) => {
      if (thing.kind !== 'witness' || thing.acquaintance.state !== 'unmet') return [];
      return { name: 'talk', button: verbButton(canvas, thing, 'talk'), claim: CLAIM.thing, roomOnly: true };
    }),
  ),
  // The monologue is written for someone indoors.
  news.add(({ view, board }) => {
    const inField = !board.crew.some(({ seat, staysBehind }) => seat === view.seat && staysBehind);
    return inField && { text: unspoken(view.thought), at: view.thoughtAt, weight: WEIGHT.colour };
  }),
  roomNews.add(
    ({ view: { overheard }, t }) =>
      overheard && { ...overheard, text: t('talk-overheard', overheard), weight: WEIGHT.clue + 1 },
  ),
  describeNotice(overheardNotice, ({ t }, heard) => t('talk-overheard', heard)),
];
