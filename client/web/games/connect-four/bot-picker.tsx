import type { Bot } from '../../../../shared/games/index.ts';
import { levelNames } from '../../../../shared/seats.ts';
import { Portrait } from './portrait.tsx';
import './bot-picker.css';

const manners = [
  'Just hatched. Good for a first game.',
  'Playful, and easily tricked.',
  'Sly. Sets a trap or two.',
  'Sees far ahead and rarely slips.',
  'Never makes a mistake.',
];

interface CustomProps {
  name: string;
  manner: string;
  setting: string;
  range: { min: number; max: number; defaultValue: number };
  onPick: (value: number) => void;
}

function CustomBot({ name, manner, setting, range, onPick }: CustomProps) {
  return (
    <form
      class="c4-custom"
      onSubmit={(event) => {
        event.preventDefault();
        onPick(Number(new FormData(event.currentTarget).get('value')));
      }}
    >
      <p>
        <b>{name}</b> <span class="soft">{manner}</span>
      </p>
      <label class="row">
        {setting}
        <input class="input" name="value" type="number" required {...range} />
      </label>
      <button class="button" aria-label={`Choose ${name}`}>
        Choose
      </button>
    </form>
  );
}

export function BotPicker({ onPick }: { onPick: (bot: Bot<'connect-four'>) => void }) {
  return (
    <div class="c4-bots stack">
      {[...levelNames, 'Perfect'].map((name, rank) => (
        <button
          key={name}
          class="button c4-level"
          onClick={() => onPick(rank < levelNames.length ? { kind: 'level', level: rank + 1 } : { kind: 'perfect' })}
        >
          <Portrait rank={rank} />
          <span class="grow">
            {name} <small class="soft">{manners[rank]}</small>
          </span>
        </button>
      ))}
      <details>
        <summary>Custom</summary>
        <CustomBot
          name="Random"
          manner="plays the same way for the same seed."
          setting="Seed"
          range={{ min: Number.MIN_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER, defaultValue: 1 }}
          onPick={(seed) => onPick({ kind: 'random', seed })}
        />
        <CustomBot
          name="Minimax"
          manner="looks 1 to 12 moves ahead."
          setting="Depth"
          range={{ min: 1, max: 12, defaultValue: 6 }}
          onPick={(depth) => onPick({ kind: 'minimax', depth })}
        />
      </details>
    </div>
  );
}
