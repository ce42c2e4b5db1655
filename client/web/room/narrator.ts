import { useEffect } from 'preact/hooks';
import { screenOf } from '../games/index.ts';
import { speak, voice, wakeSpeech } from '../language/speech.ts';
import type { Reading } from '../match/game-screen.ts';
import { isTableHidden } from '../match/table-hidden.ts';
import { wordResult, wordTurn } from '../match/wording.ts';
import { useRoom, type RoomView } from './room-context.ts';

const GESTURES = ['click', 'keydown'];

function readingOf({ room, mySeats, me, seatingAt }: RoomView): Reading {
  const { match } = room;
  const screen = match && screenOf(room.game);
  if (!screen) return { moment: '', lines: [] };
  const { moment, lines } = screen.readAloud?.({ room, match, mySeats, seatingAt, tv: !!me.tv }) ?? {
    moment: match.decision,
    // Where it is a secret who is waited for, "Your turn" would tell everyone nearby.
    lines: match.outcome || match.waitingHidden ? [] : [wordTurn(room, match, mySeats)],
  };
  if (match.outcome) return { moment: `${match.number} over`, lines: [...lines, wordResult(room, match, screen)] };
  return { moment: `${match.number} ${moment}`, lines };
}

/** Reads the match aloud as far as the screen has shown it, so it gives nothing away early. */
export function Narrator() {
  const view = useRoom();
  const { moment, lines } = readingOf(view);
  useEffect(() => {
    speak(isTableHidden() && view.mySeats.length === 0 ? [] : lines.filter(Boolean));
  }, [moment, voice.value]);
  useEffect(() => {
    for (const gesture of GESTURES) addEventListener(gesture, wakeSpeech);
    return () => {
      for (const gesture of GESTURES) removeEventListener(gesture, wakeSpeech);
      speak([]);
    };
  }, []);
  return null;
}
