import type { ComponentChildren, VNode } from 'preact';
import type { Button, Component, Picture as PictureItem } from '../checks/components.js';
import { defaultsOf, referencedFile } from '../checks/lookups.js';
import type { FileView } from '../table/protocol.js';
import { Emoji } from './entries.js';
import { Dots, Icon } from './icon.js';
import { Markdown, SafeLink, Spoiler } from './markdown.js';
import { FileCard, Picture } from './media.js';
import { Menu } from './menu.js';
import { cssColour } from './table-context.js';

/** What the components of one message share. */
export interface Surface {
  files: FileView[];
  /** The custom id of the control whose interaction is awaiting its answer. */
  pending: string | undefined;
  /** What each menu has shown as picked since the message was last edited. */
  picked: Record<string, string[] | undefined>;
  use(customId: string, values?: string[]): void;
}

function ButtonPart({ button, surface }: { button: Button; surface: Surface }): VNode {
  const { label, emoji, style, url, disabled } = button;
  const customId = button.custom_id ?? '';
  const busy = surface.pending === customId;
  const face = (
    <>
      <Emoji emoji={emoji} />
      {label && <span>{label}</span>}
    </>
  );
  if (url) {
    return (
      <SafeLink class="button style-2" url={disabled ? '' : url}>
        {face}
        <Icon name="out" />
      </SafeLink>
    );
  }
  // aria-disabled rather than disabled, so that a button keeps the focus while it is switched off.
  return (
    <button
      type="button"
      class={`button style-${style}`}
      aria-label={label ? undefined : (emoji?.name ?? undefined)}
      aria-disabled={disabled ?? false}
      aria-busy={busy}
      data-control={label || emoji?.name}
      onClick={() => disabled || busy || surface.use(customId)}
    >
      {face}
      {busy && <Dots />}
    </button>
  );
}

function veiled(spoiler: boolean | null | undefined, children: VNode): VNode {
  return spoiler ? <Spoiler block>{children}</Spoiler> : children;
}

function picture({ media, description, spoiler }: PictureItem, { files }: Surface): VNode {
  return veiled(spoiler, <Picture file={referencedFile(media.url, files)} alt={description} />);
}

function Part({ part, surface }: { part: Component; surface: Surface }): ComponentChildren {
  const inside = 'components' in part && <Parts parts={part.components} surface={surface} />;
  switch (part.type) {
    case 1:
      return <div class="row">{inside}</div>;
    case 2:
      return <ButtonPart button={part} surface={surface} />;
    case 9:
      return (
        <div class="section">
          <div class="stack">{inside}</div>
          <Part part={part.accessory} surface={surface} />
        </div>
      );
    case 10:
      return <Markdown text={part.content} />;
    case 11:
      return <div class="thumbnail">{picture(part, surface)}</div>;
    case 12: {
      const pictures = part.items.map((item) => picture(item, surface));
      return <div class={pictures.length > 1 ? 'gallery tiled' : 'gallery'}>{pictures}</div>;
    }
    case 13: {
      const file = referencedFile(part.file.url, surface.files);
      return file && veiled(part.spoiler, <FileCard file={file} />);
    }
    case 14:
      return <hr class={`${part.divider === false ? 'blank' : ''} ${part.spacing === 2 ? 'wide' : ''}`} />;
    case 17:
      return veiled(
        part.spoiler,
        <div class="container stack" style={{ '--accent': cssColour(part.accent_color) ?? 'transparent' }}>
          {inside}
        </div>,
      );
    default: {
      const chosen = surface.picked[part.custom_id] ?? defaultsOf(part);
      const onPick = (values: string[]): void => surface.use(part.custom_id, values);
      return <Menu select={part} chosen={chosen} busy={surface.pending === part.custom_id} onPick={onPick} />;
    }
  }
}

/** Keyed by kind and place, not by custom id, so that an edit keeps each element along with its focus and picture. */
export function Parts({ parts, surface }: { parts: Component[]; surface: Surface }): VNode[] {
  const keyOf = ({ type }: Component, index: number): string =>
    `${type}.${parts.slice(0, index).filter((each) => each.type === type).length}`;
  return parts.map((part, index) => <Part key={keyOf(part, index)} part={part} surface={surface} />);
}
