import { t } from '@lingui/core/macro';
import type { Hand } from '../../../../shared/games/pass-the-picture/schemas.ts';
import type { Reading, ReadingProps } from '../../match/game-screen.ts';
import type { Id } from './moves.ts';
import { wordsOf } from './phrase.tsx';

function readHand({ task, given = {}, offers }: Hand): string[] {
  switch (task) {
    case 'start':
      return [t`Pick a phrase for the next player to draw.`, ...offers.map(wordsOf)];
    case 'sketch':
      return [t`Draw anything you like`, ...offers.slice(0, 1).map((idea) => t`An idea: ${{ phrase: wordsOf(idea) }}`)];
    case 'draw':
      return [t`Draw this`, wordsOf(given)];
    case 'describe':
      return [t`What is this?`];
    case 'copy':
      return [t`Draw it from memory`];
    case 'reword':
      return [t`Say this in other words`, wordsOf(given)];
  }
}

function linesOf({ match: { view }, mySeats, tv }: ReadingProps<Id>): string[] {
  const { phase, hand, books, reveal, finished } = view;
  const turned = reveal && !reveal.whole && books[0]?.pages.at(-1);
  if (turned) return turned.hidden ? [] : [wordsOf(turned)];
  // What is in a hand is a secret until the reveal.
  if (tv || !hand || mySeats.some((seat) => finished.includes(seat))) return [];
  return phase === 'looking' || hand.look === 'open'
    ? [t`Look carefully!`, t`In a moment you will draw it from memory.`]
    : readHand(hand);
}

export function readAloud(props: ReadingProps<Id>): Reading {
  const lines = linesOf(props);
  return { moment: [props.match.view.round, ...lines].join(), lines };
}
