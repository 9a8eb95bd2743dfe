import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pino } from 'pino';
import { describe, expect, it, onTestFinished } from 'vitest';
import { stringify } from 'yaml';
import { loadBuiltInPack } from '../../src/packs/load.js';
import { openPackRegistry } from '../../src/packs/registry.js';
import { ManualClock } from '../../src/system/clock.js';
import { OperatorError } from '../../src/system/operator-error.js';
import { EXAMPLE, folderOf, load } from './samples.js';

const liars = (...words) => `words: {liars: [${words.join(', ')}]}`;

async function open(contentDir) {
  const clock = new ManualClock();
  const logged = [];
  const log = pino({}, { write: (line) => logged.push(JSON.parse(line).msg) });
  const registry = await openPackRegistry({ contentDir, log, clock });
  onTestFinished(() => registry.close());
  /** Lets the registry's time pass while the file system's events arrive. */
  const eventually = (read) =>
    expect.poll(async () => {
      await clock.advance(1000);
      return read();
    });
  return { registry, logged, eventually, heard: () => registry.current().pack.words.liars.join(' ') };
}

describe('the registry', () => {
  it('holds the built-in pack when there is no CONTENT_DIR, or an empty one', async () => {
    const { hash } = loadBuiltInPack();
    expect((await open(undefined)).registry.current().hash).toBe(hash);
    expect((await open(folderOf({}))).registry.current().hash).toBe(hash);
  });

  it('lays packs down in the order of their names', async () => {
    const { heard } = await open(
      folderOf({ 'c.yaml': 'addWords: {liars: E}', 'b/x.yaml': liars('C', 'D'), 'a.yaml': liars('A', 'B') }),
    );
    expect(heard()).toBe('C D E');
  });

  it('will not open on a missing folder, a file or a broken pack', async () => {
    const folder = folderOf({ 'a.yaml': '\nghots: []' });
    for (const [path, message] of [
      [join(folder, 'gone'), /^CONTENT_DIR is .*gone\. There is no such file or folder\. .*unset\.$/],
      [join(folder, 'a.yaml'), /^CONTENT_DIR is .*There is no such folder/],
      [folder, /^A content pack is broken.*a\.yaml:2: error: .*Did you mean "ghosts"\?$/],
    ]) {
      const fault = await open(path).catch((thrown) => thrown);
      expect(fault).toBeInstanceOf(OperatorError);
      expect(fault.message).toMatch(message);
    }
  });

  it('reloads a pack that is added, saved by renaming or removed, and leaves the old one as it was', async () => {
    const folder = folderOf({});
    const { registry, eventually, heard } = await open(folder);
    const first = registry.current();
    const copy = structuredClone(first.pack);
    mkdirSync(join(folder, 'new'));
    writeFileSync(join(folder, 'new/a.yaml'), liars('A', 'B'));
    await eventually(heard).toBe('A B');
    writeFileSync(join(folder, 'new/.a.tmp'), liars('C', 'D'));
    renameSync(join(folder, 'new/.a.tmp'), join(folder, 'new/a.yaml'));
    await eventually(heard).toBe('C D');
    expect(first.pack).toEqual(copy);
    rmSync(join(folder, 'new'), { recursive: true });
    await eventually(() => registry.current().hash).toBe(first.hash);
  });

  it('keeps the last good pack through a broken edit, says why, and takes the mended one', async () => {
    const folder = folderOf({ 'a.yaml': liars('A', 'B') });
    const { eventually, heard, logged } = await open(folder);
    writeFileSync(join(folder, 'a.yaml'), liars('Alone'));
    await eventually(() => logged.at(-1)).toMatch(/^Keeping the last good.*a\.yaml:1: error: A pool takes 2 to 20/);
    expect(heard()).toBe('A B');
    writeFileSync(join(folder, 'a.yaml'), liars('C', 'D'));
    await eventually(heard).toBe('C D');
  });

  it('keeps its packs while CONTENT_DIR is gone, and watches the folder that takes its place', async () => {
    const folder = join(folderOf({ 'packs/a.yaml': liars('A', 'B') }), 'packs');
    const { eventually, heard, logged } = await open(folder);
    rmSync(folder, { recursive: true });
    await eventually(() => logged.at(-1)).toContain('There is no such file or folder');
    expect(heard()).toBe('A B');
    mkdirSync(folder);
    writeFileSync(join(folder, 'b.yaml'), liars('C', 'D'));
    await eventually(heard).toBe('C D');
    writeFileSync(join(folder, 'c.yaml'), liars('E', 'F'));
    await eventually(heard).toBe('E F');
  });

  it('reloads when another folder is renamed into the place of CONTENT_DIR', async () => {
    const root = folderOf({ 'packs/a.yaml': liars('A', 'B'), 'next/a.yaml': liars('C', 'D') });
    const { eventually, heard } = await open(join(root, 'packs'));
    renameSync(join(root, 'packs'), join(root, 'old'));
    renameSync(join(root, 'next'), join(root, 'packs'));
    await eventually(heard).toBe('C D');
  });
});

describe('an upload', () => {
  it('goes on top of the current packs for its caller alone, and is cached until they change', async () => {
    const folder = folderOf({ 'a.yaml': liars('A', 'B') });
    const { registry, eventually, heard } = await open(folder);
    const outcome = await registry.uploads.load('1', EXAMPLE);
    expect(outcome.loaded.pack.words.liars).toEqual(['A', 'B', 'Shortly']);
    expect(heard()).toBe('A B');
    expect(await registry.uploads.load('1', EXAMPLE)).toBe(outcome);
    writeFileSync(join(folder, 'a.yaml'), liars('C', 'D'));
    await eventually(heard).toBe('C D');
    expect((await registry.uploads.load('1', EXAMPLE)).loaded.pack.words.liars).toEqual(['C', 'D', 'Shortly']);
  });

  it('is told nothing of the operator’s files', async () => {
    const { registry, logged } = await open(folderOf({ 'a.yaml': liars('Тише', 'B') }));
    expect(logged).toEqual([expect.stringContaining('cannot be spoken')]);
    const farewells = load('format: 1').pack.lines.filter(({ situation }) => situation === 'farewell');
    const { status, errors, warnings } = await registry.uploads.load(
      '1',
      stringify({ lines: farewells.map((line) => ({ ...line, trust: 'warm' })) }),
    );
    expect(status).toBe('refused');
    expect(new Set(errors.map(({ file }) => file))).toEqual(new Set(['pack.yaml']));
    expect(warnings).toEqual([]);
  });
});
