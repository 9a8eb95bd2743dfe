import type { VNode } from 'preact';
import type { ChannelView, CommandView } from '../table/protocol.js';
import { suggestedFirst } from './composer.js';
import { Icon, Thinking, Words } from './icon.js';
import { Message } from './message.js';
import { useTable } from './table-context.js';
import { enterChannel } from './voice.js';

function Chips(): VNode {
  const { room, draft } = useTable();
  const commands = suggestedFirst(room);
  const first = commands.find(({ name }) => name === room.suggestion);
  const others = commands.filter((command) => command !== first);
  const start = (command: CommandView): unknown =>
    command.options.some(({ required }) => required) ? draft.choose(command) : draft.run(command);
  if (commands.length === 0) return <Thinking>Waiting for the bot to register its commands…</Thinking>;
  return (
    <>
      <p>
        Tap a command to run it, or type <code>/</code> below. Join voice first if you want sound.
      </p>
      {first && (
        <button type="button" class="first" onClick={() => start(first)}>
          <Words title={`/${first.name}`} detail={first.description} />
          <Icon name="send" />
        </button>
      )}
      <div class="chips">
        {others.map((command) => (
          <button key={command.name} type="button" title={command.description} onClick={() => start(command)}>
            /{command.name}
          </button>
        ))}
      </div>
    </>
  );
}

function ThreadLink({ thread }: { thread: ChannelView }): VNode {
  const table = useTable();
  return (
    <button type="button" class="thread-link" onClick={() => enterChannel(table, thread.id)}>
      <Icon name="thread" />
      <b>{thread.name}</b> <span>Open thread ›</span>
    </button>
  );
}

export function Timeline({ channel }: { channel: ChannelView | undefined }): VNode {
  const { link, room } = useTable();
  const threads = room.channels.filter(({ parentId }) => parentId === room.channelId);
  // Ids sort by age. A thread made from a message shares its id, and so comes straight after it.
  const rows = [
    ...link.messages.map((message) => ({ id: message.id, row: <Message key={message.id} message={message} /> })),
    ...threads.map((thread) => ({ id: thread.id, row: <ThreadLink key={`thread ${thread.id}`} thread={thread} /> })),
  ].sort((one, other) => Number(BigInt(one.id) - BigInt(other.id)));
  return (
    <>
      <div class="welcome">
        <Icon name={channel?.kind ?? 'text'} />
        <h2>{channel?.kind === 'thread' ? channel.name : `Welcome to #${channel?.name}`}</h2>
        {rows.length === 0 && <Chips />}
      </div>
      <div role="log" aria-label="Messages">
        {rows.map(({ row }) => row)}
      </div>
    </>
  );
}
