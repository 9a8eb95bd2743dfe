// Writes a Prisma client for each database under src/archive/generated/.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { providers, root, schemaFor } from './prisma-schema.mjs';

const prisma = createRequire(import.meta.url).resolve('prisma/build/index.js');
// `generate` never runs the schema engine, but downloads it unless this names a file.
const env = { ...process.env, CHECKPOINT_DISABLE: '1', PRISMA_SCHEMA_ENGINE_BINARY: process.execPath };
const scratch = mkdtempSync(join(tmpdir(), 'deadair-schema-'));

/** The client imports its query compiler as base64, and a module is never freed: 4 MB of text that is needed once. */
function readCompilerAsFile(provider) {
  const path = join(root, 'src/archive/generated', provider, 'internal/class.ts');
  const importing = /const \{ wasm \} = await import\(("[^"]+\.wasm-base64\.mjs")\)/;
  const reading = `const { createRequire } = await import('node:module'), { readFileSync } = await import('node:fs')
    const wasm = readFileSync(createRequire(import.meta.url).resolve($1), 'latin1').split('"')[1]`;
  const source = readFileSync(path, 'utf8');
  if (!importing.test(source)) throw new Error(`${path} no longer imports its query compiler as it did`);
  writeFileSync(path, source.replace(importing, reading));
}

for (const provider of providers) {
  const schema = join(scratch, `${provider}.prisma`);
  writeFileSync(schema, schemaFor(provider));
  const run = spawnSync(process.execPath, [prisma, 'generate', '--schema', schema], {
    cwd: root,
    env,
    encoding: 'utf8',
    timeout: 300_000,
  });
  if (run.status !== 0) {
    console.error(run.error?.message ?? run.stdout + run.stderr);
    process.exitCode = 1;
    break;
  }
  readCompilerAsFile(provider);
}
rmSync(scratch, { recursive: true });
