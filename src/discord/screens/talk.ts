import type { TalkView } from '../../game/view/player.js';
import { md } from '../../text/format.js';
import { PANEL, TALK, THING } from '../../text/panel.js';
import { button, type Layout } from '../panel/layout.js';
import { type Canvas, footer, hint } from './parts.js';
import { moveMenu } from './room.js';

/** No portrait and no close button: moving walks away. */
export function talkScreen(canvas: Canvas, talk: TalkView): Layout {
  return {
    accent: Number.parseInt(talk.colour.slice(1), 16),
    parts: [
      talk.aside && PANEL.thought(talk.aside),
      md`### ${talk.name}`,
      ...talk.said.map(TALK.says),
      md`-# ${THING.trust[talk.trust] ?? ''}`,
      hint(canvas, TALK.hint),
      ...talk.replies.map(({ topic, text }) => [button(canvas.id('reply', topic), text, { style: 'primary' })]),
      [moveMenu(canvas)],
      footer(canvas),
    ],
  };
}
