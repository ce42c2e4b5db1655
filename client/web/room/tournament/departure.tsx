import { plural, t } from '@lingui/core/macro';
import type { Tournament } from '../../../../shared/protocol/tournament.ts';
import { isolate, listNames, Sentence } from '../../ui/name.tsx';
import { bracketOf, isStillIn, nameOf, openGames } from './pairings.ts';

interface Props {
  tournament: Tournament;
  /** Those who would go. Any who are not in the tournament are passed over. */
  players: string[];
}

/** Whom the player has yet to meet, where the format fixes that. */
function opponentsAhead(tournament: Tournament, player: string): string[] {
  const { format, standings, games } = tournament;
  if (format === 'round-robin') {
    const met = games.flatMap(({ players }) => (players.includes(player) ? players : []));
    return standings.map((row) => row.player).filter((other) => !met.includes(other));
  }
  if (format !== 'knockout') return [];
  const ties = bracketOf(tournament).flat();
  return ties.find(({ game, sides }) => !game && sides.includes(player))?.sides.flatMap((side) => side ?? []) ?? [];
}

function wordDeparture(tournament: Tournament, player: string, staying: string[]): string[] {
  const name = isolate(nameOf(tournament, player));
  const among = (players: string[]) => players.filter((other) => staying.includes(other));
  const list = (players: string[]) => listNames(players.map((other) => nameOf(tournament, other)));
  const sentences = [];

  const table = openGames(tournament).find(({ players }) => players.includes(player));
  const others = among(table?.players ?? []);
  if (others.length > 0) {
    const names = list(others);
    sentences.push(
      tournament.format === 'split'
        ? t`${name} forfeits the game in hand with ${names}.`
        : t`${name} forfeits the game in hand, and ${names} wins it.`,
    );
  }
  sentences.push(t`${name} plays no more in this tournament.`);

  const ahead = among(opponentsAhead(tournament, player));
  if (ahead.length > 0) {
    const [count, names] = [ahead.length, list(ahead)];
    sentences.push(
      plural(count, { one: `${names} gets a win without playing.`, other: `${names} each get a win without playing.` }),
    );
  }
  return sentences;
}

/** What it does to the others if these players go, for a confirmation. */
export function Departure({ tournament, players }: Props) {
  const stillIn = tournament.over ? [] : tournament.standings.filter(isStillIn).map(({ player }) => player);
  const going = stillIn.filter((player) => players.includes(player));
  const staying = stillIn.filter((player) => !players.includes(player));
  const isLast = going.length > 0 && staying.length < 2;
  return (
    <>
      {going.map((player) => (
        <p key={player}>
          <Sentence>{wordDeparture(tournament, player, staying).join(' ')}</Sentence>
        </p>
      ))}
      {isLast && <p>{t`That ends the tournament.`}</p>}
    </>
  );
}
