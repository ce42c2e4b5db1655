import { t } from '@lingui/core/macro';
import type { Tournament } from '../../../../shared/protocol/tournament.ts';
import { Icon } from '../../ui/icon.tsx';
import { Name } from '../../ui/name.tsx';
import { bracketOf, nameOf, type Tie } from './pairings.ts';
import { roundName } from './words.ts';
import './bracket.css';

interface Props {
  tournament: Tournament;
  /** The first round to show. */
  from: number;
  mine?: string[];
}

function TieBox({ tournament, mine = [], tie: { sides, game, winner } }: Props & { tie: Tie }) {
  return (
    <div class={`tie ${game && !game.winners ? 'open' : ''}`}>
      {sides.map((player = '', side) => {
        const hasWon = player === winner;
        const hasLost = !hasWon && (winner !== undefined || game?.ending === 'forfeit');
        return (
          <p
            key={side}
            class={`${hasWon ? 'won' : ''} ${hasLost ? 'soft' : ''} ${mine.includes(player) ? 'mine' : ''}`}
          >
            {player ? (
              <Name>{nameOf(tournament, player)}</Name>
            ) : (
              game && <i>{t({ message: 'Bye', context: 'a round without an opponent' })}</i>
            )}
            {hasWon && <Icon name="check" />}
            {hasWon && <span class="unseen">{t({ message: 'won', comment: 'Follows a name in a bracket' })}</span>}
          </p>
        );
      })}
    </div>
  );
}

export function Bracket(props: Props) {
  const { tournament, from } = props;
  return (
    <div class="bracket" role="group" aria-label={t`Bracket`} tabIndex={0}>
      {bracketOf(tournament)
        .slice(from - 1)
        .map((ties, column) => (
          <div key={from + column} class="bracket-round">
            <h3>{roundName(tournament, from + column)}</h3>
            <ol class="ties">
              {ties.map((tie, slot) => (
                <li key={slot}>
                  <TieBox {...props} tie={tie} />
                </li>
              ))}
            </ol>
          </div>
        ))}
    </div>
  );
}
