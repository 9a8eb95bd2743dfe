import type { ButtonHTMLAttributes, ComponentChildren, VNode } from 'preact';
import type { MemberView } from '../table/protocol.js';
import { useTable } from './table-context.js';

const STROKES = {
  text: 'M10 4 8 20M16 4l-2 16M5 9h15M4 15h15',
  thread: 'M5 5h14v11h-8l-4 4v-4H5zM9 9h6M9 12h4',
  voice: 'M4 9v6h3l5 4V5L7 9zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12',
  microphone: 'M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM6 11a6 6 0 0 0 12 0M12 17v4',
  muted: 'M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM6 11a6 6 0 0 0 12 0M12 17v4M4 20 20 4',
  menu: 'M4 6h16M4 12h16M4 18h16',
  chevron: 'm6 9 6 6 6-6',
  tick: 'm5 12 5 5 9-10',
  close: 'M6 6l12 12M18 6 6 18',
  slash: 'M15 5 9 19',
  send: 'M5 12h13M12 5l7 7-7 7',
  eye: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM10 12a2 2 0 1 0 4 0 2 2 0 0 0-4 0',
  file: 'M6 3h8l4 4v14H6zM14 3v4h4M9 12h6M9 16h6',
  out: 'M14 5h5v5M19 5l-8 8M17 14v5H5V7h5',
  alert: 'M3 12a9 9 0 1 0 18 0 9 9 0 0 0-18 0M12 8v5M12 16v.1',
};
const AVATAR_COLOURS = ['#2b2f77', '#5865f2', '#c2358a', '#1f8450', '#b5620f'];

type IconName = keyof typeof STROKES;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}

/** A button with an icon for its face. */
export function Tool({ icon, label, ...rest }: { icon: IconName; label: string } & ButtonHTMLAttributes): VNode {
  return (
    <button type="button" class="tool" aria-label={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}

export function Avatar({ member }: { member: MemberView }): VNode {
  const index = useTable().room.members.findIndex(({ id }) => id === member.id);
  const style = { background: AVATAR_COLOURS[index % AVATAR_COLOURS.length] };
  return <span class="avatar" aria-hidden="true" data-initial={[...member.name][0]} style={style} />;
}

export function Dots(): VNode {
  return (
    <span class="dots" aria-hidden="true">
      <i />
      <i />
      <i />
    </span>
  );
}

export function Thinking({ children }: { children: ComponentChildren }): VNode {
  return (
    <p class="thinking">
      <Dots /> {children}
    </p>
  );
}

export function Words({ title, detail }: { title: string; detail?: string | null }): VNode {
  return (
    <span class="words">
      <b>{title}</b>
      {detail && <small>{detail}</small>}
    </span>
  );
}

export function Problem({ children }: { children: string | undefined }): VNode | null {
  if (!children) return null;
  return (
    <p class="problem" role="alert">
      <Icon name="alert" />
      {children}
    </p>
  );
}
