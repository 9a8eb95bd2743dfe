import type { Canvas } from '../../discord/panel/canvas.js';
import { act, control, show, UnknownDetail, type Wish, type Wording } from '../../discord/panel/controls.js';
import { type Sheet, sheet, spare } from '../../discord/panel/fit.js';
import { type ButtonLook, button, COLOURS, type Control, menu } from '../../discord/panel/layout.js';
import { WEIGHT } from '../../discord/panel/news.js';
import { footer, isOnSite, opens } from '../../discord/panel/parts.js';
import { CLAIM, offers, screen } from '../../discord/panel/slots.js';
import { type Handler, Query } from '../../engine/index.js';
import { md, plain } from '../../text/format.js';
import { applyVerb, examined } from './rules.js';
import type { ThingView, Verb } from './state.js';

const NEEDS_THOUGHT: Verb[] = ['examine', 'force', 'give', 'show'];
const MOST_VERB_BUTTONS = 5;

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
  const fits = thing.verbs.some(({ verb, obstacle }) => verb === 'unlock' && !obstacle);
  const search = lock ? t(`thing-lock-${lock}`, { fits }) : t(searched ? 'thing-searched' : 'thing-unsearched');
  const closer = reading ? md`${t(`role-${view.role}.emoji`)} *${reading}*` : t('thing-nothing-more');
  const place = kind === 'place';
  return { emoji: place ? '🚪' : '📦', name, state: place ? `${t('thing-place')} · ${search}` : search, look, closer };
}

/** A button that applies a verb, and names the thing. */
export function verbButton(canvas: Canvas, thing: ThingView, verb: Verb): Control {
  const { t, id } = canvas;
  const name = describeThing.first(canvas, thing)?.name ?? '';
  return button(id(verbControl, verb, thing.id), t.plain('label-verb', { verb: t(`verb-${verb}`), name }));
}

/** What one would do with a thing first, unless that is loud, or is only to look. */
export function obviousVerb({ verbs }: ThingView): Verb | undefined {
  return verbs.find(({ verb, obstacle }) => !obstacle && !NEEDS_THOUGHT.includes(verb))?.verb;
}

function lookScreen(canvas: Canvas): Sheet {
  const { view, t, id } = canvas;
  const things = view.room.things.flatMap((thing) => {
    const seen = describeThing.first(canvas, thing);
    return seen ? { ...seen, thing, verb: obviousVerb(thing) } : [];
  });
  const options = things.map(({ thing, name, state, emoji }) => ({
    value: thing.id,
    label: name,
    description: state,
    emoji,
  }));
  const buttons = things.flatMap(({ thing, verb }) => (verb ? [verbButton(canvas, thing, verb)] : []));
  return sheet(COLOURS.dim, [
    t('look-title', { room: view.room.name }),
    ...things.flatMap(({ emoji, name, state, look }) => [
      spare(WEIGHT.clue, md`${emoji} **${name}** · ${state}`),
      spare(WEIGHT.scene, look && md`-# ${look}`),
    ]),
    things.length === 0 && t('look-nothing'),
    buttons.slice(0, MOST_VERB_BUTTONS),
    [things.length > 0 && menu(id(lookControl), t('label-look-closer'), options)],
    footer(canvas),
  ]);
}

function thingScreen(canvas: Canvas, chosen: string | undefined): Sheet | undefined {
  const { view, t, id } = canvas;
  const thing = view.room.things.find((candidate) => candidate.id === chosen);
  const seen = thing && describeThing.first(canvas, thing);
  if (!seen) return undefined;
  const first = thing.verbs.find(({ obstacle }) => !obstacle)?.verb;
  const verbs = thing.verbs.map(({ verb, obstacle }) => {
    const look: ButtonLook = { style: verb === first && 'primary', disabled: !!obstacle };
    return button(id(verbControl, verb, thing.id), t(`verb-${verb}`), look);
  });
  return sheet(COLOURS.dim, [
    md`### ${seen.emoji} ${seen.name}`,
    seen.look && plain(seen.look),
    examined.on(view)?.thing === thing.id && seen.closer,
    md`-# ${seen.state}`,
    verbs,
    footer(canvas),
  ]);
}

export const thingDisplay: Handler[] = [
  lookControl,
  verbControl,
  describeThing.add(describeFixture),
  offers.add((canvas) => {
    const { view, t } = canvas;
    const claim = view.room.things.some(({ kind }) => kind !== 'crewmate') && CLAIM.thing + 1;
    return isOnSite(view) && opens(canvas, 'look', t('label-look'), claim);
  }, 10),
  screen('look', 'on-site', lookScreen),
  screen('thing', 'on-site', thingScreen),
];
