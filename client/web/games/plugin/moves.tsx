import { t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import type { GameId, PluginId } from '../../../../shared/games/catalogue.ts';
import { asTyped, formOf, mistakeIn, valueIn, type FormField } from '../../../../shared/games/form.ts';
import type { PluginInfo } from '../../../../shared/games/plugin.ts';
import type { Offer } from '../../kit/offers.ts';
import { Input, wordMistake } from './input.tsx';
import { isChosen, labelOffers, type Props } from './offers.ts';

interface FormProps {
  game: GameId;
  offer: Offer<PluginId>;
  form: FormField[];
  label: string;
  locked: boolean;
}

function MoveForm({ game, offer, form, label, locked }: FormProps) {
  const [typed, setTyped] = useState(new Map<string, string>());
  const [wasTried, setTried] = useState(false);
  const textIn = ({ name, initial, kind }: FormField) =>
    typed.get(name) ?? asTyped(initial ?? (kind === 'switch' ? false : undefined));

  async function submit(element: HTMLFormElement) {
    const wrong = form.findIndex((field) => mistakeIn(field, textIn(field)));
    setTried(wrong >= 0);
    if (wrong >= 0) return element.querySelectorAll<HTMLElement>('input, select')[wrong]?.focus();
    const fields = Object.fromEntries(form.map((field) => [field.name, valueIn(field, textIn(field))]));
    if (await offer.play({ ...fields, ...offer.move })) setTyped(new Map());
  }

  return (
    <form
      class="plugin-form"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (!locked) void submit(event.currentTarget);
      }}
    >
      {form.map((field) => (
        <Input
          key={field.name}
          game={game}
          field={field}
          text={textIn(field)}
          problem={wasTried ? wordMistake(mistakeIn(field, textIn(field))) : undefined}
          onText={(text) => setTyped(new Map(typed).set(field.name, text))}
        />
      ))}
      <button class={`button ${offer.isAwaited ? 'primary' : ''}`} aria-disabled={locked}>
        {label}
      </button>
    </form>
  );
}

interface MovesProps {
  info: PluginInfo;
  table: Props;
  offers: Offer<PluginId>[];
  /** False beside moves that are tapped, where a pass should not look like the thing to do. */
  areMain: boolean;
}

/** A button for each move, and a form for each that has to be filled in. */
export function Moves({ info, table, offers, areMain }: MovesProps) {
  const { locked } = table;
  if (offers.length === 0) return null;
  const labels = labelOffers(offers, table.room);
  return (
    <div class="plugin-moves" role="group" aria-label={t`Your moves`}>
      {offers.map((offer, place) => {
        const { move, isAwaited, play } = offer;
        const label = labels[place] ?? '';
        const form = formOf(info.moveSchemas[move.type], move);
        const key = JSON.stringify(move);
        if (form.length > 0) return <MoveForm key={key} game={info.id} {...{ offer, form, label, locked }} />;
        return (
          <button
            key={key}
            type="button"
            class={`button ${isAwaited && areMain ? 'primary' : ''}`}
            aria-disabled={locked}
            aria-pressed={isChosen(offer, table) || undefined}
            data-focus={place === 0 || undefined}
            onClick={() => locked || void play(move)}
          >
            <span>{label}</span>
          </button>
        );
      })}
    </div>
  );
}
