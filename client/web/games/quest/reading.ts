import { t } from '@lingui/core/macro';
import type { View } from '../../../../shared/games/index.ts';
import { isEnding } from '../../../../shared/games/quest/names.ts';
import { choiceProse, joinSentences, tellResult, tellScene } from '../../../../shared/games/quest/prose.ts';
import { recap } from '../../../../shared/games/quest/recap.ts';
import type { Room } from '../../../../shared/protocol/room.ts';
import type { Reading, ReadingProps } from '../../match/game-screen.ts';
import { myTurn } from '../../match/my-seats.ts';
import { wordTurn } from '../../match/wording.ts';
import { wordVerdict } from './passage.tsx';
import { say } from './say.ts';

/** What `Passage` shows, in its order. */
function readPassage(room: Room, view: View<'quest'>): string[] {
  const { scene, enemy, last, hero } = view;
  const isMidBattle = last?.deed.scene === scene;
  return [
    ...(last ? [wordVerdict(last, room), tellResult(say, last.deed)] : []),
    ...(isMidBattle ? [] : [say(`quest.${scene}.title`), tellScene(say, view, hero, last?.deed)]),
    ...(enemy ? [say(`quest.${enemy.id}.${enemy.tell}`)] : []),
    ...(isEnding(scene) ? [recap(say, view).rank] : []),
  ];
}

function readChoices({ view, waiting }: ReadingProps<'quest'>['match']): string[] {
  const moves = waiting[0]?.moves ?? [];
  return moves.map(({ choice }, place) => {
    const { label, note = '' } = choiceProse(say, view, choice);
    const number = place + 1;
    const named =
      moves.length > 1
        ? t({ message: `Choice ${number}: ${label}.`, comment: 'Read aloud, for each button in turn' })
        : say('quest.choice-made', { label });
    return joinSentences(say, [named, note]);
  });
}

/** Votes elsewhere do not interrupt the story. On a shared device, each voter is called in turn. */
export function readAloud({ room, match, mySeats }: ReadingProps<'quest'>): Reading {
  const voter = myTurn(match, mySeats)?.seat;
  const isCalled = mySeats.length > 1 && voter !== undefined;
  const hasHeard = isCalled && mySeats.some((seat) => match.view.ballots[seat]);
  return {
    moment: `${match.decision} ${voter ?? mySeats.at(-1)}`,
    lines: [
      ...(hasHeard ? [] : readPassage(room, match.view)),
      ...(isCalled ? [wordTurn(room, match, mySeats)] : []),
      ...readChoices(match),
    ],
  };
}
