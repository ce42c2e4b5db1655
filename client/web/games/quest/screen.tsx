import { scenes } from '../../../../shared/games/quest-prose.ts';
import type { GameScreen } from '../game-screen.ts';

export const screen: GameScreen<'quest'> = {
  Table: ({ match }) => <p>{scenes[match.view.scene].title}</p>,
  HowToPlay: () => <p>Find 50 gold.</p>,
  duration: () => 0,
  describe: () => undefined,
};
