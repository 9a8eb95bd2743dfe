// The built bot in a few files, which start on half the CPU. Starting is most of what a soak does.
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { packagePath } from '../../dist/src/system/package-path.js';
import { DEADAIR } from '../rig/child.mjs';

/** Native, optional, unused here, or looking for files beside themselves. */
const LEFT_OUT = [
  ...['libsql', 'sharp', '@napi-rs/*', '@snazzah/davey', '@evan/opus', '@echogarden/*', 'prism-media'],
  ...['zlib-sync', 'bufferutil', 'utf-8-validate', 'pg-native', 'ai', '@ai-sdk/*'],
];

/** So that workers and data are still found in the build. */
const keepPaths = {
  name: 'keep-paths',
  setup: ({ onLoad }) =>
    onLoad({ filter: /[\\/]dist[\\/]src[\\/].*\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replaceAll('import.meta.url', JSON.stringify(pathToFileURL(path))),
    })),
};

/** `preloads` are files in this folder. Resolves with the path of a script that lasts as long as this process. */
export async function bundleBot(preloads) {
  const cache = packagePath('node_modules', '.cache');
  mkdirSync(cache, { recursive: true });
  const folder = mkdtempSync(join(cache, 'soak-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  const files = [...preloads.map((name) => fileURLToPath(new URL(name, import.meta.url))), DEADAIR];
  await build({
    stdin: { contents: files.map((path) => `import ${JSON.stringify(path)};`).join('\n'), resolveDir: folder },
    banner: {
      js: `import { createRequire as requireAt } from 'node:module'; const require = requireAt(import.meta.url), __dirname = '';`,
    },
    ...{ bundle: true, splitting: true, platform: 'node', format: 'esm', keepNames: true, logLevel: 'error' },
    external: LEFT_OUT,
    plugins: [keepPaths],
    outdir: folder,
    outExtension: { '.js': '.mjs' },
  });
  return join(folder, 'stdin.mjs');
}
