import type { GameId } from '../../../../shared/games/catalogue.ts';
import { playSound } from '../../device/sounds.ts';
import type { StudyProps } from '../../match/study.ts';
import type { RoomView } from '../../room/room-context.ts';
import { api } from '../../network/server.ts';
import { showProblem } from '../../ui/notices.tsx';
import { messageOf } from '../../ui/problem.tsx';
import { nameOrDefault, openNewRoom } from '../new-room.ts';
import { linkTo } from '../router.ts';
import { analysisPath } from './addresses.ts';

export const studyProps = (game: GameId, view: RoomView | undefined): StudyProps => ({
  api,
  sound: playSound,
  playOn: (text, bot, botSeat) =>
    openNewRoom(game, nameOrDefault(), [
      { type: 'add-bot', bot },
      { type: 'arrange-seats', order: [1 - botSeat, botSeat] },
      { type: 'load', text },
    ]).catch((error: unknown) => showProblem(messageOf(error))),
  linkToAnalysis: (place) => linkTo(analysisPath(place), view?.room.code),
});
