/** What OpenSSL calls a certificate that leads to no authority which Node trusts. */
const UNKNOWN_AUTHORITY = [
  'DEPTH_ZERO_SELF_SIGNED_CERT',
  'SELF_SIGNED_CERT_IN_CHAIN',
  'UNABLE_TO_GET_ISSUER_CERT',
  'UNABLE_TO_GET_ISSUER_CERT_LOCALLY',
  'UNABLE_TO_VERIFY_LEAF_SIGNATURE',
  'CERT_SIGNATURE_FAILURE',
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
  return 'Check DATABASE_URL and that PostgreSQL is running.';
}
