import { plural, t } from '@lingui/core/macro';
import { manifestOf } from '../language/games.ts';
import { Button } from '../ui/button.tsx';
import { useRoom } from './room-context.ts';

/** How many phrases the room has, in a game that takes them. For the host it opens the list. */
export function OwnPhrases({ onOpen }: { onOpen: () => void }) {
  const { room, isHost } = useRoom();
  if (!manifestOf(room.game).phrases) return null;
  const count = room.phrases?.[room.game]?.count;
  const label = count ? plural(count, { one: '# phrase of our own', other: '# phrases of our own' }) : undefined;
  if (!isHost) return label && <p class="soft">{label}</p>;
  return <Button label={label ?? t`Your own phrases`} icon="pencil" look="quiet" onClick={onOpen} />;
}
