import { t } from '@lingui/core/macro';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Move } from '../../../../shared/games/index.ts';
import { seatName } from '../../../../shared/protocol/seats.ts';
import { isStill } from '../../device/motion.ts';
import { myTurn } from '../../match/my-seats.ts';
import { Avatar } from '../../ui/avatar.tsx';
import { Icon } from '../../ui/icon.tsx';
import { isolate, Sentence } from '../../ui/name.tsx';
import type { TableProps } from '../../match/game-screen.ts';
import { isControl, useKeys } from '../../device/use-keys.ts';
import { DiscardPicker } from './discard-picker.tsx';
import { Hub, tappingHand } from './hub.tsx';
import { Odds } from './odds.tsx';
import { Place } from './place.tsx';
import { isResult, ResultPicture, soundOf } from './result.tsx';
import { restingAngle, useSpin, type Spin } from './spin.ts';
import { Wheel } from './wheel.tsx';
import { wordEvent } from './words.ts';
import './art.css';
import './table.css';

export function Table(props: TableProps<'tea-party'>) {
  const { room, match, playing, played, mySeats, locked, tv, send, sound } = props;
  const [showsOdds, setShowsOdds] = useState(false);
  const table = useRef<HTMLDivElement>(null);
  const hub = useRef<HTMLDivElement>(null);

  // Kept, because the wheel stays where it stopped after its spin has dropped out of the last few events.
  const lastSpin = useRef<Spin>(undefined);
  const past = [...match.events, ...played].filter(isResult);
  lastSpin.current = past.findLast((event) => event.type === 'spun') ?? lastSpin.current;
  const spin = playing?.type === 'spun' ? playing : undefined;
  const { wheel, pointer, turning } = useSpin(spin, lastSpin.current, () => sound('tick'));

  const lastResult = past.at(-1);
  const revealed = isResult(playing) && !turning ? playing : undefined;
  const news = turning ? undefined : (revealed ?? lastResult);
  const changes = [...played, revealed].filter(isResult);
  const hands = match.view.hands.map((hand, seat) => changes.findLast((event) => event.seat === seat)?.hand ?? hand);
  const active = isResult(playing) ? playing.seat : (match.outcome?.winners[0] ?? match.view.turn);

  useEffect(() => {
    if (revealed) sound(soundOf(revealed));
  }, [revealed?.n]);

  const turn = isResult(playing) ? undefined : myTurn(match, mySeats);
  const moves = locked ? [] : (turn?.moves ?? []);
  const discards = moves.flatMap((move) => (move.type === 'discard' ? [move.item] : []));
  const canSpin = moves.some(({ type }) => type === 'spin');
  const isShared = mySeats.length > 1;
  const isHubNeeded = !isShared && !match.view.discarding && mySeats.includes(match.view.turn);

  // Without motion a result would only flash, so it stays until the hub is needed for something else.
  const lasting = match.outcome || isHubNeeded ? undefined : lastResult;
  const onHub = isStill() ? lasting : (revealed ?? (match.view.discarding ? lastResult : undefined));

  function play(move: Move<'tea-party'>) {
    if (turn) void send({ type: 'move', decision: match.decision, seat: turn.seat, move });
  }

  function wordNews() {
    if (news) return wordEvent(news, isolate(seatName(props.seatingAt(news), news.seat)));
    return turning ? t`${{ name: isolate(seatName(room, active)) }} spins…` : t`Collect all seven pieces to win.`;
  }

  // A key that is held down must not go on to give a piece away.
  useKeys(({ key, repeat, target }) => {
    if (key !== 'Enter' && key !== ' ') return false;
    // The keyboard is everyone's, so it spins for whoever is next, whichever place has the focus.
    const isOnSpin = target instanceof Element && target.matches('.tp-spin');
    if (repeat || (isControl(target) && !isOnSpin)) return repeat;
    table.current?.querySelector<HTMLElement>('[data-focus]')?.focus();
    if (canSpin) play({ type: 'spin' });
    return true;
  });

  const picker = turn && discards.length > 0 && (
    <DiscardPicker
      key={match.decision}
      player={isShared ? { name: seatName(room, turn.seat), face: <Avatar room={room} seat={turn.seat} /> } : undefined}
      hand={hands[turn.seat] ?? []}
      choices={discards}
      onGive={(item) => play({ type: 'discard', item })}
    />
  );

  function spinButton(seat: number) {
    if (tv || picker || !mySeats.includes(seat)) return undefined;
    const isOn = canSpin && turn?.seat === seat;
    const label = t({ message: 'Spin', comment: 'A short verb, on the hub of the wheel' });
    return (
      <button
        class="tp-spin"
        aria-label={isShared ? t`Spin for ${{ name: isolate(seatName(room, seat)) }}` : label}
        aria-disabled={!isOn}
        data-focus={seat === (turn?.seat ?? mySeats[0]) || undefined}
        onClick={() => isOn && play({ type: 'spin' })}
      >
        {isShared && isOn && <span class="tp-cue">{tappingHand}</span>}
      </button>
    );
  }

  // A player with a device of their own taps the wheel to spin. Players who share one each tap their own place. The
  // discard picker covers whichever part is not tapped, so that it never appears under a finger.
  return (
    <div class={`tp-table ${tv ? 'tp-tv' : ''}`} data-seats={hands.length} ref={table}>
      <div class={`tp-stage ${picker && isShared ? 'tp-picking' : ''}`}>
        <Wheel angle={restingAngle(spin ?? lastSpin.current)} wheel={wheel} pointer={pointer}>
          <Hub
            hub={hub}
            room={room}
            seat={active}
            canSpin={canSpin && !isShared}
            hasWon={!!match.outcome?.winners.length}
          />
          {onHub && (
            <div key={onHub.n} class="tp-reveal">
              <ResultPicture result={onHub} />
            </div>
          )}
        </Wheel>
        {isShared ? picker : mySeats.map(spinButton)[0]}
      </div>
      <div class="tp-news">
        {news && <ResultPicture result={news} />}
        <p class="grow">
          <Sentence>{wordNews()}</Sentence>
        </p>
        {!tv && (
          <button class="button" aria-haspopup="dialog" onClick={() => setShowsOdds(true)}>
            <Icon name="chart" />
            {t({ message: 'Odds', comment: 'A button that shows each player’s chance to win' })}
          </button>
        )}
      </div>
      <div class={`tp-seats ${picker && !isShared ? 'tp-picking' : ''}`}>
        <ul class="tp-places" aria-label={t`Players`}>
          {hands.map((hand, seat) => (
            <Place
              key={seat}
              {...props}
              seat={seat}
              hand={hand}
              isTurn={!match.outcome && seat === active}
              result={revealed?.seat === seat ? revealed : undefined}
              hub={hub}
            >
              {isShared && spinButton(seat)}
            </Place>
          ))}
        </ul>
        {!isShared && picker}
      </div>
      {showsOdds && <Odds {...props} onClose={() => setShowsOdds(false)} />}
    </div>
  );
}
