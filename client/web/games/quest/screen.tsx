import { t } from '@lingui/core/macro';
import { choiceProse, tellResult, tellScene } from '../../../../shared/games/quest/prose.ts';
import { tellBallot } from '../../../../shared/games/quest/recap.ts';
import { MOST_NAMED } from '../../../../shared/games/quest/votes.ts';
import type { Room } from '../../../../shared/protocol/room.ts';
import { seatName } from '../../../../shared/protocol/seats.ts';
import { isolate } from '../../ui/name.tsx';
import type { GameScreen } from '../../match/game-screen.ts';
import { beatsOf, lengthOf, type Decided } from './beats.ts';
import { HowToPlay } from './how-to-play.tsx';
import { Story } from './journal.tsx';
import { Options } from './options.tsx';
import { wordVerdict } from './passage.tsx';
import { readAloud } from './reading.ts';
import { say } from './say.ts';
import { Table } from './table.tsx';

function narrate(event: Decided, room: Room<'quest'>): string {
  const { deed, after } = event;
  const { scene, health, enemy } = after;
  const sentences = [
    wordVerdict(event, room),
    tellResult(say, deed),
    (deed.hurt ?? deed.healed) && t`Health ${health}.`,
    scene !== deed.scene &&
      `${say(`quest.${scene}.title`)}. ${tellScene(say, after, isolate(room.match?.view.hero ?? ''), deed)}`,
    enemy && say(`quest.${enemy.id}.health`, { health: enemy.health }),
    enemy && say(`quest.${enemy.id}.${enemy.tell}`),
  ];
  return sentences.filter(Boolean).join(' ');
}

export const screen: GameScreen<'quest'> = {
  Table,
  HowToPlay,
  Story,
  readAloud,
  Options,
  duration: (event) => (event.type === 'decided' ? lengthOf(beatsOf(event)) : 0),
  describe(event, room) {
    if (event.type === 'decided') return narrate(event, room);
    if (event.type !== 'voted' || !room.match || room.seats.length > MOST_NAMED) return undefined;
    return tellBallot(say, room.match.view.scene, event.choice, isolate(seatName(room, event.seat)));
  },
  askToConfirm: ({ choice }, { view }) => t`Choose “${{ choice: choiceProse(say, view, choice).label }}”?`,
  verdict(_room, { view, resigned }) {
    if (view.scene !== 'victory') return t`Game Over`;
    // Whoever resigned reads this too, so then the winners are named.
    return resigned ? undefined : t`You Win!!`;
  },
};
