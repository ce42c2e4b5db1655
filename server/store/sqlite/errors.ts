const CAUSES: [codes: RegExp, cause: string][] = [
  [/^(SQLITE_FULL|SQLITE_IOERR_SHMSIZE|ENOSPC|EDQUOT)/, 'the disk is full'],
  [/^(SQLITE_READONLY|SQLITE_CANTOPEN|SQLITE_PERM|EROFS|EACCES|EPERM)/, 'it is read-only, or belongs to another user'],
  [/^SQLITE_IOERR/, 'the disk is full or failing'],
  [/^(SQLITE_CORRUPT|SQLITE_NOTADB)/, 'the database in it is damaged; move it away and import a backup'],
  [/^SQLITE_BUSY/, 'another program is holding the database in it'],
  [/^(EEXIST|ENOTDIR)/, 'it is not a folder'],
];

export const codeOf = (error: unknown) => (error instanceof Error && 'code' in error ? String(error.code) : '');

const NO_DRIVER =
  "SQLite's driver is not built for this version of Node. Install Parlour again with --allow-scripts=better-sqlite3";

/** npm 12 runs no install script unless told to, and a driver that was built stops loading when Node is upgraded. */
const lacksDriver = (error: unknown) =>
  codeOf(error) === 'ERR_DLOPEN_FAILED' || String(error).includes('Could not locate the bindings file');

class StorageError extends Error {}

/** Says in an operator's words why the storage failed. */
export function storageError(dataDir: string, error: unknown): Error {
  if (error instanceof StorageError) return error;
  const known = lacksDriver(error) ? NO_DRIVER : CAUSES.find(([codes]) => codes.test(codeOf(error)))?.[1];
  const cause = known ?? (error instanceof Error ? error.message : String(error));
  return new StorageError(`Cannot keep rooms in ${dataDir}: ${cause}.`, { cause: error });
}
