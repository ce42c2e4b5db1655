import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { seatName } from '../../../shared/protocol/seats.ts';
import { useTable } from '../match/table-context.ts';
import { Avatar, Player } from './player.tsx';
import { MOST_NAMED, Steps } from './steps.tsx';
import './podium.css';

interface Props {
  /** By seat, the highest best. A seat with null is left out. */
  scores: (number | null)[];
  /** A score in words, in place of "12 points". */
  format?: (score: number) => string;
}

const countPoints = (points: number) => plural(points, { one: '# point', other: '# points' });

/** The best three on their steps, and everyone else in order below. Ties share a place. */
export function Podium({ scores, format = countPoints }: Props): VNode {
  const { room, mySeats } = useTable();
  const ranked = scores
    .flatMap((score, seat) => (score === null ? [] : [{ seat, score }]))
    .map((row, _, all) => ({ ...row, place: 1 + all.filter(({ score }) => score > row.score).length }))
    .sort((one, other) => one.place - other.place || one.seat - other.seat);
  // No points earn no step, unless others have fewer still.
  const hasNegative = ranked.some(({ score }) => score < 0);
  const best = ranked.filter(({ place, score }) => place <= 3 && (score > 0 || hasNegative));
  // A step that is too crowded to name everyone has them in the list too.
  const listed = ranked.filter(
    (row) => !best.includes(row) || best.filter(({ place }) => place === row.place).length > MOST_NAMED,
  );
  const placed = best.map(({ seat, place, score }) => ({
    place,
    name: seatName(room, seat),
    face: <Avatar key={seat} seat={seat} />,
    score: format(score),
  }));
  return (
    <div class="kit-podium">
      {placed.length > 0 && <Steps placed={placed} />}
      {listed.length > 0 && (
        <ol class="kit-places" aria-label={t`Standings`}>
          {listed.map(({ seat, place, score }) => (
            <li key={seat} value={place} aria-current={mySeats.includes(seat) || undefined}>
              <b>{place}</b> <Player seat={seat} /> <span>{format(score)}</span>
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
