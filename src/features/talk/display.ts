import type { Canvas } from '../../discord/panel/canvas.js';
import { act, control } from '../../discord/panel/controls.js';
import { button, card, type Layout, type Part } from '../../discord/panel/layout.js';
import { footer, hint, isOnSite } from '../../discord/panel/parts.js';
import { describeNotice, homeScreen } from '../../discord/panel/slots.js';
import type { Handler } from '../../engine/index.js';
import { md } from '../../text/format.js';
import { moveMenu } from '../site/display.js';
import { describeThing } from '../things/display.js';
import { TRUSTS } from './content.js';
import { overheard, reply } from './rules.js';
import type { TalkView } from './view.js';

const replyControl = control('reply', (topic) => act(reply({ topic })));

const unspoken = (text: string | undefined): Part => text && md`💭 *${text}*`;
const trustIn = ({ t }: Canvas, level: number): string => t(`talk-${TRUSTS[level] ?? 'civil'}`);

export function thought({ view }: Canvas): Part {
  return unspoken(view.thought);
}

export function spoken({ view }: Canvas): string[] {
  return view.talk?.said.map((line) => md`> ${line}`) ?? [];
}

/** No portrait and no close button: moving walks away. */
function talkScreen(canvas: Canvas, talk: TalkView): Layout {
  return card(Number.parseInt(talk.colour.slice(1), 16), [
    unspoken(talk.aside),
    md`### ${talk.name}`,
    ...spoken(canvas),
    `-# ${trustIn(canvas, talk.trust)}`,
    hint(canvas, 'hint-talk'),
    ...talk.replies.map(({ topic, text }) => [button(canvas.id(replyControl, topic), text, { style: 'primary' })]),
    [moveMenu(canvas)],
    footer(canvas),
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
  describeNotice(overheard, ({ t }, heard) => t('talk-overheard', heard)),
];
