import { t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import type { IntentBody } from '../../../../shared/protocol/intents.ts';
import type { Tournament } from '../../../../shared/protocol/tournament.ts';
import { manifestOf } from '../../language/games.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { isolate, Sentence } from '../../ui/name.tsx';
import { downloadSave } from '../downloads.ts';
import { useRoom } from '../room-context.ts';
import { Scoreline } from './game-list.tsx';
import { gamesOf, nameOf, type Game } from './pairings.ts';
import { roundName, tableName, wordHoldUp, wordOutcome } from './words.ts';

interface Props {
  tournament: Tournament;
  game: Game;
  onClose: () => void;
}

type Ruling = [label: string, intent: IntentBody];

function forfeits(tournament: Tournament, { index, players }: Game): Ruling[] {
  const each = players.map((player): Ruling => [
    t`${{ name: isolate(nameOf(tournament, player)) }} forfeits`,
    { type: 'forfeit', game: index, players: [player] },
  ]);
  return players.length > 1
    ? [...each, [t`Everyone at the table forfeits`, { type: 'forfeit', game: index, players }]]
    : each;
}

function results(tournament: Tournament, { index, players }: Game): Ruling[] {
  const wonBy = (winners: string[]): IntentBody => ({ type: 'correct', game: index, winners });
  if (manifestOf(tournament.game).cooperative) {
    return [
      [t`They win together`, wonBy(players)],
      [t`They lose together`, wonBy([])],
    ];
  }
  const wins = players.map((player): Ruling => [
    t`${{ name: isolate(nameOf(tournament, player)) }} wins`,
    wonBy([player]),
  ]);
  return [...wins, [t({ message: 'Draw', context: 'result of a game' }), wonBy([])]];
}

/** Each takes a second tap, which says exactly what will happen. */
function HostTools({ tournament, game, onClose }: Props) {
  const { send } = useRoom();
  const [asked, ask] = useState<'forfeit' | 'correct' | 'replay'>();
  const isCurrent = game.round === tournament.round;
  const isBuiltOn =
    tournament.format === 'knockout' &&
    (!isCurrent || gamesOf(tournament, game.round).some(({ slot, index }) => slot === game.slot && index > game.index));
  if (isBuiltOn) return <p class="soft">{t`The knockout has gone on from this game, so its result stands.`}</p>;

  if (!asked) {
    return (
      <>
        {!game.winners && <Button label={t`Forfeit…`} icon="flag" onClick={() => ask('forfeit')} />}
        <Button
          label={game.winners ? t`Correct the result…` : t`Set the result…`}
          icon="pencil"
          onClick={() => ask('correct')}
        />
        {isCurrent && game.match !== undefined && game.ending !== 'unfinished' && (
          <Button label={t`Replay…`} icon="undo" onClick={() => ask('replay')} />
        )}
      </>
    );
  }
  const replay: Ruling = [t`Play it again from the start`, { type: 'replay', game: game.index }];
  const rulings = { forfeit: forfeits(tournament, game), correct: results(tournament, game), replay: [replay] }[asked];
  const warning = {
    forfeit: t`Whoever forfeits loses this game, and stays in the tournament if the format allows.`,
    correct: t`The standings change at once. Pairings already made stay as they are.`,
    replay: t`The moves so far, and any result, are thrown away.`,
  }[asked];
  return (
    <>
      <p>{warning}</p>
      {rulings.map(([label, intent]) => (
        <Button key={label} label={label} onClick={() => send(intent).then((done) => done && onClose())} />
      ))}
      <Button label={t`Cancel`} look="quiet" takesFocus onClick={() => ask(undefined)} />
    </>
  );
}

export function GameDialog(props: Props) {
  const { tournament, game, onClose } = props;
  const view = useRoom();
  const { room, isHost } = view;
  const state = game.winners ? wordOutcome(tournament, game) : wordHoldUp(tournament, room, game);
  return (
    <Dialog
      title={game.table === undefined ? roundName(tournament, game.round) : tableName(game.table)}
      onClose={onClose}
    >
      <Scoreline tournament={tournament} game={game} />
      {state && (
        <p class="soft">
          <Sentence>{state}</Sentence>
        </p>
      )}
      {game.winners && game.match !== undefined && (
        <Button label={t`Save this game`} icon="save" onClick={() => downloadSave(view, tournament.game, game.index)} />
      )}
      {isHost && <HostTools key={!game.winners} {...props} />}
    </Dialog>
  );
}
