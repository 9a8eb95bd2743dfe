import type { PlayerView } from '../../game/view/player.js';
import type { ThingView } from '../../game/view/room.js';
import { CASE } from '../../text/case.js';
import { md, plain } from '../../text/format.js';
import { EXIT_NAMES, LOCKDOWN } from '../../text/lockdown.js';
import { ITEM_NAMES, ROLE_NAMES, VERB_NAMES } from '../../text/names.js';
import { aboutItem, itemName } from '../../text/notices.js';
import { THING } from '../../text/panel.js';
import { button, COLOURS, type Layout, type MenuOption } from '../panel/layout.js';
import { type Canvas, footerWithBack, hint } from './parts.js';

interface Description {
  name: string;
  state: string;
  look?: string;
  /** What examining it adds. */
  closer: string;
}

function describe(view: PlayerView, thing: ThingView): Description {
  switch (thing.kind) {
    case 'item':
      return { name: itemName(view, thing.item), state: THING.lying, closer: plain(aboutItem(view, thing.item)) };
    case 'artifact':
      return { name: thing.name, state: CASE.lyingHere, closer: CASE.examined(view.case?.subject ?? '') };
    case 'exit': {
      const ready = view.board.lockdown?.exits.some((way) => way.exit === thing.exit && way.ready) ?? false;
      return { name: EXIT_NAMES[thing.exit], state: LOCKDOWN.state(ready), closer: LOCKDOWN.examined[thing.exit] };
    }
    case 'witness': {
      const { state, trust } = thing.acquaintance;
      return { name: thing.name, state: THING.witness[state], look: thing.look, closer: `${THING.trust[trust]}.` };
    }
    case 'crewmate': {
      const { name } = ROLE_NAMES[thing.role];
      const items = thing.bag.map((item) => ITEM_NAMES[item].name);
      return { name: thing.name, state: name, closer: THING.carrying(name, items) };
    }
    default: {
      const search = thing.lock ? THING.locks[thing.lock] : thing.searched ? THING.searched : THING.unsearched;
      const state = thing.kind === 'place' ? `${THING.place} · ${search}` : search;
      const closer = thing.reading ? md`${ROLE_NAMES[view.role].emoji} *${thing.reading}*` : THING.nothingMore;
      return { name: thing.name, state, look: thing.look, closer };
    }
  }
}

export function thingOption(view: PlayerView, thing: ThingView): MenuOption {
  const { name, state } = describe(view, thing);
  return { value: thing.id, label: name, description: state, emoji: THING.marks[thing.kind] };
}

export function thingScreen(canvas: Canvas, thing: ThingView): Layout {
  const { view, id } = canvas;
  const { name, state, look, closer } = describe(view, thing);
  const examined = view.notice?.kind === 'examined' && view.notice.thing === thing.id;
  const first = thing.verbs.find(({ obstacle }) => !obstacle)?.verb;
  return {
    accent: COLOURS.dim,
    parts: [
      md`### ${THING.marks[thing.kind]} ${name}`,
      look && plain(look),
      examined && closer,
      md`-# ${state}`,
      hint(canvas, THING.hint),
      thing.verbs.map(({ verb, obstacle }) =>
        button(id('verb', verb, thing.id), VERB_NAMES[verb], {
          style: verb === first && 'primary',
          disabled: !!obstacle,
        }),
      ),
      footerWithBack(canvas),
    ],
  };
}
