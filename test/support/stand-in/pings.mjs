import { textsOf } from '../../../dist/src/practice/checks/components.js';

const KEPT_PINGS = 1000;

/** Counts a mention inside code too, and ignores permissions: a bot should lean on neither. */
function mentionsIn({ content, components, allowedMentions: allowed = {} }) {
  const text = [content, ...textsOf(components)].join('\n');
  const pinged = new Set();
  for (const [whole, mark, id] of text.matchAll(/@everyone|@here|<@([!&]?)(\d+)>/g)) {
    const kind = mark === '&' ? 'roles' : 'users';
    const pings = id
      ? allowed.parse?.includes(kind) || allowed[kind]?.includes(id)
      : allowed.parse?.includes('everyone');
    if (pings) pinged.add(whole.replace('!', ''));
  }
  return [...pinged];
}

/** A live list of everyone whom a post or an edit would have pinged: `@everyone`, `@here`, `<@user>` or `<@&role>`. */
export function watchPings(world) {
  const pings = [];
  world.writes.listen((message) => {
    for (const mention of mentionsIn(message))
      pings.push({ messageId: message.id, channelId: message.channel.id, mention });
    pings.splice(0, pings.length - KEPT_PINGS);
  });
  return pings;
}
