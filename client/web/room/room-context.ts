import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Member } from '../../../shared/protocol/room.ts';
import { myTurn } from '../match/my-seats.ts';
import type { Navigation } from './navigation.ts';
import type { Panel } from './panel.ts';
import type { Frame } from '../match/playback.ts';
import type { RoomFeed } from '../network/room-feed.ts';

/** The room as this member sees it now. */
export interface RoomView extends RoomFeed, Frame {
  me: Member;
  isHost: boolean;
  mySeats: number[];
  /** A match has started and is not over. */
  isRunning: boolean;
  /** Opens a dialog over the room, or with no argument closes it. */
  show: (panel?: Panel) => void;
  navigation: Navigation;
}

export const isMyTurn = ({ room: { match }, mySeats }: RoomView) => !!match && !!myTurn(match, mySeats);

export const RoomContext = createContext<RoomView | undefined>(undefined);

export function useRoom(): RoomView {
  const view = useContext(RoomContext);
  if (!view) throw new Error('This component belongs inside a room.');
  return view;
}
