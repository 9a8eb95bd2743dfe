import { z } from 'zod';
import { customId, entitySelect, ofType, options, type Placed, stringSelect, textDisplay } from './components.js';
import { between, flag, invalidForm, parseForm, rule, text } from './form.js';
import { type Identified, numberInPlace, repeatedIds } from './layout.js';

const inputFields = { custom_id: customId, required: flag, disabled: flag };
const upToTen = { min_values: between(0, 10).nullish(), max_values: between(1, 10).nullish() };

const textInput = z
  .object({
    ...ofType(4),
    ...inputFields,
    style: between(1, 2),
    label: text(1, 45).nullish(),
    value: z.string().max(4000).nullish(),
    placeholder: z.string().max(100).nullish(),
    min_length: between(0, 4000).nullish(),
    max_length: between(1, 4000).nullish(),
  })
  .refine(
    (input) => Math.max(input.min_length ?? 0, input.value?.length ?? 0) <= (input.max_length ?? 4000),
    rule('BASE_TYPE_BAD_LENGTH', 'min_length and the value must fit max_length'),
  );

const SECOND_LABEL = rule('COMPONENT_LABEL_NOT_ALLOWED', 'An input inside a label has no label of its own');
const ZERO_MINIMUM = rule('COMPONENT_REQUIRED_ZERO_MIN_VALUES', 'A required input cannot have min_values of 0');
const input = z
  .discriminatedUnion('type', [
    textInput,
    stringSelect,
    entitySelect,
    z.object({ ...ofType(19), ...inputFields, ...upToTen }),
    z.object({ ...ofType(21), ...inputFields, options: options(2, 10) }),
    z.object({ ...ofType(22), ...inputFields, ...upToTen, options: options(1, 10) }),
    z.object({ ...ofType(23), ...inputFields, default: flag }),
  ])
  .refine(({ disabled }) => !disabled, rule('COMPONENT_DISABLED_IN_MODAL', 'Nothing in a modal may be disabled'))
  .refine((part) => !('label' in part && part.label), SECOND_LABEL)
  .refine((part) => !('min_values' in part) || part.min_values !== 0 || part.required === false, ZERO_MINIMUM)
  .refine(
    (part) => !('min_values' in part) || (part.min_values ?? 1) <= (part.max_values ?? (part.type === 22 ? 10 : 1)),
    rule('COMPONENT_VALUES_OUT_OF_RANGE', 'min_values is over max_values'),
  );

const label = z.object({ ...ofType(18), label: text(1, 45), description: text(1, 100).nullish(), component: input });
const labelledInput = textInput.refine((part) => part.label, rule('BASE_TYPE_REQUIRED', 'A label is required'));
const row = z.object({ ...ofType(1), components: z.tuple([labelledInput]) });
const topPart = z.discriminatedUnion('type', [label, row, textDisplay]);
const modal = z.object({ custom_id: customId, title: text(1, 45), components: z.array(topPart).min(1).max(5) });

export type ModalBody = z.infer<typeof modal>;
export type ModalInput = z.infer<typeof input>;

export function parseModal(data: unknown): ModalBody {
  const body = parseForm(modal, data, ['data']);
  const parts = body.components.flatMap((component, index): Placed<Identified>[] => {
    const path = ['data', 'components', index];
    const own = { component, path };
    if (component.type === 18) return [own, { component: component.component, path: [...path, 'component'] }];
    if (component.type === 10) return [own];
    return [own, { component: component.components[0], path: [...path, 'components', 0] }];
  });
  const problems = repeatedIds(parts);
  if (problems.length > 0) throw invalidForm(...problems);
  numberInPlace(parts);
  return body;
}
