import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { EntityKind } from '../checks/lookups.js';
import type { Room } from '../table/protocol.js';
import { Icon, Words } from './icon.js';

/** One row of a list to choose from. */
export interface Entry {
  value: string;
  label: string;
  description?: string | null;
  emoji?: { id?: string | null; name?: string | null } | null;
}

export function entities(room: Room, kinds: readonly EntityKind[], channelTypes?: number[] | null): Entry[] {
  const channels = room.channels.filter(({ type }) => !channelTypes?.length || channelTypes.includes(type));
  const all = { user: room.members, role: room.roles, channel: channels };
  const marks = { user: '', role: '@', channel: '#' };
  return kinds.flatMap((kind) =>
    all[kind].map(({ id, name }) => ({ value: id, label: marks[kind] + name.replace(/^@/, '') })),
  );
}

export function Emoji({ emoji }: Pick<Entry, 'emoji'>): VNode | null {
  if (!emoji?.name) return null;
  return (
    <span class="emoji" aria-hidden="true">
      {emoji.id ? `:${emoji.name}:` : emoji.name}
    </span>
  );
}

/** Where an arrow key moves the highlight, or nothing for any other key. */
export function stepped(key: string, active: number, count: number): number | undefined {
  if (count === 0 || (key !== 'ArrowDown' && key !== 'ArrowUp')) return undefined;
  return key === 'ArrowDown' ? (active + 1) % count : (Math.max(active, 0) + count - 1) % count;
}

interface Props {
  id: string;
  label: string;
  entries: Entry[];
  active: number;
  chosen?: string[];
  multiple?: boolean;
  onChoose(entry: Entry): void;
  /** Given when the list itself takes the focus, rather than a text box. */
  onKeyDown?(event: KeyboardEvent): void;
}

export function EntryList({ id, label, entries, active, chosen, multiple, onChoose, onKeyDown }: Props): VNode {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void ref.current?.children[active]?.scrollIntoView({ block: 'nearest' }), [active]);
  return (
    <div
      ref={ref}
      id={id}
      class="entries"
      role="listbox"
      aria-label={label}
      aria-multiselectable={multiple}
      aria-activedescendant={onKeyDown && `${id}-${active}`}
      tabIndex={onKeyDown ? 0 : -1}
      onKeyDown={onKeyDown}
      onMouseDown={(event) => event.preventDefault()}
    >
      {entries.map((entry, index) => (
        // biome-ignore lint/a11y: the keys are handled by whatever holds the focus.
        <div
          key={entry.value}
          id={`${id}-${index}`}
          role="option"
          class={index === active ? 'entry active' : 'entry'}
          aria-label={entry.label}
          aria-description={entry.description ?? undefined}
          aria-selected={chosen ? chosen.includes(entry.value) : index === active}
          onClick={() => onChoose(entry)}
        >
          <Emoji emoji={entry.emoji} />
          <Words title={entry.label} detail={entry.description} />
          {chosen?.includes(entry.value) && <Icon name="tick" />}
        </div>
      ))}
    </div>
  );
}
