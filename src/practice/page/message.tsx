import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { referencedFile } from '../checks/lookups.js';
import type { Embed } from '../checks/message.js';
import type { FileView, MemberView, MessageView } from '../table/protocol.js';
import { Avatar, Icon, Problem, Thinking } from './icon.js';
import { Markdown } from './markdown.js';
import { Picture } from './media.js';
import { Parts, type Surface } from './parts.js';
import { cssColour, memberOf, useTable } from './table-context.js';
import { Timestamp } from './timestamp.js';

export function Name({ member }: { member: MemberView }): VNode {
  return (
    <>
      <b class="name" style={{ color: cssColour(member.colour) }}>
        {member.name}
      </b>
      {member.bot && <span class="tag">APP</span>}
    </>
  );
}

function EmbedCard({ embed, files }: { embed: Embed; files: FileView[] }): VNode {
  const { author, title, description, fields, footer, image, color } = embed;
  const lines = [
    author && `-# ${author.name}`,
    title && `**${title}**`,
    description,
    ...(fields ?? []).map(({ name, value }) => `**${name}**\n${value}`),
    footer && `-# ${footer.text}`,
  ];
  return (
    <div class="container stack" style={{ '--accent': cssColour(color) ?? 'transparent' }}>
      {lines.map((line, index) => line && <Markdown key={index} text={line} />)}
      {image && <Picture file={referencedFile(image.url, files)} />}
    </div>
  );
}

/** After an edit, the focus goes to the control with the same label, or else stays within the message. */
function useKeptFocus(edits: number): RefObject<HTMLElement | null> {
  const ref = useRef<HTMLElement>(null);
  const { activeElement } = document;
  const label = ref.current?.contains(activeElement) ? activeElement?.getAttribute('data-control') : undefined;
  useLayoutEffect(() => {
    const article = ref.current;
    const stayed = label && document.activeElement?.getAttribute('data-control') === label;
    if (!article || label === undefined || stayed) return;
    const controls = [...article.querySelectorAll<HTMLElement>('[data-control]')];
    const same = controls.find(({ dataset }) => dataset.control === label);
    if (same || !article.contains(document.activeElement)) (same ?? article).focus({ preventScroll: true });
  }, [edits]);
  return ref;
}

export function Message({ message }: { message: MessageView }): VNode {
  const { room, act } = useTable();
  const { id: messageId, edits, files, usedBy, content, embeds } = message;
  const [pending, setPending] = useState<string>();
  const [picks, setPicks] = useState<{ edits: number; byMenu: Surface['picked'] }>();
  const picked = picks && picks.edits === edits ? picks.byMenu : {};
  const [problem, setProblem] = useState<string>();
  const author = memberOf(room, message.authorId);
  const user = usedBy && memberOf(room, usedBy.memberId);
  const [look, kind] = message.private ? ['message private', 'Private message'] : ['message', 'Message'];
  const embedded = embeds.map(({ image }) => image && referencedFile(image.url, files));
  const loose = message.v2 ? [] : files.filter((file) => !embedded.includes(file));
  const pictures = loose.map((file) => <Picture key={file.name} file={file} />);
  const cards = embeds.map((embed, index) => <EmbedCard key={index} embed={embed} files={files} />);

  async function use(customId: string, values?: string[]): Promise<void> {
    const control = { messageId, edits, customId };
    if (values && picked[customId]?.join() === values.join()) return;
    if (values) setPicks({ edits, byMenu: { ...picked, [customId]: values } });
    setPending(customId);
    setProblem(undefined);
    const result = await act(values ? { type: 'pick', ...control, values } : { type: 'press', ...control });
    setPending((current) => (current === customId ? undefined : current));
    if (values && (result.status === 'failed' || result.status === 'refused')) setPicks({ edits, byMenu: picked });
    if (result.status === 'failed') setProblem('This interaction failed');
    if (result.status === 'refused') setProblem(result.reason);
  }

  return (
    <article ref={useKeptFocus(edits)} class={look} tabIndex={-1} aria-label={`${kind} from ${author.name}`}>
      {user && (
        <p class="used">
          <Avatar member={user} />
          <Name member={user} /> used <span class="mention">/{usedBy.command}</span>
        </p>
      )}
      <Avatar member={author} />
      <header>
        <Name member={author} />
        <Timestamp ms={message.createdAt} format="t" plain />
      </header>
      <div class="body stack">
        {message.loading && <Thinking>{author.name} is thinking…</Thinking>}
        {content && (author.bot ? <Markdown text={content} /> : <p class="markdown">{content}</p>)}
        {pictures}
        {cards}
        <Parts parts={message.components} surface={{ files, pending, picked, use }} />
        <Problem>{problem}</Problem>
        {message.private && (
          <p class="only-you">
            <Icon name="eye" /> Only you can see this •
            <button type="button" onClick={() => act({ type: 'dismiss', messageId })}>
              Dismiss message
            </button>
          </p>
        )}
      </div>
    </article>
  );
}
