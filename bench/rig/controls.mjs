// Playing from the screen alone: what a message offers, and a seeded choice among it.
import { createHash } from 'node:crypto';
import { parseControlId } from '../../dist/src/discord/panel/control-id.js';
import { wishFor } from '../../dist/src/discord/panel/intents.js';
import { SOURCES } from '../../dist/src/text/generated/messages.js';
import { ENGLISH, textFor } from '../../dist/src/text/messages.js';

const REASON_IDS = [...SOURCES[ENGLISH].matchAll(/^(refusal-[\w-]+|trouble-foreign-panel|speak-off) =/gm)];
/** Known by their words, since a screen may end with a warning of its own. */
const REASONS = new Set(REASON_IDS.map(([, id]) => `⚠️ ${textFor()(id)}`));

export function seededDice(seed) {
  let rolls = 0;
  const roll = () => createHash('md5').update(`${seed}:${rolls++}`).digest().readUInt32BE() / 2 ** 32;
  const between = (least, most) => least + Math.floor(roll() * (most - least + 1));
  return { roll, between, pick: (choices) => choices[between(0, choices.length - 1)] };
}

/** The enabled controls, each with what its id says. */
export function offersOn(message) {
  return message.controls.flatMap((control) => {
    const id = !control.disabled && parseControlId(control.customId);
    return id ? [{ ...id, control, name: id.intent === 'open' ? `open:${id.details[0]}` : id.intent }] : [];
  });
}

export const offerOn = (message, name) => offersOn(message).find((offer) => offer.name === name);

/** The seat that a panel belongs to and its count of spending actions. Nothing for any other message. */
export const ownerOf = (message) => offersOn(message).find(({ seat }) => seat !== undefined);

/** A reason is the last line above the controls. */
export function sendsRefusal({ components, data = { components } }) {
  const last = data.components?.[0]?.components?.findLast(({ content }) => content)?.content ?? '';
  return REASONS.has(last.split('\n').at(-1));
}
export const showsRefusal = (message) => sendsRefusal(message.state);

/** A control, by the weight of its name, with an option if it is a menu. Nothing if none has any weight. */
export function chooseOffer(message, weights, dice) {
  const offers = offersOn(message);
  const names = [...new Set(offers.map(({ name }) => name))].filter((name) => weights[name] > 0);
  let left = dice.roll() * names.reduce((sum, name) => sum + weights[name], 0);
  for (const name of names) {
    left -= weights[name];
    if (left > 0) continue;
    const offer = dice.pick(offers.filter((each) => each.name === name));
    return { ...offer, value: offer.control.kind === 'menu' ? dice.pick(offer.control.options).value : undefined };
  }
  return undefined;
}

export const wishOf = ({ intent, details, value, topics }) =>
  wishFor(intent, value === undefined ? details : [...details, value], undefined, topics);
export const actionOf = (offer) => wishOf(offer)?.action;

export function useOffer(member, message, { control, value }) {
  return value === undefined ? member.press(message, control.customId) : member.pick(message, control.customId, value);
}

export function fillIn(member, opened, words) {
  const fields = opened.modal.body.components.map(({ component }) => [component.custom_id, words]);
  return member.submit(opened, Object.fromEntries(fields));
}
