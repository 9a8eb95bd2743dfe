import { news, WEIGHT } from '../../discord/panel/news.js';
import type { Handler } from '../../engine/index.js';
import { raw } from '../../text/format.js';
import { lessonNow } from './table.js';

export const lessonDisplay: Handler[] = [
  // Last among results, so that it follows the line that it explains.
  news.add(({ seated, view, t }) => {
    const lesson = lessonNow(seated, view);
    return lesson && { text: t('lessons-line', { lesson: raw(t(`teach-${lesson.id}`)) }), weight: WEIGHT.result };
  }, 100),
];
