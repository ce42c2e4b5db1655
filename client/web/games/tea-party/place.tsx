import { t } from '@lingui/core/macro';
import type { ComponentChildren, RefObject } from 'preact';
import { seatName } from '../../../../shared/protocol/seats.ts';
import { Avatar, seatColour } from '../../ui/avatar.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Name } from '../../ui/name.tsx';
import type { TableProps } from '../../match/game-screen.ts';
import { seatNotes } from '../../match/seat-notes.ts';
import { ItemArt } from './item-art.tsx';
import { items } from './items.ts';
import { Piece, type Motion } from './piece.tsx';
import type { Result } from './result.tsx';
import { wordHand } from './words.ts';
import './place.css';

interface Props extends TableProps<'tea-party'> {
  seat: number;
  hand: number[];
  isTurn: boolean;
  /** What is happening to this place just now. */
  result: Result | undefined;
  hub: RefObject<HTMLElement | null>;
  /** What lies over the place: its player's own spin button. */
  children: ComponentChildren;
}

function motionOf(item: number, result: Result | undefined): Motion {
  if (result?.type === 'discarded') return result.item === item ? 'leaving' : 'still';
  if (result?.slot !== item) return 'still';
  return result.result === 'gained' ? 'arriving' : 'wiggling';
}

/** One player's place setting, with an outline where each missing piece will go. */
export function Place({ room, match, mySeats, seat, hand, isTurn, result, hub, children }: Props) {
  const hasWon = match.outcome?.winners.includes(seat);
  const [note] = seatNotes(room, match, seat);
  const tag = note ?? (mySeats.length === 1 && mySeats[0] === seat && t`you`);
  return (
    <li
      class={`tp-place ${isTurn || hasWon ? 'lit' : ''} ${match.view.out.includes(seat) ? 'out' : ''}`}
      style={{ '--seat': seatColour(seat) }}
      aria-current={isTurn}
    >
      <div class="tp-mat">
        <div class="tp-player">
          <Avatar room={room} seat={seat} />
          <Name>{seatName(room, seat)}</Name>
          {hasWon ? <Icon name="crown" look="worn" /> : tag && <span class="tag">{tag}</span>}
        </div>
        <div class="tp-cloth">
          <div class="tp-setting" role="img" aria-label={wordHand(hand)}>
            {items.map((item) => {
              const motion = motionOf(item, result);
              return (
                <span key={item} class="tp-spot">
                  {(motion === 'arriving' || !hand.includes(item)) && <ItemArt item={item} missing />}
                  {(motion === 'leaving' || hand.includes(item)) && <Piece item={item} motion={motion} hub={hub} />}
                </span>
              );
            })}
          </div>
        </div>
      </div>
      {children}
    </li>
  );
}
