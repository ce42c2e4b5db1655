import type { GameScreen } from '../game-screen.ts';

export const screen: GameScreen<'tea-party'> = {
  Table: ({ match }) => <p>{match.view.turn}</p>,
  HowToPlay: () => <p>Collect all seven pieces.</p>,
  duration: () => 0,
  describe: () => undefined,
};
