import { describeNotice } from '../../discord/panel/news.js';
import type { Handler } from '../../engine/index.js';
import { consulted, used } from './rules.js';

export const supplyDisplay: Handler[] = [
  describeNotice(used, ({ t }, { item }) => `${t.nameOf('item', `${item}.emoji`)} ${t.nameOf('item', `${item}.used`)}`),
  describeNotice(consulted, ({ t }, { item, rooms }) => {
    const named = { count: rooms.length, rooms: item === 'case-file' ? t.oneOf(rooms) : t.allOf(rooms) };
    return `${t(`item-${item}.emoji`)} ${t(`item-${item}.read`, named)}`;
  }),
];
