import { t } from '@lingui/core/macro';
import { makeTime, makeTimeControl } from '../../../../shared/protocol/clock.ts';
import type { Tournament } from '../../../../shared/protocol/tournament.ts';
import { manifestOf } from '../../language/games.ts';
import { useTimeLeft } from '../../match/clock.tsx';
import { hostName } from '../../match/wording.ts';
import { isolate, Sentence } from '../../ui/name.tsx';
import { useRoom } from '../room-context.ts';
import { openGames } from './pairings.ts';
import { formatName, roundName, wordPlaying } from './words.ts';
import { gameTitle } from '../../language/game-title.ts';

export function RoundTitle({ tournament }: { tournament: Tournament }) {
  const { format, round, over, game } = tournament;
  const { clock } = useRoom().room.settings;
  const notes = [
    format === 'split' ? gameTitle(game) : formatName(format),
    clock && manifestOf(game).clock && isolate(makeTimeControl(clock)),
  ];
  return (
    <div class="round-title">
      <h2>{over ? t`Final standings` : roundName(tournament, round)}</h2>
      <p class="soft">{notes.filter(Boolean).join(' · ')}</p>
    </div>
  );
}

/** What everyone is waiting for. */
export function Progress({ tournament }: { tournament: Tournament }) {
  const { room, serverTime } = useRoom();
  const left = useTimeLeft({ deadline: tournament.nextRoundAt }, serverTime);
  const playing = openGames(tournament).length;
  const [host, round] = [isolate(hostName(room)), tournament.round + 1];

  function sentence() {
    if (!hostName(room) && playing === 0) return t`Waiting for the players`;
    if (tournament.over) return t`${host} picks what’s next`;
    if (playing > 0) return wordPlaying(playing);
    if (left === undefined) return t`Waiting for ${host} to start round ${round}`;
    return t`Round ${round} starts in ${{ time: makeTime(left) }}`;
  }

  return (
    <p class={`turn ${left === undefined ? '' : 'mine'}`}>
      <span>
        <Sentence>{sentence()}</Sentence>
      </span>
    </p>
  );
}
