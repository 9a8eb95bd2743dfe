import { type Remedies, remedyFor } from '../system/operator-error.js';

/** What OpenSSL calls a certificate that leads to no authority which Node trusts. */
const UNKNOWN_AUTHORITY = [
  'DEPTH_ZERO_SELF_SIGNED_CERT',
  'SELF_SIGNED_CERT_IN_CHAIN',
  'UNABLE_TO_GET_ISSUER_CERT',
  'UNABLE_TO_GET_ISSUER_CERT_LOCALLY',
  'UNABLE_TO_VERIFY_LEAF_SIGNATURE',
  'CERT_SIGNATURE_FAILURE',
];

/** By SQLSTATE, where PostgreSQL did answer. */
const REFUSALS: Remedies = [
  [/pg_hba\.conf/, "Let this machine and user in, in the server's pg_hba.conf."],
  [/^28|password must be a string/, 'Check the user and password in DATABASE_URL, and percent-encode any symbols.'],
  [/^3D000/, 'Create that database, or correct its name in DATABASE_URL.'],
  [/^42501/, "Make the user in DATABASE_URL the owner of the database and of Dead Air's tables."],
  [/^25006/, 'It is read-only: point DATABASE_URL at the primary.'],
  [/^42P07/, 'Give Dead Air a database of its own.'],
  [/^53100/, 'Its disk is full: free some space.'],
  [/^53300/, 'Close some of its connections, or raise their limit.'],
  [/^57P03/, 'Try again once it has started.'],
];

/** What mends a failure to connect. Unlike psql, the driver checks the certificate even under `sslmode=require`. */
export function postgresRemedy(error: unknown): string {
  const { code = '', message = '' } = error as Partial<NodeJS.ErrnoException>;
  if (UNKNOWN_AUTHORITY.includes(code)) {
    return "Its certificate is from an authority that Node does not know. In DATABASE_URL, set sslmode=verify-full&sslrootcert=/path/to/ca.pem with your provider's CA file, or sslmode=no-verify to encrypt without checking who answers.";
  }
  if (code === 'ERR_TLS_CERT_ALTNAME_INVALID') {
    return 'In DATABASE_URL, use a host name that the certificate has, or set uselibpqcompat=true&sslmode=verify-ca&sslrootcert=/path/to/ca.pem to check only who signed it.';
  }
  if (code.startsWith('CERT_')) return "Renew the server's certificate, and check this machine's clock.";
  if (/no encryption|SSL off|(SSL|TLS).* required|connection is insecure/i.test(message)) {
    return 'If it takes only encrypted connections, set sslmode=verify-full in DATABASE_URL.';
  }
  if (/does not support SSL/.test(message)) return 'Turn TLS on in PostgreSQL, or set sslmode=disable in DATABASE_URL.';
  return remedyFor(error, REFUSALS) ?? 'Check DATABASE_URL and that PostgreSQL is running.';
}
