import { t } from '@lingui/core/macro';
import { seatName } from '../../../../shared/protocol/seats.ts';
import { isolate } from '../../ui/name.tsx';
import { ClockPicker } from '../../match/clock-picker.tsx';
import type { GameScreen } from '../../match/game-screen.ts';
import { Loaded, onDemand } from '../../ui/on-demand.tsx';
import { BotPicker } from './bot-picker.tsx';
import { colourOf } from './disc.tsx';
import { fallMs, SETTLE_MS, TIMED_PACE } from './pieces.ts';
import { Table } from './table.tsx';

const rules = onDemand(() => import('./how-to-play.tsx'), 'panels');

export const screen: GameScreen<'connect-four'> = {
  Table,
  HowToPlay: () => <Loaded code={rules}>{({ HowToPlay }) => <HowToPlay />}</Loaded>,
  BotPicker,
  Options: ClockPicker,
  duration: (event, isTimed) =>
    event.type === 'dropped' ? (fallMs(event.row) + SETTLE_MS) * (isTimed ? TIMED_PACE : 1) : 0,
  describe: (event, room) =>
    event.type === 'dropped'
      ? t`${{ name: isolate(seatName(room, event.seat)) }} dropped ${{ colour: colourOf(event.seat) }} in column ${{ column: event.column }}, row ${{ row: event.row }}.`
      : undefined,
  askToConfirm: ({ column }) => t`Drop in column ${column}?`,
  verdict(room, { outcome, outOfTime }) {
    const bots = room.seats.map((seat) => 'bot' in seat);
    const winner = outcome?.winners[0];
    const isOnTime = outOfTime !== undefined;
    if (winner === undefined) return undefined;
    if (bots[0] === bots[1]) return isOnTime ? t`${{ name: isolate(seatName(room, winner)) }} wins on time` : undefined;
    if (isOnTime) return bots[winner] ? t`Computer wins on time` : t`Player wins on time`;
    return bots[winner] ? t`Computer wins` : t`Player wins`;
  },
};
