import { readAt, type Segment, splitWasm } from './wasm-file.js';

interface Exports {
  memory: { buffer: ArrayBuffer };
  _start(): void;
}

/** The little of WebAssembly that is used here; TypeScript keeps its types with the browser's. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: Exports };
};

/** What a run writes: to standard output, or to the one file that it may open. */
export type Output = 'printed' | 'file';
export type Range = readonly [from: number, to: number];
export type Program = (words: string[], kept: Output) => Buffer;

const OK = 0;
const BAD_DESCRIPTOR = 8;
const FOLDER = 3;
const DESCRIPTORS: Record<Output, number> = { printed: 1, file: 4 };

class Exit extends Error {}

interface Run {
  args: Buffer[];
  kept: Output;
  written: Buffer[];
}

/** A system of one folder and one file, both in memory. */
function systemFor(run: Run, memory: () => Buffer): object {
  const put = (address: number, ...values: number[]): number => {
    for (const [index, value] of values.entries()) memory().writeUInt32LE(value, address + 4 * index);
    return OK;
  };
  return {
    args_sizes_get: (count: number, size: number): number =>
      put(count, run.args.length) || put(size, Buffer.concat(run.args).length),
    args_get(pointers: number, text: number): number {
      let at = text;
      for (const [index, arg] of run.args.entries()) {
        put(pointers + 4 * index, at);
        at += arg.copy(memory(), at);
      }
      return OK;
    },
    clock_time_get: (_id: number, _precision: bigint, time: number): number => put(time, 0, 0),
    fd_prestat_get: (fd: number, result: number): number => (fd === FOLDER ? put(result, 0, 1) : BAD_DESCRIPTOR),
    fd_prestat_dir_name(_fd: number, name: number): number {
      memory().write('.', name);
      return OK;
    },
    fd_fdstat_get: (fd: number, result: number): number =>
      put(result, fd === FOLDER ? 3 : 4, 0, 0xffffffff, 0, 0xffffffff, 0),
    path_open: (...call: number[]): number => put(call[8] ?? 0, DESCRIPTORS.file),
    fd_write(fd: number, vectors: number, count: number, result: number): number {
      const chunks = Array.from({ length: count }, (_, index) => {
        const start = memory().readUInt32LE(vectors + 8 * index);
        return memory().subarray(start, start + memory().readUInt32LE(vectors + 8 * index + 4));
      });
      const bytes = Buffer.concat(chunks);
      if (fd === DESCRIPTORS[run.kept]) run.written.push(bytes);
      return put(result, bytes.length);
    },
    fd_read: (): number => BAD_DESCRIPTOR,
    fd_seek: (): number => OK,
    fd_close: (): number => OK,
    fd_fdstat_set_flags: (): number => OK,
    proc_exit(): never {
      throw new Exit();
    },
  };
}

function without({ address, position, length }: Segment, gaps: readonly Range[]): Segment[] {
  const ends = [...gaps.map(([from]) => from), address + length];
  return ends.map((end, index) => {
    const start = gaps[index - 1]?.[1] ?? address;
    return { address: start, position: position + start - address, length: end - start };
  });
}

/**
 * A command-line program that can be run many times in one memory. Its constants come first and are read once, and
 * everything above them is put back as it was before each run. Constants at the `unused` addresses, given in order, are left out.
 */
export function loadProgram(path: string, unused: readonly Range[] = []): Program {
  const { code, segments } = splitWasm(path);
  const [constants, ...variables] = segments;
  if (!constants) throw new Error(`${path} holds no data`);
  const module = new WebAssembly.Module(code);
  const run: Run = { args: [], kept: 'file', written: [] };
  const fill = ({ memory }: Exports, { address, position, length }: Segment): unknown =>
    readAt(path, position, new Uint8Array(memory.buffer, address, length));
  const instantiate = (): Exports => {
    const system = systemFor(run, () => Buffer.from(exports.memory.buffer));
    const { exports } = new WebAssembly.Instance(module, { wasi_snapshot_preview1: system });
    for (const segment of without(constants, unused)) fill(exports, segment);
    return exports;
  };
  let reusable: Exports | undefined;

  return (words, kept) => {
    const exports = reusable ?? instantiate();
    Object.assign(run, { args: words.map((word) => Buffer.from(`${word}\0`)), kept, written: [] });
    new Uint8Array(exports.memory.buffer).fill(0, constants.address + constants.length);
    for (const segment of variables) fill(exports, segment);
    // Only a run that returns leaves its stack pointer where the next one needs it.
    reusable = undefined;
    try {
      exports._start();
      reusable = exports;
    } catch (error) {
      if (!(error instanceof Exit)) throw error;
    }
    return Buffer.concat(run.written);
  };
}
