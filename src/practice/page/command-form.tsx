import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ValueOption } from '../checks/command.js';
import type { CommandView, PageValue } from '../table/protocol.js';
import type { Entry } from './entries.js';
import { Tool } from './icon.js';
import { readUpload } from './media.js';
import { matching, useSuggestions } from './suggestions.js';
import { useTable } from './table-context.js';
import { entryOf, fixedEntries, typedValue } from './typed-command.js';

const TYPING_PAUSE_MS = 120;

/** What is in an option's box. `value` is set once an entry has been chosen. */
interface Filled {
  text: string;
  value?: string;
  file?: File;
}

/** The composer once a command has been chosen: a box for each option. */
export function CommandForm({ command }: { command: CommandView }): VNode {
  const { room, link, draft } = useTable();
  const form = useRef<HTMLFormElement>(null);
  const [filled, setFilled] = useState<Record<string, Filled>>({});
  const [focused, setFocused] = useState<ValueOption>();
  const [suggested, setSuggested] = useState<{ option: string; entries: Entry[] }>();
  const current = (focused && filled[focused.name]) ?? { text: '' };
  const cancel = (): void => draft.choose(undefined);
  const fill = (name: string, entry: Filled): void => setFilled((old) => ({ ...old, [name]: entry }));

  function typedValues(only: (option: ValueOption) => boolean): Record<string, PageValue> {
    const typed = command.options.filter(only).flatMap((option) => {
      const entry = filled[option.name];
      return entry?.text.trim() ? [[option.name, typedValue(room, option, entry.text, entry.value)]] : [];
    });
    return Object.fromEntries(typed);
  }

  async function allValues(): Promise<Record<string, PageValue>> {
    const values = typedValues(() => true);
    for (const [name, { file }] of Object.entries(filled))
      if (file) values[name] = await readUpload(file, room.fileBytes);
    return values;
  }

  function focusNextNeeded(): void {
    const boxes = [...(form.current?.querySelectorAll('input') ?? [])];
    const needed = boxes.find((box) => box.required && !box.value && box !== document.activeElement);
    (needed ?? form.current?.querySelector<HTMLElement>('[type=submit]'))?.focus();
  }

  useLayoutEffect(focusNextNeeded, []);
  useEffect(() => {
    if (!focused?.autocomplete) return undefined;
    const option = focused.name;
    let wanted = true;
    const timer = setTimeout(async () => {
      const values = { ...typedValues((other) => other !== focused), [option]: current.text };
      const result = await link.ask({ type: 'run', command: command.name, values, typing: option });
      if (wanted) setSuggested({ option, entries: result.status === 'suggested' ? result.choices.map(entryOf) : [] });
    }, TYPING_PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [focused?.name, current.text]);

  const fixed = focused ? matching(fixedEntries(room, focused), current.value ? '' : current.text) : [];
  const entries = suggested && suggested.option === focused?.name ? suggested.entries : fixed;
  const eager = fixed.length > 0 && current.text !== '' && !current.value;
  const { list, box } = useSuggestions('Suggestions', entries, eager, ({ label, value }) => {
    if (focused) fill(focused.name, { text: label, value });
    focusNextNeeded();
  });

  /** Typing with no box in focus carries on as one line of text, unless that would lose a file. */
  function typeOn(event: Event, typed: string | undefined): void {
    if (!typed || event.target instanceof HTMLInputElement || Object.values(filled).some(({ file }) => file)) return;
    event.preventDefault();
    const given = Object.entries(filled).filter(([, { text }]) => text.trim());
    const named = (name: string): boolean => !command.options.some((each) => each.name === name && each.autocomplete);
    const options = given.map(([name, { text, value }]) => `${name}:${named(name) ? text : (value ?? text)} `);
    draft.type(`/${command.name} ${options.join('')}${typed.trimStart()}`);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Escape') cancel();
    else if (event.key.length === 1 && !event.ctrlKey && !event.metaKey) typeOn(event, event.key);
  }

  function submit(event: Event): void {
    event.preventDefault();
    void draft.run(command, allValues);
  }

  return (
    <form
      ref={form}
      class="box"
      aria-label={`/${command.name}`}
      onSubmit={submit}
      onKeyDown={onKeyDown}
      onPaste={(event) => typeOn(event, event.clipboardData?.getData('text'))}
    >
      <div class="popup">
        {list}
        <p class="hint">
          <b>{focused?.name ?? `/${command.name}`}</b> {(focused ?? command).description}
        </p>
      </div>
      <Tool icon="close" label="Cancel the command" onClick={cancel} />
      <div class="options">
        <b>/{command.name}</b>
        {command.options.map((option) => {
          const { name, type } = option;
          const common = {
            required: option.required ?? false,
            id: `option-${name}`,
            'aria-label': name,
            onFocus: () => setFocused(option),
            onBlur: () => setFocused(undefined),
          };
          const attach = (files: FileList | null): void => fill(name, { text: '', file: files?.[0] });
          return (
            <label key={name} class="option" for={common.id}>
              <span>{name}</span>
              {type === 11 ? (
                <input {...common} type="file" onChange={(event) => attach(event.currentTarget.files)} />
              ) : (
                <input
                  {...common}
                  {...(focused?.name === name ? box : { role: box.role, 'aria-expanded': false })}
                  type="text"
                  autocomplete="off"
                  placeholder={option.required ? 'required' : 'optional'}
                  value={filled[name]?.text ?? ''}
                  onInput={(event) => fill(name, { text: event.currentTarget.value })}
                />
              )}
            </label>
          );
        })}
      </div>
      <Tool icon="send" type="submit" class="tool send" label="Send" />
    </form>
  );
}
