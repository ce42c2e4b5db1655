import { t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import { useEffect, useErrorBoundary, useRef } from 'preact/hooks';
import type { Screen, Table } from '../../../../shared/games/own-screen.ts';
import type { PluginInfo } from '../../../../shared/games/plugin.ts';
import { seatName } from '../../../../shared/protocol/seats.ts';
import { SeatClock } from '../../match/seat-clock.tsx';
import { useTable } from '../../match/table-context.ts';
import { Takebacks } from '../../match/takebacks.tsx';
import { Name } from '../../ui/name.tsx';
import { showProblem } from '../../ui/notices.tsx';
import type { Props } from './offers.ts';
import { GenericTable } from './table.tsx';
import './own-table.css';

/** The `Table` of a screen that is one function. */
export const drawnBy = (draw: Screen) => (table: Table) => {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (element.current) draw(element.current, table);
  }, [JSON.stringify(table), useTable().match.decision]);
  return <div class="plugin-own" ref={element} />;
};

/** Shows `instead` once a part of a game's own screen has thrown. */
export function OrElse({ instead, children }: { instead: ComponentChildren; children: ComponentChildren }) {
  const [failure] = useErrorBoundary((error) => {
    console.error(error);
    showProblem(t`This game’s own screen has failed, so here is a plain one.`);
  }) as unknown[];
  return <>{failure ? instead : children}</>;
}

/** A game's own screen, between the clocks and the takebacks. If it throws, the match goes on with the generic one. */
export function OwnTable({ info, table, children }: { info: PluginInfo; table: Props; children: ComponentChildren }) {
  const { room, timing } = table;
  return (
    <OrElse instead={<GenericTable info={info} table={table} />}>
      <div class="plugin-frame">
        {timing && (
          <ol class="plugin-clocks">
            {room.seats.map((_, seat) => (
              <li key={seat}>
                <Name>{seatName(room, seat)}</Name> <SeatClock {...table} seat={seat} />
              </li>
            ))}
          </ol>
        )}
        {children}
        {info.takebacks && <Takebacks {...table} />}
      </div>
    </OrElse>
  );
}
