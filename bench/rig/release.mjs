// The first release, built beside this checkout, for the figures that are ratios to it.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '../../dist/src/system/package-path.js';

export const RELEASE = '0be5468';

/** Gives its folder. The first call on a machine installs and builds it there, which takes a minute. */
export function builtRelease() {
  const root = join(tmpdir(), `deadair-${RELEASE}`);
  if (!existsSync(join(root, 'scripts/launch.mjs'))) {
    const input = execFileSync('git', ['archive', RELEASE], { cwd: packagePath('.'), maxBuffer: Infinity });
    mkdirSync(root, { recursive: true });
    execFileSync('tar', ['-x', '-C', root], { input });
  }
  execFileSync(process.execPath, ['scripts/launch.mjs', 'build'], { cwd: root, stdio: ['ignore', 2, 2] });
  return root;
}
