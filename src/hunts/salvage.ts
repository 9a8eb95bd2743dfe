import type { LiveHunt } from './live-hunt.js';

export type Remains = Partial<Pick<LiveHunt, 'channelId' | 'boardId' | 'packHash' | 'endedAt'>>;

/** What can be told of a stored hunt without parsing it, since it may not even be whole JSON. */
export function salvage(state: string): Remains {
  const field = (name: keyof Remains): string | undefined => new RegExp(`"${name}":"?([\\w-]+)["},]`).exec(state)?.[1];
  const endedAt = Number(field('endedAt')) || undefined;
  return { channelId: field('channelId'), boardId: field('boardId'), packHash: field('packHash'), endedAt };
}
