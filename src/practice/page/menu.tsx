import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Select } from '../checks/components.js';
import { MENU_KINDS } from '../checks/lookups.js';
import { Emoji, type Entry, EntryList, entities, stepped } from './entries.js';
import { Dots, Icon } from './icon.js';
import { Overlay } from './overlay.js';
import { useTable } from './table-context.js';

const ROOM_BELOW_PX = 320;

function placeBy({ left, width, top, bottom }: DOMRect): Record<string, string> {
  const below = innerHeight - bottom;
  const up = below < ROOM_BELOW_PX && top > below;
  return {
    '--left': `${left}px`,
    '--width': `${width}px`,
    '--top': up ? 'auto' : `${bottom + 4}px`,
    '--bottom': up ? `${innerHeight - top + 4}px` : 'auto',
    '--room': `${(up ? top : below) - 16}px`,
  };
}

interface Props {
  select: Select;
  chosen: string[];
  label?: string;
  busy?: boolean;
  onPick(values: string[]): void;
}

function OpenList({ select, chosen, label, entries, onPick }: Props & { label: string; entries: Entry[] }): VNode {
  const id = useId();
  const [ticked, setTicked] = useState(chosen);
  const firstChosen = entries.findIndex(({ value }) => value === chosen[0]);
  const [active, setActive] = useState(Math.max(0, firstChosen));
  const [min, max] = [select.min_values ?? 1, select.max_values ?? 1];
  const fits = ticked.length >= min && ticked.length <= max;
  const onChoose = ({ value }: Entry): void => {
    const others = ticked.filter((each) => each !== value);
    if (max === 1) onPick(min === 0 && ticked.includes(value) ? [] : [value]);
    else setTicked(ticked.includes(value) ? others : [...others, value]);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const next = { Home: 0, End: entries.length - 1 }[event.key] ?? stepped(event.key, active, entries.length);
    const entry = event.key === 'Enter' || event.key === ' ' ? entries[active] : undefined;
    if (next !== undefined) setActive(next);
    if (entry) onChoose(entry);
    if (entry || next !== undefined) event.preventDefault();
  };
  return (
    <div>
      <h2>{label}</h2>
      <EntryList {...{ id, label, entries, active, onKeyDown, onChoose }} chosen={ticked} multiple={max > 1} />
      {max > 1 && (
        <footer>
          <span>Choose {min === max ? min : `${min} to ${max}`}</span>
          <button type="button" class="button style-1" disabled={!fits} onClick={() => onPick(ticked)}>
            Done
          </button>
        </footer>
      )}
    </div>
  );
}

/** A select menu: a dropdown on a desktop, a sheet on a phone. */
export function Menu(props: Props): VNode {
  const { select, chosen, busy, onPick } = props;
  const { room } = useTable();
  const [place, setPlace] = useState<Record<string, string>>();
  const entries = select.type === 3 ? select.options : entities(room, MENU_KINDS[select.type], select.channel_types);
  const showing = entries.filter(({ value }) => chosen.includes(value));
  const placeholder = select.placeholder || 'Make a selection';
  const label = props.label ?? placeholder;
  const pick = (values: string[]): void => {
    setPlace(undefined);
    onPick(values);
  };
  return (
    <>
      <button
        type="button"
        class="menu"
        role="combobox"
        aria-label={label}
        aria-haspopup="listbox"
        aria-expanded={place !== undefined}
        aria-disabled={select.disabled ?? false}
        data-control={label}
        onClick={(event) => select.disabled || busy || setPlace(placeBy(event.currentTarget.getBoundingClientRect()))}
      >
        {showing.length === 1 && <Emoji emoji={showing[0]?.emoji} />}
        <span class={showing.length > 0 ? 'value' : 'value muted'}>
          {showing.map((entry) => entry.label).join(', ') || placeholder}
        </span>
        {busy ? <Dots /> : <Icon name="chevron" />}
      </button>
      {place && (
        <Overlay class="dropdown" label={label} style={place} onClose={() => setPlace(undefined)}>
          <OpenList {...props} label={label} entries={entries} onPick={pick} />
        </Overlay>
      )}
    </>
  );
}
