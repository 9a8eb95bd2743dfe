import type { Canvas } from '../../discord/panel/canvas.js';
import { act, control, show, UnknownDetail, type Wish, type Wording } from '../../discord/panel/controls.js';
import { type ButtonLook, button, COLOURS, type Control, card, type Layout, menu } from '../../discord/panel/layout.js';
import { footer, hint } from '../../discord/panel/parts.js';
import { screen } from '../../discord/panel/slots.js';
import { type Handler, Query } from '../../engine/index.js';
import { md, plain } from '../../text/format.js';
import { applyVerb, examined } from './rules.js';
import type { ThingView } from './state.js';

export interface Description {
  emoji: string;
  name: string;
  state: string;
  look?: string;
  /** What examining it adds, as Markdown. */
  closer: string;
}

export const describeThing = new Query<Description, Canvas, [ThingView]>();
/** For a verb that leads to an action or a screen of its own. It is given the verb and the thing's id. */
export const verbWish = new Query<Wish, Wording, [string, string]>();

const lookControl = control('look', (id) => show('thing', id));
export const verbControl = control('verb', (verb, thing) => (wording) => {
  if (wording.t.nameOf('verb', verb) === verb || verb.includes('.')) throw new UnknownDetail();
  const direct = applyVerb({ thing, verb });
  return verbWish.first(wording, verb, thing) ?? (verb === 'examine' ? act(direct, 'thing', thing) : act(direct));
});

function describeFixture({ t, view }: Canvas, thing: ThingView): Description | undefined {
  if (thing.kind !== 'object' && thing.kind !== 'place') return undefined;
  const { kind, name, look, lock, searched, reading } = thing;
  const search = t(lock ? `thing-lock-${lock}` : searched ? 'thing-searched' : 'thing-unsearched');
  const closer = reading ? md`${t(`role-${view.role}.emoji`)} *${reading}*` : t('thing-nothing-more');
  const place = kind === 'place';
  return { emoji: place ? '🚪' : '📦', name, state: place ? `${t('thing-place')} · ${search}` : search, look, closer };
}

export function lookMenu(canvas: Canvas): Control {
  const options = canvas.view.room.things.flatMap((thing) => {
    const seen = describeThing.first(canvas, thing);
    return seen ? { value: thing.id, label: seen.name, description: seen.state, emoji: seen.emoji } : [];
  });
  return menu(canvas.id(lookControl), canvas.t(options.length > 0 ? 'label-look' : 'label-nothing-here'), options);
}

function thingScreen(canvas: Canvas, chosen: string | undefined): Layout | undefined {
  const { view, t, id } = canvas;
  const thing = view.room.things.find((candidate) => candidate.id === chosen);
  const seen = thing && describeThing.first(canvas, thing);
  if (!seen) return undefined;
  const first = thing.verbs.find(({ obstacle }) => !obstacle)?.verb;
  const verbs = thing.verbs.map(({ verb, obstacle }) => {
    const look: ButtonLook = { style: verb === first && 'primary', disabled: !!obstacle };
    return button(id(verbControl, verb, thing.id), t(`verb-${verb}`), look);
  });
  return card(COLOURS.dim, [
    md`### ${seen.emoji} ${seen.name}`,
    seen.look && plain(seen.look),
    examined.on(view)?.thing === thing.id && seen.closer,
    md`-# ${seen.state}`,
    hint(canvas, 'hint-thing'),
    verbs,
    footer(canvas, { back: 'room' }),
  ]);
}

export const thingDisplay: Handler[] = [
  lookControl,
  verbControl,
  describeThing.add(describeFixture),
  screen('thing', 'on-site', thingScreen),
];
