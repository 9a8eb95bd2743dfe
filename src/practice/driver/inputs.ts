import type { Option, Select } from '../checks/components.js';
import { allDiffer } from '../checks/form.js';
import { defaultsOf, MENU_KINDS } from '../checks/lookups.js';
import type { ModalBody, ModalInput } from '../checks/modal.js';
import { listed, refuse } from './client-refusal.js';
import type { Resolved, Value } from './sender.js';

/** An option's value or label, a pattern for its label, or a member, role or channel. */
export type Pick = Value | RegExp;
/** By each input's label or custom id. An input that is left out keeps its default. */
export type Fields = Record<string, Pick | Pick[] | undefined>;

export function matches(locator: string | RegExp, label: string, id: string): boolean {
  return typeof locator === 'string' ? locator === label || locator === id : label.search(locator) >= 0;
}

function optionValue(options: Option[], pick: Pick): string {
  const locator = pick instanceof RegExp ? pick : String(pick);
  const option =
    options.find(({ value }) => value === locator) ??
    options.find(({ label, value }) => matches(locator, label, value));
  const labels = options.map(({ label }) => label);
  return option?.value ?? refuse(`There is no option ${locator}. There are: ${listed(labels)}.`);
}

function counted(values: string[], min: number, max: number, what: string): string[] {
  if (values.length < min || values.length > max)
    refuse(`${what} takes ${min === max ? min : `${min} to ${max}`}, not ${values.length}.`);
  return allDiffer(values) ? values : refuse(`${what} has the same choice twice.`);
}

function selected(select: Select, picks: Pick[], resolved: Resolved): string[] {
  return picks.map((pick) => {
    if (select.type === 3) return optionValue(select.options, pick);
    if (pick instanceof RegExp) refuse('This menu takes members, roles or channels, not a pattern.');
    return resolved.entity(pick, MENU_KINDS[select.type], select.channel_types);
  });
}

export function menuValues(select: Select, picks: Pick[], resolved: Resolved): string[] {
  return counted(selected(select, picks, resolved), select.min_values ?? 1, select.max_values ?? 1, 'The menu');
}

function untouched(input: ModalInput): Pick[] {
  if (input.type === 4) return input.value ? [input.value] : [];
  if (input.type === 23) return [input.default ?? false];
  return input.type === 19 ? [] : defaultsOf(input);
}

function entered(input: ModalInput, label: string, picks: Pick[], resolved: Resolved): object {
  if (input.type === 23) return { value: picks[0] === true };
  const empty = picks.length === 0 || picks[0] === '';
  if (empty && input.required !== false) refuse(`"${label}" is required.`);
  if (input.type === 4) {
    const value = String(picks[0] ?? '');
    const [min, max] = [input.min_length ?? 0, input.max_length ?? 4000];
    if (!empty && (value.length < min || value.length > max)) refuse(`"${label}" takes ${min} to ${max} characters.`);
    return { value };
  }
  if (input.type === 21) return { value: picks[0] === undefined ? null : optionValue(input.options, picks[0]) };
  if (empty) return { values: [] };
  const count = (values: string[], most = 1): string[] =>
    counted(values, input.min_values ?? 1, input.max_values ?? most, `"${label}"`);
  if (input.type === 19) return { values: count(picks.map((pick) => resolved.upload(pick as Value))) };
  if (input.type !== 22) return { values: count(selected(input, picks, resolved)) };
  const ticked = picks.map((pick) => optionValue(input.options, pick));
  return { values: count(ticked, input.options.length) };
}

/** The `data` of a modal's submission. */
export function modalData(modal: ModalBody, fields: Fields, resolved: Resolved): object {
  const unused = new Set(Object.keys(fields));
  const submit = (input: ModalInput, label: string): object => {
    const key = [input.custom_id, label].find((each) => unused.delete(each));
    const given = key === undefined ? undefined : fields[key];
    const picks = given === undefined ? untouched(input) : [given].flat();
    return { type: input.type, id: input.id, custom_id: input.custom_id, ...entered(input, label, picks, resolved) };
  };
  const components = modal.components.map((part) => {
    const { type, id } = part;
    if (part.type === 18) return { type, id, component: submit(part.component, part.label) };
    if (part.type === 10) return { type, id };
    return { type, id, components: part.components.map((input) => submit(input, input.label ?? '')) };
  });
  if (unused.size > 0) refuse(`The modal has no input ${listed([...unused])}.`);
  return { custom_id: modal.custom_id, components, resolved: resolved.payload };
}
