import { expect } from 'vitest';
import { controlIds, parseControlId } from '../../src/discord/panel/control-id.js';
import { controls } from '../../src/discord/panel/controls.js';
import { wishFor } from '../../src/discord/panel/intents.js';
import { ROLES } from '../../src/engine/pack.js';
import { items } from '../../src/features/bag/state.js';
import { CUSTODIES } from '../../src/features/case/content.js';
import { ORDERS } from '../../src/features/companions/rules.js';
import { COMPANIONS } from '../../src/features/crew/state.js';
import { TESTS } from '../../src/features/habits/content.js';
import { game } from '../../src/features/index.js';
import { EXITS } from '../../src/features/modes/lockdown/exits.js';
import { STANCES } from '../../src/features/site/state.js';
import { FORMS } from '../../src/features/tools/camera/rules.js';
import { PERSONALITIES, QUESTIONS } from '../../src/features/tools/spirit-box/content.js';
import { KNOBS } from '../../src/features/tools/spirit-box/tuning.js';
import { THERMALS } from '../../src/features/tools/thermal/rules.js';
import { type Message, shown } from '../support/stand-in.mjs';
import type { Wire } from '../support/wire.js';

const ITEMS = items.all(game).map(({ id }) => id);
const VERBS = 'examine search unlock force take talk show give read work'.split(' ');
const SCREENS =
  'room box journal notes stance bag comfort crew case story trace exits more look suspects kit drive'.split(' ');
const each = (values: readonly string[], suffix = '') => values.map((value) => value + suffix);

/** The details that each of a hunt's controls can carry, a menu's pick included. A new intent needs a line here. */
const DETAILS: Record<string, string[]> = {
  ...Object.fromEntries(
    'panel join leave begin observe photo thermal still snap say submit hush halt dare breath peek throw cursed'
      .split(' ')
      .map((name) => [name, ['']]),
  ),
  ...Object.fromEntries(
    'guide move look reply name vote run hide knock read first outcome drive'
      .split(' ')
      .map((name) => [name, ['some-id']]),
  ),
  ...Object.fromEntries(
    'close stay motion plain mute remove parting back page'.split(' ').map((name) => [name, ['0', '1']]),
  ),
  sure: [
    'leave:1',
    'remove:1',
    'accept:some-id',
    'refuse:some-id',
    'custody:return',
    'parting:0',
    'plan:vent-2',
    'drive:some-id',
    'cursed:use',
    'seance:call',
  ],
  meddle: [''],
  fun: ['0', '1'],
  contract: ['blackout', 'none'],
  ...{ 'take-side': [''], seance: [''], accuse: ['1', 'nobody'], steer: ['1'], tamper: ['flour'] },
  ...{ report: ['flour:no-prints'], 'report-on': ['flour'] },
  strike: ['out-some-id', 'in-some-id'],
  test: each(TESTS),
  kit: ['flour,bell'],
  event: ['3:0', '3:1'],
  'guide-list': ['0:ghost-onyx'],
  role: each(ROLES),
  open: SCREENS,
  stance: each(STANCES),
  verb: VERBS.map((verb) => `${verb}:${verb === 'work' ? '+door' : '+some-id'}`),
  item: each(ITEMS, ':0'),
  use: each(ITEMS),
  drop: each(ITEMS),
  give: each(ITEMS, ':1'),
  knob: each(KNOBS, ':40'),
  nudge: [...each(KNOBS, ':+'), ...each(KNOBS, ':-')],
  ask: each(QUESTIONS),
  force: each(QUESTIONS),
  topic: ['death', 'case.object.some-id'],
  personality: [...PERSONALITIES, 'unknown'],
  form: [...FORMS, 'unknown'],
  cold: [...THERMALS, 'unknown'],
  consent: ['some-id:0', 'some-id:1'],
  answer: ['some-id:other-id'],
  custody: each(CUSTODIES),
  companions: [COMPANIONS.join()],
  request: ORDERS.map((order) => `1-${order}`),
  work: each(EXITS, ':2'),
  plan: ['door-0-1', 'vent-2'],
  sit: [''],
  stand: [''],
  sweep: [''],
  job: ['door', 'candle'],
  tend: [''],
  post: ['1:0', '1:1'],
  speak: ['now', 'agreed'],
  lights: ['some-id'],
  bolt: ['some-id'],
  call: ['cover'],
  'call-about': ['ghost:some-id'],
  corruption: ['full', 'low', 'off'],
};

/** What a press of a hunt's control would do: the kind of action, or else the screen, or else the setting. */
export function meaningOf(customId: string) {
  const id = parseControlId(customId);
  const wish = id && wishFor(id.intent, id.details);
  return wish && (wish.action?.kind ?? wish.screen?.name ?? Object.keys(wish).join());
}

export function huntControls() {
  const intents = controls.all(game).flatMap(({ intent, form }) => (form ? [] : intent));
  expect(Object.keys(DETAILS).sort(), 'DETAILS in test/formats/controls.ts').toEqual(intents.sort());
  const idFor = controlIds('k3x9k3x9k3', { seat: 1, spent: 12 });
  const ids = Object.entries(DETAILS).flatMap(([intent, all]) =>
    all.map((details) => idFor(intent, ...(details ? [details] : []))),
  );
  expect(ids.filter((id) => meaningOf(id) === undefined)).toEqual([]);
  return Object.fromEntries(ids.map((id) => [id, meaningOf(id)]));
}

/** The buttons on a message, and its menus of text with their last option. */
export function controlsOn({ controls }: Message): { id: string; pick?: string }[] {
  return controls
    .filter((control) => control.customId && !control.disabled && (control.kind === 'button' || control.options.length))
    .map((control) => ({
      id: control.customId,
      pick: control.kind === 'menu' ? control.options.at(-1).value : undefined,
    }));
}

/** The controls of the commands outside a hunt, found by opening each of their screens. */
export async function officeControls(wire: Wire, huntId: string) {
  const found: ReturnType<typeof controlsOn> = [];
  const open = async (command: string, values = {}) => {
    await wire.pass(1000);
    const screen = await shown(wire.admin.run(wire.channel, command, values));
    found.push(...controlsOn(screen));
    return screen;
  };
  for (const command of ['/guide', '/privacy voice', '/stats me', '/stats leaderboard', '/puzzle', '/admin stats'])
    await open(command);
  for (const { label } of (await open('/config')).menu('Change a setting…').options)
    found.push(...controlsOn(await shown(wire.admin.pick(await open('/config'), 'Change a setting…', label))));
  for (const command of ['/admin hunt', '/admin delete']) await open(command, { hunt: huntId });
  for (const command of ['/privacy forget', '/admin delete']) await open(command);
  return [...new Map(found.map((control) => [control.id, control])).values()];
}
