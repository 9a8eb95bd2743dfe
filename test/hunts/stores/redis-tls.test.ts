import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generate } from 'selfsigned';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { openLiveStore } from '../../../src/hunts/stores/open.js';
import { silentLog } from '../../../src/system/log.js';
import { cleanUps, scratchDataDir } from '../../support/stores.js';
import { redisCluster, startCluster } from './cluster.js';
import { commitOf } from './commits.js';
import { freePort } from './relay.js';

const open = (redisUrl: string) => openLiveStore({ redisUrl, dataDir: '', log: silentLog });

describe.skipIf(redisCluster.missing)(`${redisCluster.name}, over TLS with a private CA`, () => {
  const { later, run } = cleanUps();
  const ports: number[] = [];
  const files = { ca: '', cert: '', key: '' };
  afterAll(run);
  beforeAll(async () => {
    const make = (value: string, extension: object, ca?: object) =>
      generate([{ name: 'commonName', value }], { keyType: 'ec', algorithm: 'sha256', extensions: [extension], ca });
    const ca = await make('A private CA', { name: 'basicConstraints', cA: true, critical: true });
    const names = { name: 'subjectAltName', altNames: [{ type: 2, value: 'localhost' }] };
    const server = await make('localhost', names, { key: ca.private, cert: ca.cert });
    const folder = scratchDataDir(later);
    for (const [name, pem] of Object.entries({ ca: ca.cert, cert: server.cert, key: server.private })) {
      files[name] = join(folder, `${name}.pem`);
      writeFileSync(files[name], pem);
    }
    await startCluster(later, async () => {
      ports.push(await freePort());
      const certificate = { 'tls-cert-file': files.cert, 'tls-key-file': files.key, 'tls-ca-cert-file': files.ca };
      return { ...certificate, 'tls-port': ports.at(-1), 'tls-cluster': 'yes', 'tls-auth-clients': 'no' };
    });
  });

  it('connects to every node, though the certificate has a host name and the nodes give addresses', async () => {
    const store = await open(`rediss://localhost:${ports[0]}?sslrootcert=${files.ca}`);
    later(() => store.close());
    for (const guildId of 'abcdef') expect(await store.commit(commitOf({ guildId }))).toEqual({ kind: 'committed' });
  });

  it.each([
    ['no CA', () => `rediss://localhost:${ports[0]}`, /add \?sslrootcert=\/path\/to\/ca\.pem to REDIS_URL/],
    [
      'another name',
      () => `rediss://127.0.0.1:${ports[0]}?sslrootcert=${files.ca}`,
      /a host name from its certificate/,
    ],
    ['no TLS', () => `redis://localhost:${ports[0]}`, /begin REDIS_URL with rediss:/],
    ['a missing file', () => `rediss://localhost:${ports[0]}?sslrootcert=nowhere.pem`, /sslrootcert.*ENOENT/],
    ['the wrong file', () => `rediss://localhost:${ports[0]}?sslrootcert=${files.key}`, /holds no certificate/],
  ])('names the cure for a URL with %s', (_, url, cure) => expect(open(url())).rejects.toThrow(cure));
});
