import { readFileSync } from 'node:fs';
import { isIP } from 'node:net';
import { type ConnectionOptions, checkServerIdentity } from 'node:tls';
import { causeOf, OperatorError } from '../../system/operator-error.js';

/** As in a PostgreSQL URL. */
const CA_FILE = 'sslrootcert';

export function tlsFor(url: URL): ConnectionOptions | undefined {
  const path = url.searchParams.get(CA_FILE);
  if (url.protocol !== 'rediss:') {
    if (path) throw new OperatorError(`REDIS_URL has ${CA_FILE} but does not use TLS. Begin it with rediss://.`);
    return undefined;
  }
  // ioredis sends no name by itself, and a proxy in front of Redis may route by it.
  const servername = isIP(url.hostname.replace(/^\[|\]$/g, '')) ? undefined : url.hostname;
  return { servername, ca: path ? readAuthority(path) : undefined };
}

function readAuthority(path: string): string {
  try {
    const pem = readFileSync(path, 'utf8');
    if (!pem.includes('CERTIFICATE-----')) throw new Error(`${path} holds no certificate in PEM`);
    return pem;
  } catch (error) {
    throw new OperatorError(`REDIS_URL's ${CA_FILE} cannot be used: ${causeOf(error)}. Name the CA's .pem file.`);
  }
}

/** Nodes give each other's addresses. A certificate may be for the name in REDIS_URL, or for one of those. */
export function clusterTls(tls: ConnectionOptions, hosts: () => string[]): ConnectionOptions {
  return {
    ...tls,
    checkServerIdentity: (name, certificate) =>
      hosts().some((host) => !checkServerIdentity(host, certificate))
        ? undefined
        : checkServerIdentity(name, certificate),
  };
}

/** What mends a failure to connect, if TLS may be its cause. */
export function tlsRemedy(error: unknown, url: URL): string | undefined {
  const { code = '', message = '' } = error as NodeJS.ErrnoException;
  if (url.protocol !== 'rediss:')
    return /ECONNRESET|EPIPE/.test(code) || /is closed|Protocol error/.test(message)
      ? 'If Redis needs TLS, begin REDIS_URL with rediss://.'
      : undefined;
  if (/SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)/.test(code))
    return `For a private CA, add ?${CA_FILE}=/path/to/ca.pem to REDIS_URL.`;
  if (code === 'ERR_TLS_CERT_ALTNAME_INVALID') return 'Put a host name from its certificate in REDIS_URL.';
  if (/^CERT_(HAS_EXPIRED|NOT_YET_VALID)/.test(code)) return "Renew its certificate, or set this machine's date.";
  if (/CERTIFICATE_REQUIRED/.test(code))
    return 'The bot has no client certificate: set `tls-auth-clients no` in Redis.';
  return /WRONG_VERSION|ETIMEDOUT|ECONNRESET/.test(code)
    ? 'Check REDIS_URL, and begin it with redis:// if that port has no TLS.'
    : undefined;
}
