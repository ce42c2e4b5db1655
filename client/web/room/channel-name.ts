import { t } from '@lingui/core/macro';
import type { GameId } from '../../../shared/games/catalogue.ts';
import { ROOM_CHANNEL } from '../../../shared/protocol/channels.ts';
import { screenOf } from '../games/index.ts';
import { say } from '../language/say.ts';

export const channelName = (game: GameId, name: string) =>
  name === ROOM_CHANNEL ? t`Everyone` : (screenOf(game)?.channelName?.(name) ?? say(game, name));
