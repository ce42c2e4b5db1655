import fs from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';
import { membershipSchema, type Membership } from '../../shared/protocol/routes.ts';
import { limits } from '../../shared/limits.ts';
import { writeWhole } from './files.ts';

const keptSchema = z.object({ server: z.string(), name: z.string(), pid: z.int(), membership: membershipSchema });
type Kept = z.output<typeof keptSchema>;

const OWNER_ONLY = { folder: 0o700, file: 0o600 };

/** Process ids are given out again: after the machine restarts, and to each run of a container. */
function isInUse({ pid }: Kept, ageMs: number): boolean {
  if (pid === process.pid || ageMs > uptime() * 1000) return false;
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** Remembering a membership is a convenience, so a folder that cannot be used must not stop the game. */
function ifPossible<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** The memberships of this user's terminals, a file each, so that joining again returns to the same seat. */
export function keptMemberships(folder: string) {
  const pathOf = ({ code, member }: Membership) => join(folder, `${encodeURIComponent(`${code}-${member}`)}.json`);

  function readIfFree(file: string): Kept | undefined {
    const path = join(folder, file);
    const kept = keptSchema.parse(JSON.parse(fs.readFileSync(path, 'utf8')));
    const ageMs = Date.now() - fs.statSync(path).mtimeMs;
    if (ageMs < limits.lastingRoomMs) return isInUse(kept, ageMs) ? undefined : kept;
    fs.rmSync(path);
    return undefined;
  }

  return {
    /** One that no other terminal is using, so that two terminals can be two members. */
    find(server: string, code: string, name: string | undefined): Kept | undefined {
      return (ifPossible(() => fs.readdirSync(folder)) ?? [])
        .flatMap((file) => ifPossible(() => readIfFree(file)) ?? [])
        .filter((kept) => kept.server === server && kept.membership.code === code)
        .find((kept) => kept.name === (name ?? kept.name));
    },
    keep(kept: Omit<Kept, 'pid'>): void {
      ifPossible(() => {
        fs.mkdirSync(folder, { recursive: true, mode: OWNER_ONLY.folder });
        writeWhole(pathOf(kept.membership), JSON.stringify({ ...kept, pid: process.pid }), OWNER_ONLY.file);
      });
    },
    forget: (membership: Membership) => ifPossible(() => fs.rmSync(pathOf(membership))),
  };
}
