import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { TLSSocket } from 'node:tls';
import { promisify } from 'node:util';
import { generate } from 'selfsigned';
import { describe, expect, it, onTestFinished } from 'vitest';
import { connectPostgres } from '../../src/archive/backup/postgres.js';
import { openDatabase } from '../../src/archive/open.js';
import { checkPostgres } from '../../src/doctor/stores.js';
import { silentLog as log } from '../../src/system/log.js';
import { built } from '../hunts/stores/disk.js';
import { postgres, scratchDatabaseUrl, scratchDataDir } from '../support/stores.js';

/** The test database behind TLS, with a certificate for one address that nobody else trusts. */
async function behindTls(address: string) {
  const url = new URL(await scratchDatabaseUrl());
  const upstream = { host: url.hostname, port: Number(url.port || 5432) };
  const extensions = [{ name: 'subjectAltName', altNames: [{ type: 7, ip: address }] }];
  const pems = await generate([{ name: 'commonName', value: address }], { keyType: 'ec', extensions });
  const server = createServer((socket) =>
    // A client asks for TLS in the clear, and "S" agrees.
    socket.once('data', () => {
      socket.write('S');
      const secure = new TLSSocket(socket, { isServer: true, key: pems.private, cert: pems.cert });
      pipeline(secure, connect(upstream), secure, () => undefined);
    }),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const caFile = join(scratchDataDir(), 'ca.pem');
  writeFileSync(caFile, pems.cert);
  url.host = `127.0.0.1:${server.address().port}`;
  return (query: string) => `${url.href}?${query.replace('/path/to/ca.pem', caFile)}`;
}

const open = (databaseUrl: string) => openDatabase({ databaseUrl, dataDir: '', log });

/** Start-up, a backup and the doctor all give these settings, and each of them connects. */
async function expectMendedBy(urlWith, query: string, remedies: string[]) {
  for (const attempt of [open, connectPostgres, checkPostgres]) {
    const { message } = await attempt(urlWith(query)).catch((thrown) => thrown);
    for (const remedy of remedies) expect(message).toContain(remedy);
    expect(message).not.toContain('is running');
  }
  for (const remedy of remedies) {
    const { client, close } = await open(urlWith(remedy));
    expect(await client.hunt.count().finally(close)).toBe(0);
  }
}

it('names a certificate file that is not there', async () => {
  await expect(open('postgresql://127.0.0.1:1/db?sslrootcert=/no/such.pem')).rejects.toMatchObject({
    name: 'OperatorError',
    message: expect.stringMatching(/no.such\.pem.*sslrootcert/),
  });
});

describe.skipIf(postgres.missing)(postgres.name, () => {
  it('gives the settings for a private authority', async () => {
    const remedies = ['sslmode=verify-full&sslrootcert=/path/to/ca.pem', 'sslmode=no-verify'];
    await expectMendedBy(await behindTls('127.0.0.1'), 'sslmode=require', remedies);
  });

  it('gives the settings for a certificate in another name', async () => {
    const remedies = ['uselibpqcompat=true&sslmode=verify-ca&sslrootcert=/path/to/ca.pem'];
    await expectMendedBy(await behindTls('127.0.0.2'), 'sslmode=verify-full&sslrootcert=/path/to/ca.pem', remedies);
  });

  it('is opened and checked without loading libsql', async () => {
    const [databaseUrl, dataDir] = [await scratchDatabaseUrl(), scratchDataDir()];
    const script = `
      const { openArchive } = await import(${built('src/archive/open.js')});
      const { checkPostgres } = await import(${built('src/doctor/stores.js')});
      const archive = await openArchive({ ...${JSON.stringify({ databaseUrl, dataDir })}, log: { info() {} } });
      await archive.leaderboard('1');
      await archive.close();
      await checkPostgres(${JSON.stringify(databaseUrl)}, { ok() {} });
      const { createRequire } = await import('node:module');
      console.log(Object.keys(createRequire(import.meta.url).cache).join());`;
    const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '--eval', script]);
    expect(stdout).toMatch(/node_modules.pg\W/);
    expect(stdout).not.toContain('libsql');
  });
});
