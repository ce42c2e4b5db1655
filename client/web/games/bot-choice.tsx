import type { GameId } from '../../../shared/games/catalogue.ts';
import type { BotPickerProps } from '../match/game-screen.ts';
import { Loaded } from '../ui/on-demand.tsx';
import { webGame } from './index.ts';

export function BotChoice({ game, ...props }: { game: GameId } & BotPickerProps<GameId>) {
  return (
    <Loaded code={webGame(game).code}>{({ screen: { BotPicker } }) => BotPicker && <BotPicker {...props} />}</Loaded>
  );
}
