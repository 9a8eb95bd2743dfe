/** Stops the reading of a file that is not worth reading further. */
export class FileError extends Error {
  override readonly name = 'FileError';

  constructor(
    cause: string,
    readonly line?: number,
  ) {
    super(cause);
  }
}

export function refuseOversize(bytes: number, mostBytes: number): void {
  if (bytes <= mostBytes) return;
  throw new FileError(`The file is ${Math.ceil(bytes / 1024)} KB, and the limit is ${mostBytes / 1024} KB.`);
}
