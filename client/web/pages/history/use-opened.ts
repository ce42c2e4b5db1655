import { useEffect, useState } from 'preact/hooks';
import { Refusal } from '../../../../shared/protocol/errors.ts';
import type { OpenedEntry } from '../../../../shared/protocol/history.ts';
import { api } from '../../network/server.ts';
import { useRoom } from '../../room/room-context.ts';
import { messageOf } from '../../ui/problem.tsx';

interface Opened {
  entry?: OpenedEntry;
  /** Why it did not open. */
  problem?: string;
  isPrivate?: boolean;
}

/** Empty until the server has answered. It asks again when the link comes back, or the history is shared. */
export function useOpened(id: string): Opened {
  const { membership, room, link } = useRoom();
  const [opened, setOpened] = useState<Opened>({});
  useEffect(() => {
    if (opened.entry) return;
    api.entry(membership, id).then(
      (entry) => setOpened({ entry }),
      (error: unknown) => {
        const isPrivate = error instanceof Refusal && error.problem.key === 'entry-private';
        setOpened({ problem: messageOf(error), isPrivate });
      },
    );
  }, [room.settings.shareHistory, link.value.state === 'online']);
  return opened;
}
