/** The gateway shards that this process runs, out of `count`. Where it is absent, it runs as many as Discord advises. */
export interface Shards {
  count: number;
  ids: number[];
}

/** This process's part of the bot's servers, and so of the limits that Discord sets on the whole bot. */
export function shareOf(shards: Shards | undefined): number {
  return shards ? shards.ids.length / shards.count : 1;
}

export function runsEveryShard(shards: Shards | undefined): boolean {
  return shareOf(shards) === 1;
}

/** Commands belong to the whole bot, so only one process registers them. */
export function registersCommands(shards: Shards | undefined): boolean {
  return shards?.ids.includes(0) ?? true;
}
