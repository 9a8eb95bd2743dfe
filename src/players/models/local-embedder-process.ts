import { createRequire } from 'node:module';

export interface EmbedderRequest {
  id: number;
  texts: string[];
}

export type EmbedderReport =
  { status: 'ready' } | { status: 'embedded'; id: number; vectors: unknown } | { status: 'failed'; reason: string };

/** The part of @huggingface/transformers that is used. Its own types are absent unless it is installed. */
interface Transformers {
  env: { cacheDir: string };
  pipeline(
    task: 'feature-extraction',
    model: string,
    options: { dtype: 'q8'; session_options: { intraOpNumThreads: number } },
  ): Promise<(texts: string[], options: { pooling: 'mean'; normalize: true }) => Promise<{ tolist(): unknown }>>;
}

function report(message: EmbedderReport): void {
  process.send?.(message);
}

function fail(error: unknown): void {
  report({ status: 'failed', reason: error instanceof Error ? error.message : String(error) });
}

async function serve([library = '', model = '', cacheFolder = '']: string[]): Promise<void> {
  const { env, pipeline }: Transformers = createRequire(import.meta.url)(library);
  // The `cache_dir` option misses one look-up, which would then need the network even with the weights on disk.
  env.cacheDir = cacheFolder;
  const extract = await pipeline('feature-extraction', model, {
    dtype: 'q8',
    // Leave the other cores to the bot.
    session_options: { intraOpNumThreads: 1 },
  });
  process.on('message', ({ id, texts }: EmbedderRequest) => {
    extract(texts, { pooling: 'mean', normalize: true })
      .then((tensor) => report({ status: 'embedded', id, vectors: tensor.tolist() }))
      .catch(fail);
  });
  report({ status: 'ready' });
}

process.on('disconnect', () => process.exit());
serve(process.argv.slice(2)).catch(fail);
