import type { Move } from '../../../../shared/games/index.ts';
import { offeredIntent } from '../../../connection/offered.ts';
import type { TableProps } from '../../match/game-screen.ts';

export type Id = 'pass-the-picture';
export type Props = TableProps<Id>;

/** For each move, a function that makes it if it is on offer to this device, as a seat, a watcher or the host. */
export function movesOf({ match, mySeats: [seat], isHost, send }: Props) {
  return (move: Move<Id>): (() => Promise<boolean>) | undefined => {
    const intent = offeredIntent(move, match, seat);
    // Everyone is told the host's moves.
    return intent && (isHost || intent.type !== 'host-move') ? () => send(intent) : undefined;
  };
}

/** For a move that the player did not ask for, so a refusal is not shown. Resolves with whether it was accepted. */
export async function moveQuietly(props: Props, move: Move<Id>): Promise<boolean> {
  const send: Props['send'] = (intent) => props.submit(intent).then(() => true);
  return (await movesOf({ ...props, send })(move)?.().catch(() => false)) ?? false;
}
