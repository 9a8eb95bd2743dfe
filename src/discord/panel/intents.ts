import { type APIModalInteractionResponseCallbackData, ComponentType, TextInputStyle } from 'discord-api-types/v10';
import { game } from '../../features/index.js';
import { type Text, textFor } from '../../text/messages.js';
import type { ControlCall } from '../interactions/call.js';
import { controls, type Form, type Reading, UnknownDetail, type Wish } from './controls.js';

const FORM_FIELD = 'words';
const LONGEST_DETAIL = 64;

export function formFor(intent: string): Form | undefined {
  return controls.all(game).find((known) => known.intent === intent)?.form;
}

/** The button's own id comes back with the form, so the submission is checked like any other press. */
export function modalFor(
  customId: string,
  { message, longest }: Form,
  t: Text,
): APIModalInteractionResponseCallbackData {
  const input = {
    type: ComponentType.TextInput,
    custom_id: FORM_FIELD,
    style: TextInputStyle.Short,
    max_length: longest,
    placeholder: t.find(`${message}.example`),
  } as const;
  const [label = '', description] = [t.find(`${message}.field`), t.find(`${message}.about`)];
  const field = { type: ComponentType.Label, label, description, component: input } as const;
  return { custom_id: customId, title: t.find(message) ?? '', components: [field] };
}

export function typedInto(call: ControlCall): string[] {
  const field = call.isModalSubmit() ? call.fields.fields.get(FORM_FIELD) : undefined;
  return field?.type === ComponentType.TextInput ? [field.value] : [];
}

/** Nothing for an intent or a detail that no screen offers. */
export function wishFor(
  intent: string,
  details: string[],
  t: Text = textFor(),
  topics?: Reading['topics'],
): Wish | undefined {
  const known = controls.all(game).find((candidate) => candidate.intent === intent);
  if (!known || details.length !== known.read.length) return undefined;
  if (!known.form && details.some(({ length }) => length > LONGEST_DETAIL)) return undefined;
  try {
    const wish = known.read(...details);
    return typeof wish === 'function' ? wish({ hooks: game.hooks, t, topics }) : wish;
  } catch (error) {
    if (error instanceof UnknownDetail) return undefined;
    throw error;
  }
}
