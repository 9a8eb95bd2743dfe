import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { CommandView, PageRequest, Room } from '../table/protocol.js';
import { CommandForm } from './command-form.js';
import { Problem, Thinking, Tool } from './icon.js';
import { matching, useSuggestions } from './suggestions.js';
import { type Draft, type Table, useTable } from './table-context.js';
import { commandLine, readCommand } from './typed-command.js';

export function suggestedFirst({ commands, suggestion }: Room): CommandView[] {
  return commands.toSorted((one, other) => Number(other.name === suggestion) - Number(one.name === suggestion));
}

function requestFor(room: Room, text: string): PageRequest {
  const line = commandLine(text);
  return line === undefined ? { type: 'say', text } : { type: 'run', ...readCommand(room, line) };
}

export function useDraft(room: Room, act: Table['act']): Draft {
  const [command, setCommand] = useState<CommandView>();
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<string>();
  const [sending, setSending] = useState(false);

  /** Gives false if nothing was sent, in which case what was typed is kept. */
  async function send(request: () => Promise<PageRequest>): Promise<boolean> {
    if (sending) return false;
    setProblem(undefined);
    setSending(true);
    const result = await request().then(act, (error: Error) => ({ status: 'refused', reason: error.message }) as const);
    setSending(false);
    if (result.status === 'failed') setProblem('The application did not respond');
    if (result.status === 'refused') setProblem(result.reason);
    else setCommand(undefined);
    return result.status !== 'refused';
  }

  return {
    command,
    text,
    problem,
    sending,
    choose(chosen): void {
      setProblem(undefined);
      setCommand(chosen);
    },
    run: ({ name }, values) => send(async () => ({ type: 'run', command: name, values: (await values?.()) ?? {} })),
    type(typed): void {
      setCommand(undefined);
      setText(typed);
    },
    async say(): Promise<void> {
      if (!text.trim()) return;
      setText('');
      if (!(await send(async () => requestFor(room, text)))) setText((newer) => newer || text);
    },
  };
}

function TextBox(): VNode {
  const { room, draft } = useTable();
  const input = useRef<HTMLInputElement>(null);
  const { text, type: setText } = draft;
  const commands = suggestedFirst(room);
  const named = (name: string): CommandView | undefined => commands.find((command) => `/${command.name}` === name);
  const entries = commands.map(({ name, description }) => ({ value: `/${name}`, label: `/${name}`, description }));
  const place = `Message #${room.channels.find(({ id }) => id === room.channelId)?.name}`;

  const line = commandLine(text);
  const offered = line === undefined ? [] : matching(entries, line);
  const { list, box } = useSuggestions('Commands', offered, true, ({ value }) => {
    const command = named(value);
    setText('');
    if (command?.options.length === 0) void draft.run(command);
    else draft.choose(command);
  });

  useLayoutEffect(() => {
    // On a phone, taking the focus would raise the keyboard over the answer.
    const idle = matchMedia('(pointer: fine)').matches && document.activeElement === document.body;
    if (idle || text) input.current?.focus();
    const onSlash = (event: KeyboardEvent): void => {
      const typing = event.target instanceof Element && event.target.closest('input, textarea, dialog');
      if (event.key === '/' && !typing) input.current?.focus();
    };
    addEventListener('keydown', onSlash);
    return () => removeEventListener('keydown', onSlash);
  }, []);

  function submit(event: Event): void {
    event.preventDefault();
    void draft.say();
  }

  function togglePicker(): void {
    setText(list ? '' : '/');
    input.current?.focus();
  }

  return (
    <form class="box" onSubmit={submit} onKeyDown={(event) => event.key === 'Escape' && list && setText('')}>
      {list && <div class="popup">{list}</div>}
      <Tool icon="slash" class="tool slash" label="Commands" onClick={togglePicker} />
      <input
        {...box}
        ref={input}
        type="text"
        autocomplete="off"
        autocapitalize="off"
        aria-label={place}
        placeholder={`${place}, or type /`}
        maxLength={2000}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <Tool icon="send" type="submit" class={text ? 'tool send' : 'tool'} label="Send" />
    </form>
  );
}

export function Composer(): VNode {
  const { command, sending, problem } = useTable().draft;
  return (
    <div class="composer">
      {sending && <Thinking>Sending…</Thinking>}
      {command ? <CommandForm key={command.name} command={command} /> : <TextBox />}
      <Problem>{problem}</Problem>
    </div>
  );
}
