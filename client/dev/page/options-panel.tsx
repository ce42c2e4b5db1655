import { t } from '@lingui/core/macro';
import type { DevState } from '../../../shared/dev/state.ts';
import { asTyped, formOf, valueIn, type FormField } from '../../../shared/games/form.ts';
import { send } from './link.ts';

function Control({ field: { name, kind, choices, least, most }, value }: { field: FormField; value: unknown }) {
  if (kind === 'switch') return <input type="checkbox" name={name} value="true" defaultChecked={value === true} />;
  const text = asTyped(value);
  if (kind === 'number')
    return <input class="input" type="number" name={name} min={least} max={most} step="any" defaultValue={text} />;
  if (kind !== 'choice') return <input class="input" dir="auto" name={name} defaultValue={text} />;
  return (
    <select class="input" name={name} defaultValue={text}>
      {(value === undefined ? ['', ...choices] : choices).map(asTyped).map((choice) => (
        <option key={choice} value={choice}>
          {choice}
        </option>
      ))}
    </select>
  );
}

export function OptionsPanel({ dev: { game, options } }: { dev: DevState }) {
  const fields = formOf(game?.options);
  if (fields.length === 0) return <p class="soft">{t`This game has no options.`}</p>;

  function start(form: HTMLFormElement) {
    const typed = new FormData(form);
    // A checkbox that is not ticked is left out of a form's data.
    const chosen = fields.map(
      (field) => [field.name, valueIn(field, asTyped(typed.get(field.name) ?? false))] as const,
    );
    send({ type: 'new-match', options: Object.fromEntries(chosen) });
  }

  return (
    <form
      key={JSON.stringify([fields, options])}
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        start(event.currentTarget);
      }}
    >
      {fields.map((field) => (
        <label key={field.name} class="field">
          <span dir="auto">
            {field.title} <small class="soft">{field.description}</small>
          </span>
          <Control field={field} value={options[field.name]} />
        </label>
      ))}
      <button class="button primary">{t`Start with these options`}</button>
    </form>
  );
}
