import type { AriaAttributes, VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { type Entry, EntryList, stepped } from './entries.js';

type Choose = (entry: Entry) => void;

interface Suggestions {
  list: VNode | false;
  /** For the text box that the list belongs to. */
  box: AriaAttributes & { role: 'combobox'; onKeyDown(event: KeyboardEvent): void };
}

/** A list above the composer, steered from a text box. With `eager`, Enter takes the first entry. */
export function useSuggestions(label: string, entries: Entry[], eager: boolean, onChoose: Choose): Suggestions {
  const id = useId();
  const contents = entries.map(({ value }) => value).join('\n');
  const [moved, setMoved] = useState({ contents, to: -1 });
  const active = Math.max(moved.contents === contents ? moved.to : -1, eager ? 0 : -1);
  const open = entries.length > 0;
  return {
    list: open && <EntryList {...{ id, label, entries, active, onChoose }} />,
    box: {
      role: 'combobox',
      'aria-expanded': open,
      'aria-controls': id,
      'aria-activedescendant': entries[active] && `${id}-${active}`,
      onKeyDown(event): void {
        const to = stepped(event.key, active, entries.length);
        const entry = event.key === 'Enter' || (event.key === 'Tab' && !event.shiftKey) ? entries[active] : undefined;
        if (to !== undefined) setMoved({ contents, to });
        if (entry) onChoose(entry);
        if (entry || to !== undefined) event.preventDefault();
      },
    },
  };
}

/** Those that begin with the text first, then those that contain it. */
export function matching(entries: Entry[], typed: string): Entry[] {
  const place = ({ label }: Entry): number =>
    Math.min(1, label.replace(/^\//, '').toLowerCase().indexOf(typed.toLowerCase()));
  return entries.filter((entry) => place(entry) >= 0).sort((one, other) => place(one) - place(other));
}
