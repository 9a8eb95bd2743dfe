import type { StoredFile } from '../world/state.js';
import { flatten, type Placed, picturesOf, type TopComponent, textsOf } from './components.js';
import type { Path, Problem } from './form.js';
import { referencedFile } from './lookups.js';

export interface Identified {
  id?: number | null;
  custom_id?: string | null;
}

export function repeatedIds(parts: Placed<Identified>[]): Problem[] {
  return (['custom_id', 'id'] as const).flatMap((field) => {
    const seen = new Set<unknown>();
    return parts.flatMap(({ component: { [field]: value }, path }) => {
      const repeated = value && seen.has(value);
      seen.add(value);
      const code = `COMPONENT_${field.toUpperCase()}_DUPLICATED`;
      return repeated ? [{ path: [...path, field], code, message: `The ${field} ${value} is used twice` }] : [];
    });
  });
}

/** Gives a number to each component that has none, skipping those in use. */
export function numberInPlace(parts: Placed<Identified>[]): void {
  const taken = new Set(parts.map(({ component }) => component.id));
  let next = 1;
  for (const { component } of parts) {
    while (taken.has(next)) next++;
    component.id ||= next++;
  }
}

/** The rules that span a whole message. */
export function layoutProblems(components: TopComponent[], files: StoredFile[], v2: boolean, at: Path): Problem[] {
  const path = [...at, 'components'];
  const parts = flatten(components, path);
  const problems = repeatedIds(parts);
  const refuse = (code: string, message: string, where = path): number => problems.push({ path: where, code, message });

  if (!v2 && components.some(({ type }) => type !== 1)) {
    refuse('UNION_TYPE_CHOICES', 'Only rows are allowed without the IS_COMPONENTS_V2 flag');
  }
  if (!v2 && components.length > 5) refuse('BASE_TYPE_MAX_LENGTH', 'Must be 5 or fewer in length.');
  if (parts.length > 40) refuse('COMPONENT_MAX_TOTAL_COMPONENTS_EXCEEDED', `${parts.length} components is over 40`);
  const { length } = textsOf(components).join('');
  if (length > 4000) refuse('COMPONENT_DISPLAYABLE_TEXT_SIZE_EXCEEDED', `${length} characters is over 4000`);

  for (const part of parts) {
    for (const { media } of picturesOf(part.component)) {
      const file = referencedFile(media.url, files);
      if (!file && media.url.startsWith('attachment://')) {
        refuse('UNFURLED_MEDIA_ITEM_REFERENCED_ATTACHMENT_NOT_FOUND', `${media.url} is not attached`, [...part.path]);
      }
      if (part.component.type === 11 && file?.contentType.startsWith('video/')) {
        refuse('UNFURLED_MEDIA_ITEM_UNSUPPORTED_TYPE', 'A thumbnail takes no video', [...part.path]);
      }
    }
  }
  return problems;
}
