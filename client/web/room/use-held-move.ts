import { useEffect, useState } from 'preact/hooks';
import type { IntentBody } from '../../../shared/protocol/intents.ts';
import type { Match, Room } from '../../../shared/protocol/room.ts';
import { confirmsMoves } from '../device/preferences.ts';
import { screenOf } from '../games/index.ts';
import type { MoveIntent, Send } from '../match/game-screen.ts';

export interface HeldMove {
  intent: MoveIntent;
  question: string;
  settle: (isConfirmed: boolean) => void;
}

/** Only a pick among several can be a slip. */
function isChoice({ seat, replace }: MoveIntent, { waiting }: Match): boolean {
  return !!replace || waiting.some((each) => each.seat === seat && each.moves.length > 1);
}

/** Gives a `send` that holds a move back until it is confirmed, on a device that asks for that. */
export function useHeldMove(room: Room, match: Match, send: Send): [HeldMove | undefined, Send] {
  const [held, setHeld] = useState<HeldMove>();
  const isOpen = held?.intent.decision === match.decision && isChoice(held.intent, match);
  useEffect(() => {
    if (!isOpen) held?.settle(false);
    // Another pick takes its place, or the table is left.
    return () => held?.settle(false);
  }, [held, isOpen]);

  async function sendOnceConfirmed(intent: IntentBody): Promise<boolean> {
    if (intent.type !== 'move' || !confirmsMoves.value || !isChoice(intent, match)) return send(intent);
    const question = screenOf(room.game)?.askToConfirm?.(intent.move, match, room);
    if (!question) return send(intent);
    const isConfirmed = await new Promise<boolean>((settle) => setHeld({ intent, question, settle }));
    setHeld((latest) => (latest?.intent === intent ? undefined : latest));
    return isConfirmed && send(intent);
  }

  return [isOpen ? held : undefined, sendOnceConfirmed];
}
