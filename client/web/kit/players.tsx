import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { seatName } from '../../../shared/protocol/seats.ts';
import { seatNotes } from '../match/seat-notes.ts';
import { useTable } from '../match/table-context.ts';
import { Avatar } from '../ui/avatar.tsx';
import { Icon } from '../ui/icon.tsx';
import { Name } from '../ui/name.tsx';
import { useSize } from '../ui/use-size.ts';
import { layOutTiles } from './tiles.ts';
import './players.css';

interface Props {
  /** The list's name, for screen readers. */
  label?: string;
  /** By default, all. */
  seats?: number[];
  /** The seats that can be tapped. */
  choices?: number[];
  chosen?: number | null;
  onPick?: (seat: number) => unknown;
  /** What a tap does, for screen readers, such as "Vote for Ann". */
  pickLabel?: (seat: number) => string | undefined;
  /** Those who have resigned look out in any case. */
  out?: number[];
  /** A badge on the face: a count or a symbol. */
  mark?: (seat: number) => ComponentChildren;
  /** A line under the name. */
  note?: (seat: number) => ComponentChildren;
  /** A strip of its own height, instead of tiles that fill the box. */
  compact?: boolean;
}

/** A strip of more players than this is set smaller. */
const MANY = 8;

const isShown = (content: ComponentChildren) => !!content || content === 0;

function Tile({ seat, choices = [], chosen, onPick, pickLabel, out = [], mark, note }: Props & { seat: number }) {
  const { room, match, locked } = useTable();
  const { waiting, resigned = [], outcome } = match;
  const isChoice = !!onPick && choices.includes(seat);
  const isAwaited = waiting.some((each) => each.seat === seat);
  const [badge, line, status] = [mark?.(seat), note?.(seat), seatNotes(room, match, seat)];
  // Among tiles that can be tapped, a ring would look like one more.
  const isRinged = waiting.length === 1 && !onPick;
  const looks = {
    choice: isChoice,
    chosen: chosen === seat,
    out: out.includes(seat) || resigned.includes(seat),
    lit: (isAwaited && isRinged) || outcome?.winners.includes(seat),
    busy: isAwaited && !isRinged,
  };
  const classes = Object.entries(looks).flatMap(([look, isOn]) => (isOn ? `kit-${look}-seat` : []));
  const action = isChoice && pickLabel?.(seat);
  const content = (
    <>
      {action && <span class="unseen">{action} </span>}
      <span class="kit-face">
        <Avatar room={room} seat={seat} />
        {isShown(badge) && <b class="kit-mark">{badge}</b>}
      </span>
      <span class="kit-seat-words">
        <span class="kit-seat-name">
          <Name>{seatName(room, seat)}</Name>
          {status[0] && <small> {status.join(' · ')}</small>}
        </span>
        {out.includes(seat) && (
          <span class="unseen"> {t({ message: 'out of the game', comment: 'After a name.' })}</span>
        )}{' '}
        {isShown(line) && <small class="kit-seat-note">{line}</small>}
      </span>
      {outcome?.winners.includes(seat) && <Icon name="crown" look="worn" />}
    </>
  );
  const look = ['kit-seat', ...classes].join(' ');
  if (!onPick) return <div class={look}>{content}</div>;
  return (
    <button
      type="button"
      class={look}
      aria-disabled={!isChoice || locked}
      aria-pressed={chosen === seat || undefined}
      data-focus={seat === choices[0] || undefined}
      onClick={() => isChoice && !locked && onPick(seat)}
    >
      {content}
    </button>
  );
}

/** Everyone at the table, each in a place that does not change. */
export function Players(props: Props): VNode {
  const { room, match } = useTable();
  const { label = t`Players`, seats = [...room.seats.keys()], compact } = props;
  const [box, size] = useSize<HTMLDivElement>();
  const { isUpright, em, columns, width, height } = layOutTiles(seats.length, size.width, size.height);
  const fitted = { '--em': `${em}px`, '--columns': columns, '--width': `${width}px`, '--height': `${height}px` };
  return (
    <div class={`kit-players ${compact ? 'kit-strip' : isUpright ? 'kit-tiles kit-upright' : 'kit-tiles'}`} ref={box}>
      <ol
        class={`kit-seats ${compact && seats.length > MANY ? 'kit-many' : ''}`}
        aria-label={label}
        style={compact ? undefined : fitted}
      >
        {seats.map((seat) => (
          <li key={seat} aria-current={match.waiting.some((each) => each.seat === seat) || undefined}>
            <Tile {...props} seat={seat} />
          </li>
        ))}
      </ol>
    </div>
  );
}
