import { raw } from '../../text/format.js';
import type { Context } from './context.js';

/** A line that links to the operator's privacy policy, if they have given its address. */
export function policyLine({ answer, services: { policyUrl } }: Context): string | undefined {
  return policyUrl && answer.t('privacy-policy.link', { url: raw(new URL(policyUrl).href) });
}
