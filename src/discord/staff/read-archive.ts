import { orNothing } from '../../system/or-nothing.js';
import type { Context } from '../interactions/context.js';

const READ_TIMEOUT_MS = 30_000;

/** Answers with what `read` finds, or says that the archive is out of reach. */
export async function readArchive<Found>(
  { answer, services }: Context,
  read: () => Promise<Found>,
  show: (found: Found) => Promise<void>,
): Promise<void> {
  const result = await orNothing(services, READ_TIMEOUT_MS, async () => ({ found: await read() }));
  return result ? show(result.found) : answer.tell(answer.t('staff-archive-down'));
}
