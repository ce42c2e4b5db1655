import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import { useEffect, useRef, useState } from 'preact/hooks';
import { offerFor } from '../../../../shared/games/offers.ts';
import type { Screen, Table } from '../../../../shared/games/own-screen.ts';
import type { PluginInfo } from '../../../../shared/games/plugin.ts';
import { seatName } from '../../../../shared/protocol/seats.ts';
import { say } from '../../language/say.ts';
import { Clock } from '../../match/clock.tsx';
import { Takebacks } from '../../match/takebacks.tsx';
import { Name } from '../../ui/name.tsx';
import { showProblem } from '../../ui/notices.tsx';
import { offersIn, seatInPlay, type Props } from './offers.ts';
import { GenericTable } from './table.tsx';

function tableFor(props: Props): Table {
  const { room, match, tv, attachment } = props;
  const offers = offersIn(props);
  const moves = offers.map(({ move }) => move);
  // A copy, so that a screen which sorts a hand in place spoils nothing.
  const shown = JSON.parse(JSON.stringify({ ...match, moves })) as typeof match & Pick<Table, 'moves'>;
  return {
    view: shown.view,
    seat: seatInPlay(props),
    players: room.seats.map((_, seat) => seatName(room, seat)),
    waiting: match.waiting.map(({ seat }) => seat),
    moves: shown.moves,
    events: shown.events,
    outcome: shown.outcome,
    tv,
    language: i18n.locale,
    say: (text) => say(room.game, text),
    attachment,
    move(move) {
      const meant = offerFor(move, moves);
      const offer = offers.find((each) => each.move === meant) ?? offers[0];
      if (!offer) showProblem(t`It is not your turn.`);
      return offer?.play(move) ?? Promise.resolve(false);
    },
  };
}

/** A game's own screen. If that throws, the match goes on with the generic one. */
export function OwnTable({ info, draw, table }: { info: PluginInfo; draw: Screen; table: Props }) {
  const element = useRef<HTMLDivElement>(null);
  const [hasFailed, setFailed] = useState(false);
  const shown = tableFor(table);
  useEffect(() => {
    try {
      if (element.current) draw(element.current, shown);
    } catch (error) {
      console.error(error);
      showProblem(t`This game’s own screen has failed, so here is a plain one.`);
      setFailed(true);
    }
  }, [JSON.stringify(shown), table.match.decision]);
  if (hasFailed) return <GenericTable info={info} table={table} />;
  const { room, timing } = table;
  return (
    <div class="plugin-frame">
      {timing && (
        <ol class="plugin-clocks">
          {room.seats.map((_, seat) => (
            <li key={seat}>
              <Name>{seatName(room, seat)}</Name> <Clock timing={timing} seat={seat} />
            </li>
          ))}
        </ol>
      )}
      <div class="plugin-own" ref={element} />
      {info.takebacks && <Takebacks {...table} />}
    </div>
  );
}
