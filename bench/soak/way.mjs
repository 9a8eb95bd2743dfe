// Which control on a panel leads to an action. It tries the screens out on a copy of the hunt, so it knows no layout.
import { textOnly } from '../../dist/src/discord/delivery/outgoing.js';
import { formFor } from '../../dist/src/discord/panel/intents.js';
import { panelScreen } from '../../dist/src/discord/panel/panel.js';
import { applyPress } from '../../dist/src/hunts/press.js';
import { Snapshot } from '../../dist/src/hunts/snapshot.js';
import { controlsOf } from '../../dist/src/practice/checks/components.js';
import { offersOn, wishOf } from '../rig/controls.mjs';
import { pack } from './window.mjs';

const MOST_SCREENS = 40;
/** By kind of action, the controls that have led to it before, which are tried first. */
const leads = new Map();

const pairsOf = (values) => values.flatMap((one, index) => values.slice(index + 1).map((other) => `${one},${other}`));

/** An offer with each thing that can be picked or typed. Where a menu takes two, a comma joins them. */
export function inputsOf(offer, live) {
  if (formFor(offer.intent)) {
    const { topics } = new Snapshot(live, pack, 0);
    const lines = ['Go on', ...topics.flatMap(({ examples }) => examples.slice(0, 1))];
    return lines.map((value) => ({ ...offer, value, topics, typed: true }));
  }
  const { options, min_values: least } = offer.control.component ?? offer.control;
  const values = options?.map(({ value }) => value) ?? [undefined];
  return (least === 2 ? pairsOf(values) : values).map((value) => ({ ...offer, value, several: least === 2 }));
}

const canonical = (action) =>
  JSON.stringify(
    Object.entries(action ?? {})
      .filter(([, value]) => value || value === 0)
      .map(([name, value]) => [name, Array.isArray(value) ? value.toSorted() : value])
      .sort(),
  );

export function panelOf(live, memberId) {
  const { components } = textOnly(panelScreen(new Snapshot(live, pack, 0), memberId)).body;
  return { controls: controlsOf(components).map((control) => ({ ...control, customId: control.custom_id ?? '' })) };
}

/** An offer on the panel, or nothing if no screen nearby has the action. */
export function wayTo(action, panel, live, memberId) {
  const seat = live.seats.findIndex((seated) => seated.memberId === memberId);
  const known = leads.get(action.kind) ?? leads.set(action.kind, new Set()).get(action.kind);
  const wanted = canonical(action);
  const tried = new Set();
  const waiting = [];
  for (let [message, at, path] = [panel, live, []]; tried.size < MOST_SCREENS; ) {
    for (const offer of offersOn(message).flatMap((one) => inputsOf(one, live))) {
      // Understanding a question is dear, and only one kind of action comes of it.
      if (offer.typed && action.kind !== 'ask-about') continue;
      const wish = wishOf(offer);
      if (wish?.action && canonical(wish.action) === wanted) {
        for (const { name } of path) known.add(name);
        return path[0] ?? offer;
      }
      if (wish?.screen && !wish.action) waiting.push({ from: at, screen: wish.screen, path: [...path, offer] });
    }
    const cost = ({ path, screen }) =>
      path.length + (Object.values(action).includes(screen.id ?? {}) ? 0 : known.has(path.at(-1).name) ? 4 : 8);
    waiting.sort((one, other) => cost(one) - cost(other));
    for (message = undefined; !message; ) {
      const next = waiting.shift();
      if (!next) return undefined;
      [at, path] = [applyPress(next.from, { memberId, screen: next.screen }, pack).live, next.path];
      const screen = JSON.stringify(at.seats[seat].screen);
      if (!tried.has(screen)) message = panelOf(at, memberId);
      tried.add(screen);
    }
  }
  return undefined;
}
