import type { Choice, ValueOption } from '../checks/command.js';
import { OPTION_KINDS } from '../checks/lookups.js';
import type { CommandView, PageValue, Room } from '../table/protocol.js';
import { type Entry, entities } from './entries.js';

/** `name:` at the start of a word. A link's `https://` is not one. */
const OPTION_NAME = /(?<=^| )(\p{L}[\p{L}\p{N}_-]*) ?[:：](?!\/\/) ?/gu;

export const entryOf = ({ name, value }: Choice): Entry => ({ label: name, value: String(value) });

export function fixedEntries(room: Room, { type, choices, channel_types }: ValueOption): Entry[] {
  if (type === 5) return ['True', 'False'].map((label) => ({ label, value: label.toLowerCase() }));
  return choices?.map(entryOf) ?? entities(room, OPTION_KINDS[type] ?? [], channel_types);
}

/** Text that does not fit the option's type goes as it is, to be refused with a reason. `value` is a chosen entry's. */
export function typedValue(room: Room, option: ValueOption, text: string, value?: string): PageValue {
  const bare = (name: string): string => name.trim().toLowerCase().replace(/^[@#]/, '');
  const entries = fixedEntries(room, option);
  const named =
    entries.find(({ label }) => bare(label) === bare(text)) ?? entries.find((each) => bare(each.value) === bare(text));
  const raw = value ?? named?.value ?? text.trim();
  if (option.type === 5 && (raw === 'true' || raw === 'false')) return raw === 'true';
  return (option.type === 4 || option.type === 10) && !Number.isNaN(Number(raw)) ? Number(raw) : raw;
}

/** What follows the slash, without odd spaces or the backticks that come with a copy. Nothing for other text. */
export function commandLine(text: string): string | undefined {
  const tidy = text
    .replace(/[\u200b\u2060]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
  return /^[/／] ?(.*)$/.exec(tidy.replace(/^`(.*)`$/, '$1').trim())?.[1];
}

function findCommand({ commands }: Room, line: string): CommandView {
  const words = `${line.toLowerCase()} `;
  const command = commands.find(({ name }) => words.startsWith(`${name} `));
  if (command) return command;
  const kin = commands.filter(({ name }) => name.split(' ')[0] === words.split(' ')[0]);
  const offered = (kin.length > 0 ? kin : commands).map(({ name }) => `/${name}`).join(', ');
  const name = line.split(OPTION_NAME)[0]?.trim();
  throw new Error(`/${name} is not a command that you can use here.${offered && ` Try: ${offered}.`}`);
}

function takesAnyText({ type, choices, autocomplete }: ValueOption): boolean {
  return type === 3 && !choices?.length && !autocomplete;
}

/** Each option that was typed, with its text. */
function splitOptions({ name, options }: CommandView, line: string): [ValueOption, string][] {
  const known = options.length > 0 ? `It takes: ${options.map((each) => `${each.name}:`).join(' ')}` : 'It takes none.';
  const [unnamed = '', ...pieces] = line.split(OPTION_NAME);
  const typed: [ValueOption, string][] = [];
  if (unnamed.trim()) {
    const [only, another] = options.length === 1 ? options : options.filter(({ required }) => required);
    if (!only || another) throw new Error(`"${unnamed.trim()}" names no option of /${name}. ${known}`);
    typed.push([only, unnamed]);
  }
  for (let at = 0; at < pieces.length; at += 2) {
    const [word = '', text = ''] = pieces.slice(at);
    const [option, last] = [options.find((each) => each.name === word.toLowerCase()), typed.at(-1)];
    if (option && typed.some(([earlier]) => earlier === option)) throw new Error(`${option.name} is given twice.`);
    if (option) typed.push([option, text]);
    else if (last && takesAnyText(last[0])) last[1] += `${[...line.matchAll(OPTION_NAME)][at / 2]?.[0]}${text}`;
    else throw new Error(`/${name} has no option "${word}". ${known}`);
  }
  return typed;
}

/** Reads `hunt start companions:2`. It throws the reason why it cannot. */
export function readCommand(room: Room, line: string): { command: string; values: Record<string, PageValue> } {
  const command = findCommand(room, line);
  const values = splitOptions(command, line.slice(command.name.length).trim()).map(([option, typed]) => {
    const text = typed.trim().replace(/^["“]([^"“”]*)["”]$/, '$1');
    if (option.type === 11)
      throw new Error(`${option.name} takes a file: choose /${command.name} from the list to attach one.`);
    if (!text) throw new Error(`Nothing follows "${option.name}:".`);
    return [option.name, typedValue(room, option, text)];
  });
  return { command: command.name, values: Object.fromEntries(values) };
}
