import { plural, t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import type { Player } from '../../../../shared/protocol/room.ts';
import type { Save } from '../../network/save.ts';
import { Button } from '../../ui/button.tsx';
import { Problem } from '../../ui/problem.tsx';
import { useAttempt } from '../../ui/use-attempt.ts';
import { useRoom } from '../room-context.ts';
import { PlacePicker } from './place-picker.tsx';
import { proposePlaces } from './places.ts';
import { SavePicker } from './save-picker.tsx';
import { gameTitle } from '../../language/game-title.ts';

/** The file is read first, so a bad one leaves the game in hand untouched. */
export function LoadInRoom({ file }: { file: File | undefined }) {
  const { room, isHost, isRunning, latestRoom, submit, show, navigation } = useRoom();
  const [save, setSave] = useState<Save>();
  const [chosen, setChosen] = useState<Player[]>();
  const { problem, attempt } = useAttempt();

  async function idOf({ id, bot }: Player): Promise<string> {
    if (!bot || room.players.some((player) => player.id === id)) return id;
    await submit({ type: 'add-bot', bot });
    return latestRoom()?.seats.at(-1)?.player ?? id;
  }

  async function load({ text }: Save, players: Player[]) {
    if (isRunning) await submit({ type: 'end-match' });
    const order = [];
    for (const player of players) order.push(await idOf(player));
    await submit({ type: 'load', text, bots: true, order });
    show();
  }

  async function take(read: Save) {
    const places = isHost && !isRunning ? proposePlaces(read, room) : undefined;
    if (places?.isObvious) await load(read, places.order);
    else setSave(read);
  }

  if (!save) return <SavePicker file={file} onSave={take} />;

  const [game, seats] = [gameTitle(save.game), save.seats];
  const places = isHost ? proposePlaces(save, room) : undefined;
  const isStillHere = ({ id }: Player) => places?.candidates.some((each) => each.id === id);
  const order = chosen?.every(isStillHere) ? chosen : places?.order;
  const canSwitch = isHost && !isRunning && save.game !== room.game;
  return (
    <>
      <p>
        {plural(seats, { one: `This is a game of ${game} for #.`, other: `This is a game of ${game} for #.` })}{' '}
        {!isHost && t`Only the host can load it in this room.`}
        {isHost && !places && !canSwitch && t`To play it in this room, choose that game and gather that many people.`}
      </p>
      {places && order && (
        <>
          <PlacePicker save={save} candidates={places.candidates} order={order} onChange={setChosen} />
          <Button
            label={isRunning ? t`End this match and load it` : t`Load it here`}
            look="primary"
            onClick={() => attempt(() => load(save, order))}
          />
        </>
      )}
      {canSwitch && (
        <Button
          label={t`Change to ${game}`}
          look="primary"
          onClick={() => attempt(() => submit({ type: 'set-game', game: save.game }))}
        />
      )}
      <Button label={t`Open it in a new room`} onClick={() => attempt(() => navigation.openInNewRoom(save))} />
      <Problem>{problem}</Problem>
    </>
  );
}
