import { t } from '@lingui/core/macro';
import { Puzzles } from '../../games/connect-four/puzzles/puzzles.tsx';
import type { RoomView } from '../../room/room-context.ts';
import { keepAddress, puzzlesPath, queried } from './addresses.ts';
import { StudyLayout } from './layout.tsx';
import { studyProps } from './study-props.ts';

export function PuzzlesPage({ room }: { room: RoomView | undefined }) {
  return (
    <StudyLayout title={t`Connect Four puzzles`} room={room}>
      <Puzzles
        {...studyProps('connect-four', room)}
        level={queried('level')}
        onLevel={(level) => keepAddress(puzzlesPath(level))}
      />
    </StudyLayout>
  );
}
