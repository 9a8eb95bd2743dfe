// A Redis and a PostgreSQL of one run's own, on loopback, set up as the docs advise. It may kill and freeze them.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import pg from 'pg';
import { until } from './child.mjs';

/** Debian keeps PostgreSQL's programs off the path. */
const DEBIAN = '/usr/lib/postgresql';
const debian = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : [];
const env = { PATH: [process.env.PATH, ...debian].join(':'), LC_ALL: 'C' };

export const canStartServers = ['redis-server', 'initdb'].every((name) => !spawnSync(name, ['-V'], { env }).error);
export const NEEDS_PROGRAMS = 'Install redis-server and PostgreSQL to run on those too.';

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

function signal(pid, name) {
  try {
    process.kill(pid, name);
  } catch (error) {
    if (error.code !== 'ESRCH') throw error;
  }
}

class Server {
  #launch;
  #ping;
  #process;

  constructor(launch, ping) {
    this.#launch = launch;
    this.#ping = ping;
    process.on('exit', () => this.#signalAll('SIGKILL'));
  }

  get #running() {
    return this.#process?.exitCode === null && this.#process.signalCode === null;
  }

  /** PostgreSQL refuses to start until the last of its killed processes has gone, so this keeps trying. */
  async start() {
    const answers = () => {
      if (!this.#running) this.#process = this.#launch();
      return this.#ping().catch(() => false);
    };
    if (!(await until(answers, 60_000, 100))) throw new Error(`${this.#process.spawnfile} did not start`);
  }

  async kill() {
    if (this.#signalAll('SIGKILL')) await once(this.#process, 'exit');
  }

  async stop() {
    if (this.#running && this.#process.kill('SIGINT')) await once(this.#process, 'exit');
  }

  freeze() {
    this.#signalAll('SIGSTOP');
  }

  thaw() {
    this.#signalAll('SIGCONT');
  }

  /** PostgreSQL's children leave its process group. It is held still while they are listed, so that it starts no more. */
  #signalAll(name) {
    if (!this.#running) return false;
    const { pid } = this.#process;
    signal(pid, 'SIGSTOP');
    const children = String(spawnSync('pgrep', ['-P', String(pid)]).stdout).match(/\d+/g) ?? [];
    for (const each of [...children, pid]) signal(Number(each), name);
    return true;
  }
}

/** Detached, so that Ctrl-C leaves it up for the audit. */
const launcher = (program, args, options) => () =>
  spawn(program, args.map(String), { env, stdio: 'ignore', detached: true, ...options });

function redisIn(cwd, port) {
  const url = `redis://127.0.0.1:${port}`;
  const durable = ['--appendonly', 'yes', '--appendfsync', 'always', '--maxmemory-policy', 'noeviction'];
  const ping = async () => {
    const client = new Redis(url, { retryStrategy: null }).on('error', () => undefined);
    return client.ping().finally(() => client.disconnect());
  };
  const launch = launcher('redis-server', ['--bind', '127.0.0.1', '--port', port, ...durable], { cwd });
  return { url, server: new Server(launch, ping) };
}

function postgresIn(cwd, port) {
  const url = `postgresql://postgres@127.0.0.1:${port}/postgres`;
  // It refuses to run as root.
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  const user = process.getuid() === 0 ? { uid: id('-u'), gid: id('-g') } : {};
  if (user.uid) chownSync(cwd, user.uid, user.gid);
  execFileSync('initdb', ['-D', cwd, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '-N'], { env, cwd, ...user });
  const ping = async () => {
    const client = new pg.Client(url).on('error', () => undefined);
    await client.connect();
    return client.end().then(() => true);
  };
  const launch = launcher('postgres', ['-D', cwd, '-h', '127.0.0.1', '-p', port, '-k', ''], { cwd, ...user });
  return { url, server: new Server(launch, ping) };
}

/** Like `scratchStores`, with the `servers` themselves. */
export async function ownServers() {
  const folders = ['data', 'redis', 'postgres'].map((name) => mkdtempSync(join(tmpdir(), `deadair-soak-${name}-`)));
  const [dataDir] = folders;
  const redis = redisIn(folders[1], await freePort());
  await redis.server.start();
  const postgres = postgresIn(folders[2], await freePort());
  await postgres.server.start();
  return {
    dataDir,
    databaseUrl: postgres.url,
    redisUrl: redis.url,
    env: { DATA_DIR: dataDir, DATABASE_URL: postgres.url, REDIS_URL: redis.url },
    servers: { Redis: redis.server, PostgreSQL: postgres.server },
    async remove() {
      await Promise.all([redis.server.kill(), postgres.server.stop()]);
      for (const folder of folders) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}
