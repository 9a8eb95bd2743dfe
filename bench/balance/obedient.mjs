import { parseControlId } from '../../dist/src/discord/panel/control-id.js';
import { wishFor } from '../../dist/src/discord/panel/intents.js';
import { vote } from '../../dist/src/features/ballot/rules.js';
import { mark } from '../../dist/src/features/journal/rules.js';
import { sendGhost } from '../../dist/src/features/sending/tactics.js';
import { survive } from '../../dist/src/features/stalk/tactics.js';
import { suspects } from '../../dist/src/players/deduction.js';
import { looked, questionStep, towardsGhost } from '../../dist/src/players/hooks.js';
import { contextOf } from '../../dist/src/players/investigator.js';
import { readPanel } from './panel.mjs';

function actionOf(control) {
  const id = control && parseControlId(control.custom_id);
  return id && wishFor(id.intent, id.details)?.action;
}

/** It reads the words as well as anyone can. */
function markOrName(context) {
  const { marks, possible } = context.board.journal;
  const { personality } = suspects(context)[0].ghost;
  return marks.personality === personality ? vote({ ghost: possible[0] }) : mark({ marks: { personality } });
}

/** Where the line names a goal or a screen, it does the plain thing, as well as `careful` would. */
const PLAIN_THINGS = [
  [/Spirit Box|make it speak/, (context) => questionStep.first(context)],
  [/Track it|Move on|Tap a room/, (context) => towardsGhost.first(context)],
  [/Journal|name it/, markOrName],
];

/** Only does what the 👉 line of its real panel says. Told only to live, it does what Novice's line taught it. */
export class Obedient {
  constructor(hunt, pack) {
    Object.assign(this, { hunt, pack });
  }

  async decide(view) {
    const context = contextOf(view, this);
    looked.fire(context);
    if (view.journey || view.spirit) return undefined;
    const { lines, controls } = readPanel(this.hunt(), view.seat, this.pack);
    const hint = lines.find((line) => line.startsWith('👉'))?.replaceAll('\\', '') ?? '';
    const named = actionOf(controls.findLast(({ label }) => hint.includes(`**${label}**`)));
    if (named) return named;
    if (view.peril) return view.board.settings.hints ? undefined : survive(view, view.peril);
    if (view.board.threat !== 'calm') return undefined;
    if (view.sending) return sendGhost(view);
    const [, plainThing = (seen) => questionStep.first(seen)] = PLAIN_THINGS.find(([said]) => said.test(hint)) ?? [];
    return plainThing(context);
  }
}
