import { t } from '@lingui/core/macro';
import { NameForm } from '../../ui/name-form.tsx';
import { useRoom } from '../room-context.ts';

export function RoomName() {
  const { room, submit, show } = useRoom();
  return (
    <>
      <p class="soft">{t`It shows on the TV, in Your games and to anyone who has the code. Leave it empty for none.`}</p>
      <NameForm
        label={t`Name of the room`}
        initial={room.settings.name ?? ''}
        action={t`Change name`}
        onName={(name) => submit({ type: 'configure', settings: { name: name || null } }).then(() => show())}
      />
    </>
  );
}
