import { type Control, labelOf } from '../practice/checks/components.js';
import { OperatorError } from '../system/operator-error.js';
import { formLength, type Named, nameOf } from './screen-text.js';

interface Choice extends Named {
  control: Control;
  /** Set for a menu's option. */
  value?: string;
}

export interface Pressed {
  customId: string;
  input?: string;
}

/** Drops what a keyboard may or may not give: case, accents, odd spaces, curly quotes, and a printed label's marks. */
function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}|\p{Cf}|\.\.\.|['‘’"“”[\]<>✓]/gu, '')
    .replace(/[−–—]/g, '-')
    .replace(/\s+/g, ' ')
    .trim();
}

const withoutEmoji = (text: string): string => fold(text.replace(/\p{Extended_Pictographic}/gu, ''));

/** The best matches: whole labels, or else those that start so, or else those with a word that does. */
function matching<Each extends Named>(all: Each[], typed: string): Each[] {
  const wanted = fold(typed);
  const tests = [
    (name: string) => name === wanted,
    (name: string) => name.startsWith(wanted),
    (name: string) => name.includes(` ${wanted}`),
  ];
  const passing = tests.map((test) => all.filter((each) => [fold(nameOf(each)), withoutEmoji(each.label)].some(test)));
  return (wanted && passing.find(({ length }) => length > 0)) || [];
}

function optionsOf(control: Control): Choice[] {
  return control.type === 3 ? control.options.map((option) => ({ ...option, control })) : [];
}

function itself(control: Control): Choice {
  return { control, label: labelOf(control), emoji: control.type === 2 ? control.emoji : undefined };
}

function fullName(choice: Choice): string {
  return choice.value === undefined ? `"${nameOf(choice)}"` : `"${labelOf(choice.control)} = ${nameOf(choice)}"`;
}

function only(all: Choice[], typed: string): Choice {
  const [, name = typed, nth] = /^(.*\S)\s*#(\d+)\s*$/.exec(typed) ?? [];
  const matches =
    nth && matching(all, typed).length === 0
      ? matching(all, name).slice(Number(nth) - 1, Number(nth))
      : matching(all, typed);
  const enabled = matches.filter(({ control }) => !control.disabled);
  const [first] = enabled;
  if (!first && matches[0]) throw new OperatorError(`${fullName(itself(matches[0].control))} is disabled.`);
  if (!first) {
    const there = all.filter(({ control }) => !control.disabled).map(nameOf);
    throw new OperatorError(`Nothing here is called "${typed}". There is: ${there.join(' | ') || 'nothing to press'}`);
  }
  // A button stands for the menu option of the same name.
  const button = enabled.find(({ control }) => control.type === 2);
  const rivals = enabled.filter((each) => !button || each.value === undefined || each.label !== button.label);
  if (rivals.length === 1) return button ?? first;
  const names = rivals.map(fullName);
  const advice = new Set(names).size < names.length ? ` Add a number to choose, as in "${typed} #2".` : '';
  throw new OperatorError(`"${typed}" could be ${names.join(' or ')}.${advice}`);
}

function fillIn(control: Control, text: string): string {
  const longest = formLength(control);
  if (longest !== undefined) {
    if (text && text.length <= longest) return text;
    throw new OperatorError(`The form takes 1 to ${longest} characters, as in "${labelOf(control)} = your words".`);
  }
  const options = optionsOf(control);
  if (control.type !== 3) throw new OperatorError(`"${labelOf(control)}" is a button, so it takes nothing after "=".`);
  const [least, most] = [control.min_values ?? 1, control.max_values ?? 1];
  const names = (most > 1 ? text.split(',') : [text]).filter((name) => name.trim());
  const values = new Set(names.map((name) => only(options, name.trim()).value));
  if (values.size >= least && values.size <= most) return [...values].join();
  const amount = least === most ? least : `${least} to ${most}`;
  const example = options.slice(0, least).map(({ label }) => label);
  const how = least > 1 ? `, as in "${labelOf(control)} = ${example.join(', ')}"` : '';
  throw new OperatorError(
    `"${labelOf(control)}" is a menu. Pick ${amount} of: ${options.map(nameOf).join(' | ')}${how}`,
  );
}

/** Reads a button's or an option's label, `menu = option`, `menu = one, another` or `button = words for its form`. */
export function findControl(controls: Control[], typed: string): Pressed {
  const choices = controls.flatMap((control) => [itself(control), ...optionsOf(control)]);
  const [, name, text] = (matching(choices, typed).length === 0 && /^([^=]+)=(.*)$/s.exec(typed)) || [];
  const { control, value } = name ? only(controls.map(itself), name.trim()) : only(choices, typed.trim());
  const customId = control.custom_id ?? '';
  if (text !== undefined) return { customId, input: fillIn(control, text.trim()) };
  const several = control.type === 3 && (control.min_values ?? 1) > 1;
  if (several) return { customId, input: fillIn(control, '') };
  if (value !== undefined || (control.type === 2 && !formLength(control))) return { customId, input: value };
  // Naming a menu alone never clears it.
  return { customId, input: fillIn(control.type === 2 ? control : { ...control, min_values: 1 }, '') };
}
