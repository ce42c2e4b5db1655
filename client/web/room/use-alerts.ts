import { t } from '@lingui/core/macro';
import { useEffect, useRef } from 'preact/hooks';
import { channelsIn, ROOM_CHANNEL } from '../../../shared/protocol/channels.ts';
import { shownCode } from '../device/hidden-code.ts';
import { playSound } from '../device/sounds.ts';
import { deviceStorage } from '../device/storage.ts';
import { alertTurn, clearTurnAlert } from '../device/turn-alert.ts';
import { useTitle } from '../device/use-title.ts';
import { screenOf } from '../games/index.ts';
import { isCelebrated, seatsInPlay } from '../match/my-seats.ts';
import { isTableHidden } from '../match/table-hidden.ts';
import { isolate } from '../ui/name.tsx';
import { announce, showNews, showProblem } from '../ui/notices.tsx';
import { isMyTurn, type RoomView } from './room-context.ts';
import { wordResult, wordTurn } from '../match/wording.ts';
import { gameTitle } from '../language/game-title.ts';

function tellOfMatch(now: RoomView, before: RoomView | undefined) {
  const { room, mySeats } = now;
  const { match } = room;
  const earlier = before?.room.match;
  if (match?.waitingHidden ? !document.hidden : !isMyTurn(now)) void clearTurnAlert();
  const isAsked = match?.request && !earlier?.request && !mySeats.includes(match.request.seat);
  if (isAsked && mySeats.length > 0) playSound('turn');
  if (!match || (isTableHidden() && mySeats.length === 0)) return;
  if (match.decision === earlier?.decision && match.number === earlier.number) return;
  const screen = screenOf(room.game);
  const headline = match.outcome
    ? wordResult(room, match, screen)
    : (screen?.status?.(room, match) ?? wordTurn(room, match, mySeats));
  announce(t({ message: `${headline}.`, comment: 'Ends a headline with a full stop, for screen readers.' }));
  if (!before) return;
  if (match.outcome) {
    const { winners } = match.outcome;
    return playSound(isCelebrated(winners, mySeats) ? 'win' : 'defeat');
  }
  // Whoever has just moved, or plays every seat, is looking already.
  const isNews = !isMyTurn(before) || match.waiting.length > 1;
  // A chime would tell everyone nearby who is waited for, so there it goes to any player who is looking away.
  const isDue = match.waitingHidden
    ? document.hidden &&
      seatsInPlay(match, mySeats).length > 0 &&
      (isMyTurn(now) || channelsIn(room).includes(ROOM_CHANNEL))
    : isMyTurn(now) && isNews;
  if (isDue && mySeats.length < room.seats.length) {
    void alertTurn(t`${{ game: gameTitle(room.game) }} in room ${{ code: shownCode(room.code) }}`);
  }
}

function tellOfMembers({ room, isHost }: RoomView, before: RoomView) {
  for (const { id, name } of room.members) {
    if (!before.room.members.some((member) => member.id === id)) announce(t`${{ name: isolate(name) }} joined.`);
  }
  if (isHost && !before.isHost)
    showNews(room.owner ? t`You are standing in until the host is back.` : t`You are the host now.`);
}

/** Tells of what changes, beyond drawing it: in the tab's title, aloud, and by sound, vibration and notification. */
export function useAlerts(view: RoomView): void {
  const { room } = view;
  const before = useRef<RoomView>(undefined);
  useTitle(`${isMyTurn(view) ? `● ${t`Your turn`}` : gameTitle(room.game)} · ${shownCode(room.code)}`);
  useEffect(() => {
    if (deviceStorage.isLasting() || view.me.tv) return;
    showProblem(t`This browser keeps nothing. Leave this tab open, or you lose your place.`);
  }, []);
  useEffect(() => {
    tellOfMatch(view, before.current);
    if (before.current) tellOfMembers(view, before.current);
    before.current = view;
  }, [room]);
}
