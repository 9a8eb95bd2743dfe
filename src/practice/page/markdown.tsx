import { rulesExtended, SimpleMarkdown } from 'discord-markdown-parser';
import { type ComponentChildren, h, type RenderableProps, type VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { memberOf, type Table, useTable } from './table-context.js';
import { Timestamp } from './timestamp.js';
import { enterChannel } from './voice.js';

type Rule = (typeof rulesExtended)[string];
type Node = ReturnType<typeof parse>[number];

/** The library has no lists, and misses a heading or subtext that follows another. */
function lineRule(pattern: RegExp): Rule {
  return {
    order: 0,
    match: (source, _, before) => (/^$|\n$/.test(before) ? pattern.exec(source) : null),
    parse: ([, mark = '', text = ''], parseInside, state) => ({
      mark,
      content: parseInside(text, { ...state, prevCapture: [mark] }),
    }),
  };
}

const parse = SimpleMarkdown.parserFor({
  ...rulesExtended,
  heading: lineRule(/^(#{1,3}) +(.+)\n?/),
  subtext: lineRule(/^(-#) +(.+)\n?/),
  item: lineRule(/^( *(?:[-*]|\d{1,3}\.)) +(.+)\n?/),
});

const TAGS: Record<string, string> = {
  em: 'em',
  strong: 'strong',
  underline: 'u',
  strikethrough: 's',
  blockQuote: 'blockquote',
  subtext: 'small',
  inlineCode: 'code',
  codeBlock: 'pre',
};

export function Spoiler({ children, block }: { children: ComponentChildren; block?: boolean }): VNode {
  const [revealed, setRevealed] = useState(false);
  const Tag = block ? 'div' : 'span';
  return (
    <Tag class={`spoiler ${block ? 'block' : ''} ${revealed ? '' : 'hidden'}`}>
      <Tag inert={!revealed}>{children}</Tag>
      {!revealed && <button type="button" class="veil" aria-label="Reveal spoiler" onClick={() => setRevealed(true)} />}
    </Tag>
  );
}

export function SafeLink({ url, children, ...look }: RenderableProps<{ url: string; class?: string }>): VNode {
  return (
    <a {...look} href={/^https?:\/\//i.test(url) ? url : undefined} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  );
}

function mentioned(node: Node, { room }: Table): string | undefined {
  if (node.type === 'user') return `@${memberOf(room, node.id).name}`;
  if (node.type === 'role')
    return `@${room.roles.find(({ id }) => id === node.id)?.name.replace(/^@/, '') ?? 'unknown-role'}`;
  if (node.type === 'slashCommand') return `/${node.fullName}`;
  return node.type === 'everyone' || node.type === 'here' ? `@${node.type}` : undefined;
}

function ChannelMention({ id }: { id: string }): VNode {
  const table = useTable();
  const channel = table.room.channels.find((each) => each.id === id);
  if (!channel) return <span class="mention">#unknown</span>;
  return (
    <button type="button" class="mention" onClick={() => enterChannel(table, id)}>
      #{channel.name}
    </button>
  );
}

function draw(node: Node, table: Table): ComponentChildren {
  const inside = Array.isArray(node.content) ? drawAll(node.content, table) : node.content;
  const [tag, mention] = [TAGS[node.type], mentioned(node, table)];
  if (tag) return h(tag, null, inside);
  if (mention) return <span class="mention">{mention}</span>;
  switch (node.type) {
    case 'br':
    case 'newline':
      return '\n';
    case 'heading':
      return h(`h${node.mark.length + 1}`, null, inside);
    case 'item': {
      const mark = /\d/.test(node.mark) ? node.mark.trim() : '•';
      return h('div', { class: node.mark.startsWith(' ') ? 'item nested' : 'item', 'data-mark': mark }, inside);
    }
    case 'spoiler':
      return <Spoiler>{inside}</Spoiler>;
    case 'link':
    case 'url':
    case 'autolink':
      return <SafeLink url={node.target}>{inside}</SafeLink>;
    case 'channel':
      return <ChannelMention id={node.id} />;
    case 'timestamp':
      return <Timestamp ms={Number(node.timestamp) * 1000} format={node.format} />;
    case 'twemoji':
      return node.name;
    case 'emoji':
      return `:${node.name}:`;
    default:
      return inside;
  }
}

function drawAll(nodes: Node[], table: Table): ComponentChildren[] {
  const endsCodeBlock = (node: Node, index: number): boolean =>
    node.type === 'br' && nodes[index - 1]?.type === 'codeBlock';
  return nodes.filter((node, index) => !endsCodeBlock(node, index)).map((node) => draw(node, table));
}

/** Discord's Markdown, built as elements so that no text is ever read as HTML. */
export function Markdown({ text }: { text: string }): VNode {
  const nodes = useMemo(() => parse(text.trim(), { inline: true }), [text]);
  return <div class="markdown">{drawAll(nodes, useTable())}</div>;
}
