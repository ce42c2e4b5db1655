import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { IntentBody } from '../../../shared/protocol/intents.ts';
import type { RoomFeed } from '../network/room-feed.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { showProblem } from '../ui/notices.tsx';
import { downloadHistory } from './downloads.ts';
import { useRoom } from './room-context.ts';

/** Each clears finished matches or a tournament away. */
const MOVING_ON: IntentBody['type'][] = [
  'rematch',
  'end-match',
  'set-game',
  'load',
  'start-tournament',
  'next-round',
  'close-tournament',
];

/** Set while the host is being asked. */
const answer = signal<(goesOn: boolean) => void>();

function holdsUnkept({ tournament: { value: tournament }, latestRoom }: RoomFeed): boolean {
  const match = latestRoom()?.match;
  return tournament ? tournament.games.every(({ winners }) => winners) : !!match?.outcome && !match.entry;
}

/** The feed's ways to send, made to offer the download before anything that was not kept is cleared away. */
export function askingFirst(feed: RoomFeed): Pick<RoomFeed, 'send' | 'submit'> {
  const mayGoOn = async ({ type }: IntentBody) =>
    !MOVING_ON.includes(type) || !holdsUnkept(feed) || new Promise<boolean>((resolve) => (answer.value = resolve));
  return {
    send: async (intent) => (await mayGoOn(intent)) && feed.send(intent),
    submit: async (intent) =>
      (await mayGoOn(intent)) ? feed.submit(intent) : Promise.reject(new Error(t`Nothing was changed.`)),
  };
}

function reply(goesOn: boolean) {
  answer.value?.(goesOn);
  answer.value = undefined;
}

export function HistoryFull() {
  const view = useRoom();
  const isUnkept = holdsUnkept(view) && !view.isRunning;
  useEffect(() => {
    if (isUnkept) showProblem(t`The history is full, so this is not kept. Download it from History, in the menu.`);
    return () => reply(false);
  }, [isUnkept]);
  if (!answer.value) return null;
  return (
    <Dialog title={t`The history is full`} onClose={() => reply(false)}>
      <p>{t`What you have just played is not kept, and goes when you move on. The download has it, with all the rest.`}</p>
      <Button
        label={t`Download everything`}
        icon="save"
        look="primary"
        takesFocus
        onClick={() => downloadHistory(view.membership)}
      />
      <Button label={t`Move on`} onClick={() => reply(true)} />
      <p class="soft">{t`To make room for new matches, delete some entries from History.`}</p>
    </Dialog>
  );
}
