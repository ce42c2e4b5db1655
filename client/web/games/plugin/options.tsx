import { useState } from 'preact/hooks';
import type { PluginId } from '../../../../shared/games/catalog.ts';
import { asTyped, valueIn, type FormField } from '../../../../shared/games/form.ts';
import { textOf } from '../../../../shared/games/labels.ts';
import type { Room } from '../../../../shared/protocol/room.ts';
import type { Send } from '../../match/game-screen.ts';
import { Input } from './input.tsx';
import { namesIn } from './offers.ts';
import { say } from '../../language/say.ts';

interface Props {
  form: FormField[];
  room: Room<PluginId>;
  isHost: boolean;
  send: Send;
}

export function Options({ form, room, isHost, send }: Props) {
  /** What the host has chosen and the room may not have yet. */
  const [chosen, setChosen] = useState<Record<string, unknown>>({});
  const [draft, setDraft] = useState<{ name: string; text: string }>();
  const options = { ...room.options, ...chosen };

  function wordValue(value: unknown, kind: FormField['kind']) {
    const text = textOf(value, '', namesIn(room));
    return kind === 'choice' ? say(room.game, text) : text;
  }

  if (!isHost) {
    return (
      <dl class="plugin-options">
        {form.map(({ name, title, kind }) => (
          <div key={name} class="row">
            <dt class="grow">{say(room.game, title)}</dt>
            <dd dir="auto">{wordValue(room.options[name], kind)}</dd>
          </div>
        ))}
      </dl>
    );
  }

  // Sent as it is typed, because on an iPhone a tap on Start does not leave the field.
  async function change(field: FormField, text: string, isValid: boolean) {
    setDraft({ name: field.name, text });
    const value = valueIn(field, text);
    if (!isValid || (field.kind === 'json' && value === text)) return;
    const mine = { ...chosen, [field.name]: value };
    setChosen(mine);
    await send({ type: 'set-options', options: { ...room.options, ...mine } });
    setChosen((latest) => (latest === mine ? {} : latest));
  }

  return (
    <div class="stack">
      {form.map((field) => (
        <Input
          key={field.name}
          game={room.game}
          field={field}
          text={draft?.name === field.name ? draft.text : asTyped(options[field.name])}
          onText={(text, isValid) => void change(field, text, isValid)}
          onBlur={() => setDraft(undefined)}
        />
      ))}
    </div>
  );
}
