import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { CommandView, MemberView, PageRequest, PageValue, Result, Room } from '../table/protocol.js';
import type { Link } from './link.js';

/** The command being written, shared by the composer and by the chips of an empty channel. */
export interface Draft {
  command: CommandView | undefined;
  /** What is in the text box, while no command has been chosen. */
  text: string;
  problem: string | undefined;
  sending: boolean;
  choose(command: CommandView | undefined): void;
  run(command: CommandView, values?: () => Promise<Record<string, PageValue>>): Promise<boolean>;
  type(text: string): void;
  /** Sends the text, as a command if it reads as one. */
  say(): Promise<void>;
}

export interface Table {
  link: Link;
  room: Room;
  draft: Draft;
  /** Asks, and then opens a modal or scrolls to a new message if that is the result. */
  act(request: PageRequest): Promise<Result>;
}

export const TableContext = createContext<Table | undefined>(undefined);

export function useTable(): Table {
  const table = useContext(TableContext);
  if (!table) throw new Error('The table has not loaded.');
  return table;
}

export function memberOf(room: Room, id: string): MemberView {
  return room.members.find((member) => member.id === id) ?? { id, name: 'unknown-user', bot: false };
}

export function cssColour(colour: number | null | undefined): string | undefined {
  return typeof colour === 'number' ? `#${colour.toString(16).padStart(6, '0')}` : undefined;
}
