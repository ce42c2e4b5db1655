import type { Navigation } from '../../room/navigation.ts';
import type { RoomFeed } from '../../network/room-feed.ts';
import { openInNewRoom } from '../new-room.ts';
import { historyPath, linkTo, navigate, shownPath } from '../router.ts';

export function navigationFrom({ membership: { code }, publicUrl }: RoomFeed): Navigation {
  const invitation = () => `${publicUrl.value}/r/${code}`;
  return {
    home: linkTo(''),
    review: (game, record, match) => linkTo(`review/${game}/${record}${match ? `?match=${match}` : ''}`, code),
    history: (page = '') => linkTo(historyPath(code, page)),
    invitation,
    // In the fragment, which no server or proxy logs.
    withPass: (pass) => `${invitation()}#pass=${pass}`,
    tv: shownPath(`r/${code}/tv`),
    leave: () => navigate('', { replace: true }),
    openInNewRoom,
  };
}
