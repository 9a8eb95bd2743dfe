import { z } from 'zod';
import type { Named } from '../text/messages.js';
import type { Notice } from './hunt.js';

interface Noticing {
  notice?: Notice;
}

/** For a notice with no details, whose text is the message `notice-<kind>`. */
export function notify(player: Noticing, kind: Named<'notice'>): void {
  player.notice = { kind };
}

export function hasNotice({ notice }: Noticing, kind: Named<'notice'>): boolean {
  return notice?.kind === kind;
}

export interface NoticeKind<Details> {
  kind: string;
  give(player: Noticing, details: Details): void;
  /** Its details, if this is the notice that a player or a view has. */
  on(player: Noticing): Details | undefined;
}

export function noticeKind<Shape extends z.ZodRawShape>(
  kind: string,
  shape: Shape,
): NoticeKind<z.output<z.ZodObject<Shape>>> {
  const schema = z.object(shape);
  return {
    kind,
    give(player, details): void {
      player.notice = { ...details, kind };
    },
    on: ({ notice }) => (notice?.kind === kind ? schema.safeParse(notice).data : undefined),
  };
}
