import type { Bot } from '../../../../shared/games/index.ts';
import type { Api } from '../../../api.ts';
import type { Sound } from '../game-screen.ts';

export interface ReviewProps {
  record: string;
  api: Api;
  playOn: (saveText: string, bot: Bot, botSeat: number) => Promise<void>;
  sound: (sound: Sound) => void;
}

export function Review({ record }: ReviewProps) {
  return <p>{record}</p>;
}
