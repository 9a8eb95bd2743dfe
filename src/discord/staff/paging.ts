import type { Text } from '../../text/messages.js';
import { button, type Control, type Part } from '../panel/layout.js';

export interface Paging {
  page: number;
  pages: number;
}

/** A page out of range gives the nearest one. */
export function pageOf<Row>(all: Row[], wanted: number, size: number): Paging & { rows: Row[]; skipped: number } {
  const pages = Math.max(1, Math.ceil(all.length / size));
  const page = Math.min(pages, Math.max(1, Math.trunc(wanted) || 1));
  const skipped = (page - 1) * size;
  return { page, pages, skipped, rows: all.slice(skipped, skipped + size) };
}

export function pager(t: Text, { page, pages }: Paging, idFor: (page: number) => string, beside?: Control): Part[] {
  if (pages === 1) return [];
  const previous = button(idFor(page - 1), t.plain('staff-page.previous'), { disabled: page === 1 });
  const next = button(idFor(page + 1), t.plain('staff-page.next'), { disabled: page === pages });
  return [t('staff-page', { page, pages }), [previous, next, beside]];
}
