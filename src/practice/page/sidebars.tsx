import type { VNode } from 'preact';
import type { ChannelView, MemberView } from '../table/protocol.js';
import { Avatar, Icon } from './icon.js';
import { Name } from './message.js';
import { useTable } from './table-context.js';
import { enterChannel } from './voice.js';

export function ChannelList({ onEnter }: { onEnter?(): void }): VNode {
  const table = useTable();
  const { name, channels, members, channelId } = table.room;
  const listenersIn = ({ id }: ChannelView): MemberView[] => members.filter((each) => each.voiceChannelId === id);
  const enter = ({ id }: ChannelView): void => {
    enterChannel(table, id);
    onEnter?.();
  };
  const row = (channel: ChannelView): VNode => (
    <li key={channel.id} class={channel.kind}>
      <button type="button" aria-current={channel.id === channelId ? 'page' : undefined} onClick={() => enter(channel)}>
        <Icon name={channel.kind} />
        <span>{channel.name}</span>
      </button>
      <ul>
        {channels.filter(({ parentId }) => parentId === channel.id).map(row)}
        {listenersIn(channel).map((member) => (
          <li key={member.id} class="listener">
            <Avatar member={member} />
            {member.name}
          </li>
        ))}
      </ul>
    </li>
  );
  return (
    <nav class="channels" aria-label="Channels">
      <p class="server">{name}</p>
      <h2>Text channels</h2>
      <ul>{channels.filter(({ kind }) => kind === 'text').map(row)}</ul>
      <h2>Voice channels</h2>
      <ul>{channels.filter(({ kind }) => kind === 'voice').map(row)}</ul>
      <p class="note">A local stand-in for Discord. Its messages last until it stops.</p>
    </nav>
  );
}

export function MemberSwitch(): VNode {
  const { room, act } = useTable();
  const people = room.members.filter(({ bot }) => !bot);
  return (
    <div class="members" role="radiogroup" aria-labelledby="you-are">
      <h2 id="you-are">You are</h2>
      {people.map((member) => (
        <label key={member.id}>
          <input
            type="radio"
            name="member"
            aria-label={member.name}
            checked={member.id === room.memberId}
            onChange={() => act({ type: 'look', memberId: member.id })}
          />
          <Avatar member={member} />
          <span class="words">
            <Name member={member} />
            <small>{member.role ?? 'Member'}</small>
          </span>
        </label>
      ))}
      <p class="note">
        Switch at any time, or play several seats <a href="/?seats">side by side</a>.
      </p>
    </div>
  );
}
