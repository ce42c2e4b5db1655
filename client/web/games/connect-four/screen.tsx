import type { GameScreen } from '../game-screen.ts';

export const screen: GameScreen<'connect-four'> = {
  Table: ({ match }) => <p>{match.view.moves}</p>,
  HowToPlay: () => <p>Line up four.</p>,
  duration: () => 0,
  describe: () => undefined,
};
