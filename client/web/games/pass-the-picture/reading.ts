import { t } from '@lingui/core/macro';
import type { Hand } from '../../../../shared/games/pass-the-picture/schemas.ts';
import type { Reading, ReadingProps } from '../../match/game-screen.ts';
import type { Id } from './moves.ts';
import { wordsOf } from './phrase.tsx';

/** A phrase is a secret until the reveal, so it is said only by its `SpeakButton`. */
function readHand({ task }: Hand): string[] {
  const advice = t`Tap “Read it to me” where nobody else can hear.`;
  switch (task) {
    case 'start':
      return [t`Pick a phrase for the next player to draw.`, advice];
    case 'sketch':
      return [t`Draw anything you like`];
    case 'draw':
      return [t`Draw this`, advice];
    case 'describe':
      return [t`What is this?`];
    case 'copy':
      return [t`Draw it from memory`];
    case 'reword':
      return [t`Say this in other words`, advice];
  }
}

function linesOf({ match: { view }, mySeats }: ReadingProps<Id>): string[] {
  const { phase, hand, books, reveal, finished } = view;
  const turned = reveal && !reveal.whole && books[0]?.pages.at(-1);
  if (turned) return turned.hidden ? [] : [wordsOf(turned)];
  if (!hand || mySeats.some((seat) => finished.includes(seat))) return [];
  return phase === 'looking' || hand.look === 'open'
    ? [t`Look carefully!`, t`In a moment you will draw it from memory.`]
    : readHand(hand);
}

export function readAloud(props: ReadingProps<Id>): Reading {
  const lines = linesOf(props);
  return { moment: [props.match.view.round, ...lines].join(), lines };
}
