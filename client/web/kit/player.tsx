import type { ComponentChildren, VNode } from 'preact';
import { seatName } from '../../../shared/protocol/seats.ts';
import { useTable } from '../match/table-context.ts';
import { Avatar as Face } from '../ui/avatar.tsx';
import { Name } from '../ui/name.tsx';
import './player.css';

/** A seat's face, asleep while its player is offline. Its size is the CSS variable `--avatar`. */
export function Avatar({ seat }: { seat: number }): VNode {
  return <Face room={useTable().room} seat={seat} />;
}

/** A seat's face and name, on one line. */
export function Player({ seat, note }: { seat: number; note?: ComponentChildren }): VNode {
  return (
    <span class="kit-player">
      <Avatar seat={seat} />
      <Name>{seatName(useTable().room, seat)}</Name> {note !== undefined && <small class="soft">{note}</small>}
    </span>
  );
}
