import { NOT_LOADED, OperatorError, REINSTALL } from './operator-error.js';
import { packagePath } from './package-path.js';

const SHIPPED = ['audio', 'content', 'dist', 'node_modules', 'prisma'];

/** As after copying node_modules from another system, leaving out optional packages, or uploading only some folders. */
export function asBrokenInstall(error: unknown): OperatorError | undefined {
  const { code, message = '', path } = Object(error) as Partial<NodeJS.ErrnoException>;
  const shipped = SHIPPED.some((folder) => path?.startsWith(packagePath(folder)));
  if (!shipped && !NOT_LOADED.test(`${code} ${message}`)) return undefined;
  const [cause] = message.split(/\n|\. /);
  return new OperatorError(
    `Dead Air is not installed whole (${cause}). ${shipped ? 'Copy every folder of it, for this user to read.' : REINSTALL}`,
  );
}
