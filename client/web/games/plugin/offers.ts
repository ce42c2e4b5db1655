import { t } from '@lingui/core/macro';
import type { PluginId } from '../../../../shared/games/catalogue.ts';
import { labelsOf, type Names } from '../../../../shared/games/labels.ts';
import { isSameJson } from '../../../../shared/games/offers.ts';
import type { Room } from '../../../../shared/protocol/room.ts';
import { seatName } from '../../../../shared/protocol/seats.ts';
import type { Offer } from '../../kit/offers.ts';
import { manifestOf } from '../../language/games.ts';
import type { TableProps } from '../../match/game-screen.ts';
import { isolate } from '../../ui/name.tsx';
import { say } from '../../language/say.ts';

export type Props = TableProps<PluginId>;

const ownWord = (text: string) => new Map(Object.entries({ Yes: t`Yes`, No: t`No`, Player: t`Player` })).get(text);

export const namesIn = (room: Room): Names => ({
  name: (seat) => isolate(seatName(room, seat)),
  seats: room.seats.length,
  grid: manifestOf(room.game).plugin?.gridLayout,
  say: (text) => ownWord(text) ?? say(room.game, text),
});

export const labelOffers = (offers: Offer<PluginId>[], room: Room) =>
  labelsOf(
    offers.map(({ move }) => move),
    manifestOf(room.game).plugin?.moveLabels ?? {},
    namesIn(room),
  );

/** It waits to be confirmed, or is this watcher's choice. */
export const isChosen = ({ move }: Offer<PluginId>, { held, match }: Props) =>
  isSameJson(move, held ?? match.audienceChoice);
