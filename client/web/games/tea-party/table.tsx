import { useEffect, useRef, useState } from 'preact/hooks';
import type { Move } from '../../../../shared/games/index.ts';
import type { NumberedEvent } from '../../../../shared/room.ts';
import { seatName } from '../../../../shared/seats.ts';
import { Avatar } from '../../parts/avatar.tsx';
import { Icon } from '../../parts/icon.tsx';
import { Name } from '../../parts/name.tsx';
import type { TableProps } from '../game-screen.ts';
import { DiscardPicker } from './discard-picker.tsx';
import { Odds } from './odds.tsx';
import { Place } from './place.tsx';
import { ResultPicture, soundOf, wordResult } from './result.tsx';
import { restingAngle, useSpin, type Spin } from './spin.ts';
import { Wheel } from './wheel.tsx';
import './art.css';
import './table.css';

const isResult = (event: NumberedEvent<'tea-party'> | undefined) =>
  event?.type === 'spun' || event?.type === 'discarded';

const tappingHand = (
  <svg class="art" viewBox="0 0 32 32" stroke-width="1.8">
    <path d="M6 8 3 7m5-3L6 2m13 2 2-2m0 6 3-1" />
    <path
      d="M11 20V7c0-3 5-3 5 0v7q4-2 4 1 4-1 4 2 4-1 4 3c0 7-2 11-9 11S9 26 5 21c-2-4 3-5 6-1z"
      fill="var(--art-cream)"
    />
  </svg>
);

export function Table(props: TableProps<'tea-party'>) {
  const { room, match, playing, played, mySeats, locked, tv, send, sound } = props;
  const [showsOdds, setShowsOdds] = useState(false);
  const hub = useRef<HTMLDivElement>(null);

  // Kept, because the wheel stays where it stopped after its spin has dropped out of the last few events.
  const lastSpin = useRef<Spin>(undefined);
  const past = [...match.events, ...played].filter(isResult);
  lastSpin.current = past.findLast((event) => event.type === 'spun') ?? lastSpin.current;
  const spin = playing?.type === 'spun' ? playing : undefined;
  const { wheel, pointer, turning } = useSpin(spin, lastSpin.current, () => sound('tick'));

  const revealed = isResult(playing) && !turning ? playing : undefined;
  const news = turning ? undefined : (revealed ?? past.at(-1));
  const changes = [...played, revealed].filter(isResult);
  const hands = match.view.hands.map((hand, seat) => changes.findLast((event) => event.seat === seat)?.hand ?? hand);
  const active = isResult(playing) ? playing.seat : (match.outcome?.winners[0] ?? match.view.turn);

  useEffect(() => {
    if (revealed) sound(soundOf(revealed));
  }, [revealed?.n]);

  const turn = isResult(playing) ? undefined : match.waiting.find(({ seat }) => mySeats.includes(seat));
  const discards = turn?.moves.flatMap((move) => (move.type === 'discard' ? [move.item] : [])) ?? [];
  const canSpin = !locked && !!turn?.moves.some(({ type }) => type === 'spin');
  const onHub = revealed ?? (match.view.discarding && !turning ? news : undefined);

  function play(move: Move<'tea-party'>) {
    if (turn && !locked) void send({ type: 'move', decision: match.decision, seat: turn.seat, move });
  }

  return (
    <div class={`tp-table ${tv ? 'tp-tv' : ''}`} data-seats={hands.length}>
      <div class="tp-stage">
        <Wheel angle={restingAngle(spin ?? lastSpin.current)} wheel={wheel} pointer={pointer}>
          <div ref={hub} class={`tp-hub ${canSpin ? 'ready' : ''}`}>
            {canSpin ? [tappingHand, 'Spin'] : <Avatar room={room} seat={active} />}
          </div>
          {onHub && (
            <div key={onHub.n} class="tp-reveal">
              <ResultPicture result={onHub} />
            </div>
          )}
        </Wheel>
        {turn && discards.length > 0 ? (
          <DiscardPicker
            hand={hands[turn.seat] ?? []}
            choices={discards}
            onPick={(item) => play({ type: 'discard', item })}
          />
        ) : (
          !tv &&
          mySeats.length > 0 && (
            <button
              class="tp-spin"
              aria-label="Spin"
              aria-disabled={!canSpin}
              data-focus
              onClick={() => canSpin && play({ type: 'spin' })}
            />
          )
        )}
      </div>
      <div class="tp-news">
        {news && <ResultPicture result={news} />}
        <p class="grow">
          {news || turning ? (
            <>
              <Name>{seatName(room, news?.seat ?? active)}</Name> {news ? wordResult(news) : 'spins…'}
            </>
          ) : (
            'Collect all seven pieces to win.'
          )}
        </p>
        {!tv && (
          <button class="button" aria-haspopup="dialog" onClick={() => setShowsOdds(true)}>
            <Icon name="chart" />
            Odds
          </button>
        )}
      </div>
      <ul class="tp-places" aria-label="Players">
        {hands.map((hand, seat) => (
          <Place
            key={seat}
            {...props}
            seat={seat}
            hand={hand}
            isTurn={!match.outcome && seat === active}
            result={revealed?.seat === seat ? revealed : undefined}
            hub={hub}
          />
        ))}
      </ul>
      {showsOdds && <Odds {...props} onClose={() => setShowsOdds(false)} />}
    </div>
  );
}
