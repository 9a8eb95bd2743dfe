// Bundles the practice table's page into dist/page, from where the table serves it.
import { copyFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const inRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

await build({
  entryPoints: ['main.tsx', 'capture.ts', 'style.css', 'index.html', 'icon.svg'].map((name) =>
    inRoot(`src/practice/page/${name}`),
  ),
  outdir: inRoot('dist/page'),
  bundle: true,
  minify: true,
  format: 'esm',
  target: ['chrome111', 'firefox121', 'safari16.4'],
  loader: { '.html': 'copy', '.svg': 'copy', '.woff2': 'file' },
  logLevel: 'warning',
});

// What is bundled must travel with its licence.
for (const name of ['preact', 'discord-markdown-parser', '@fontsource-variable/figtree']) {
  copyFileSync(inRoot(`node_modules/${name}/LICENSE`), inRoot(`dist/page/${name.split('/').at(-1)}.LICENSE.txt`));
}
