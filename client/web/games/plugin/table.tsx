import { t } from '@lingui/core/macro';
import { useLayoutEffect } from 'preact/hooks';
import type { PluginId } from '../../../../shared/games/catalogue.ts';
import { formOf } from '../../../../shared/games/form.ts';
import { pieceOf } from '../../../../shared/games/grid.ts';
import { labelOf, type Names } from '../../../../shared/games/labels.ts';
import { boardIn, handIn, layOutView, outIn } from '../../../../shared/games/layout.ts';
import type { PluginInfo } from '../../../../shared/games/plugin.ts';
import { cardField, seatField, sortOffers } from '../../../../shared/games/taps.ts';
import { Board } from '../../kit/board.tsx';
import { Hand } from '../../kit/hand.tsx';
import { offersIn, seatInPlay, type Offer } from '../../kit/offers.ts';
import { Piece } from '../../kit/piece.tsx';
import { Players } from '../../kit/players.tsx';
import { shrinkUntil } from '../../kit/shrink.ts';
import { SeatClock } from '../../match/seat-clock.tsx';
import { Takebacks } from '../../match/takebacks.tsx';
import { useSize } from '../../ui/use-size.ts';
import { Events } from './events.tsx';
import { useLastMove } from './last-move.ts';
import { Fields } from './layout.tsx';
import { Moves } from './moves.tsx';
import { isChosen, labelOffers, namesIn, type Props } from './offers.ts';
import { useTapped } from './tapped.tsx';
import './with-board.css';

/** The offers of each card, or of each seat. */
type OffersOfEach = Offer<PluginId>[][];

/** What tapping one of them does, as in "Vote for …". Empty if none can be tapped. */
function wordTaps(each: OffersOfEach, fieldOf: typeof cardField, info: PluginInfo, names: Names): string {
  const labels = each.flat().map(({ move }) => {
    const { type } = move;
    const isAlike = (field: string) =>
      field !== fieldOf(move) &&
      each.flat().every((other) => other.move.type !== type || other.move[field] === move[field]);
    const shared = Object.fromEntries(Object.entries(move).filter(([field]) => isAlike(field)));
    return labelOf({ ...shared, type }, info.moveLabels, names);
  });
  return [...new Set(labels)].join(' · ');
}

/** A ref for the table. Nobody scrolls a TV, so there the players beside a board are set smaller until all of them show. */
function useFittedPlayers(tv: boolean) {
  const [box] = useSize<HTMLDivElement>();
  useLayoutEffect(() => {
    const players = tv && box.current?.querySelector<HTMLElement>('.with-board > .kit-players');
    if (players) shrinkUntil(() => players.scrollHeight <= players.clientHeight, players);
  });
  return box;
}

/** The screen of a game that has none of its own. */
export function GenericTable({ info, table }: { info: PluginInfo; table: Props }) {
  const { room, match, timing, mySeats } = table;
  const { gridLayout: grid } = info;
  const names = namesIn(room);
  const seat = seatInPlay(table);
  const [board, hand, out] = [boardIn(match.view, grid), handIn(match.view, seat, names), outIn(match.view, names)];
  const { bySeat, fields } = layOutView(match.view, names, [board?.field, hand?.field, out.field]);
  const last = useLastMove(board?.rows, grid, match.events);
  const box = useFittedPlayers(table.tv);

  const offers = offersIn(table);
  const listed = offers.filter(({ move }) => formOf(info.moveSchemas[move.type], move).length === 0);
  const targets = { grid, rows: board?.rows, hand: hand?.cards ?? [], seats: names.seats, seat };
  const { onBoard, onCards, onSeats, beside } = sortOffers(listed, targets);
  const [tap, question] = useTapped(table);
  const tappable = (each: OffersOfEach) => ({
    choices: each.flatMap((offers, place) => (offers.length > 0 ? place : [])),
    chosen: each.findIndex((offers) => offers.some((offer) => isChosen(offer, table))),
    pickLabel: (place: number) => [...new Set(labelOffers(each[place] ?? [], room))].join(', '),
    onPick: each.flat().length > 0 ? (place: number) => tap(each[place]) : undefined,
  });
  const [cardTaps, seatTaps] = [wordTaps(onCards, cardField, info, names), wordTaps(onSeats, seatField, info, names)];

  const pieces = (grid?.pieces?.length ?? 0) >= names.seats ? grid?.pieces : undefined;
  const mark = (seat: number) =>
    pieces?.[seat] && (
      <span class={`plugin-piece ${grid?.chequered ? 'light' : ''}`} role="img" aria-label={pieces[seat]}>
        <Piece piece={pieces[seat]} />
      </span>
    );
  const note = (seat: number) => (
    <>
      {bySeat[seat]?.map(({ heading, text }) => (
        <span key={heading} class="plugin-fact">
          <span>{heading}</span> <b dir="auto">{text}</b>{' '}
        </span>
      ))}
      <SeatClock {...table} seat={seat} />
    </>
  );
  const looks = [
    board && 'with-board',
    hand && 'with-hand',
    timing && 'with-clocks',
    match.request && 'with-request',
    table.tv && 'on-tv',
  ];
  const players = <Players compact out={out.seats} mark={mark} note={note} {...tappable(onSeats)} />;

  return (
    <div
      ref={box}
      class={['plugin-table', ...looks].filter(Boolean).join(' ')}
      style={board && { '--shape': (board.rows[0]?.length ?? 1) / board.rows.length }}
    >
      {board && players}
      {board && (
        <Board
          cells={board.rows.map((cells) => cells.map(pieceOf))}
          moves={onBoard}
          onPick={(picked) => tap(picked.map(({ offer }) => offer))}
          chosen={onBoard.find(({ offer }) => isChosen(offer, table))}
          last={last}
          numbering={grid ? (grid.rowsUp ? 'up' : 'down') : 'none'}
          chequered={grid?.chequered}
          turned={mySeats.length === 1 && mySeats[0] === grid?.topSeat}
        />
      )}
      <div class="plugin-side">
        <div class="plugin-scroll" tabIndex={0} role="group" aria-label={t`The game`}>
          {!board && players}
          {fields.length > 0 && (
            <section class={`plugin-view ${board ? '' : 'card'}`} aria-label={t`On the table`}>
              <Fields fields={fields} />
            </section>
          )}
          <Events info={info} events={match.events} names={names} />
        </div>
        <div class="plugin-controls">
          {seatTaps && <p class="plugin-prompt">{t`Tap a player: ${{ move: seatTaps }}`}</p>}
          <Moves
            info={info}
            table={table}
            areMain={beside.length === listed.length}
            offers={offers.filter((offer) => !listed.includes(offer) || beside.includes(offer))}
          />
          {hand && hand.cards.length > 0 && (
            <div class="plugin-hand">
              <p class={cardTaps ? 'plugin-prompt' : 'soft'}>
                {cardTaps ? t`Tap a card: ${{ move: cardTaps }}` : hand.heading}
              </p>
              <Hand label={hand.heading} cards={hand.faces} {...tappable(onCards)} />
            </div>
          )}
        </div>
        {info.takebacks && <Takebacks {...table} />}
      </div>
      {question}
    </div>
  );
}
