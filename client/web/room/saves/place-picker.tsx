import { t } from '@lingui/core/macro';
import type { Player } from '../../../../shared/protocol/room.ts';
import type { Save } from '../../network/save.ts';
import { isolate, Sentence } from '../../ui/name.tsx';
import { shownBotName } from '../../language/shown-names.ts';

interface Props {
  save: Save;
  candidates: Player[];
  order: Player[];
  onChange: (order: Player[]) => void;
}

export function PlacePicker({ save, candidates, order, onChange }: Props) {
  /** Someone who has a place already swaps. */
  function put(id: string, old: Player) {
    const chosen = candidates.find((each) => each.id === id) ?? old;
    onChange(order.map((player) => (player === old ? chosen : player.id === id ? old : player)));
  }

  function label(seat: number) {
    const place = save.players?.[seat];
    if (!place) return t`Seat ${{ number: seat + 1 }}`;
    const name = isolate('bot' in place ? shownBotName(place.bot) : place.name);
    return <Sentence>{t`In place of ${name}`}</Sentence>;
  }

  return (
    <div class="people" role="group" aria-label={t`Who takes which place`}>
      {order.map((player, seat) => (
        <label key={seat} class="person place">
          <span class="grow">{label(seat)}</span>
          <select class="input" value={player.id} onChange={({ currentTarget }) => put(currentTarget.value, player)}>
            {candidates.map(({ id, name }) => (
              <option key={id} value={id} translate={false}>
                {name}
              </option>
            ))}
          </select>
        </label>
      ))}
    </div>
  );
}
