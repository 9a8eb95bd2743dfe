import type { Clock } from '../../system/clock.js';
import type { Log } from '../../system/log.js';
import type { Adviser } from './contract.js';
import { chooseProvider } from './providers.js';
import type { ModelSettings } from './settings.js';

export const NO_ADVISER: Adviser = {
  embeddingModel: 'none',
  choose: async () => undefined,
  embed: async () => undefined,
  release: () => undefined,
  close: async () => undefined,
};

/** Unless COMPANIONS is `model`, no model code is loaded and the adviser always gives nothing. */
export async function openAdviser(
  settings: ModelSettings,
  { log, clock }: { log: Log; clock: Clock },
): Promise<Adviser> {
  if (settings.COMPANIONS !== 'model') return NO_ADVISER;
  const provider = chooseProvider(settings);
  const [{ ModelAdviser }, connection] = await Promise.all([import('./adviser.js'), provider.connect()]);
  const { name, chatModel, embeddingModel } = provider;
  log.info({ provider: name, chatModel, embeddingModel }, 'Companions will ask a language model');
  return new ModelAdviser({ settings, provider, connection, log, clock });
}
