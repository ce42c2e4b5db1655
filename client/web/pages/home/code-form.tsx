import { t } from '@lingui/core/macro';
import { useRef } from 'preact/hooks';
import { findRoomLink, parseCode } from '../../../../shared/text/codes.ts';
import { hidesCode } from '../../device/preferences.ts';
import { Problem } from '../../ui/problem.tsx';
import { useAttempt } from '../../ui/use-attempt.ts';
import { navigate } from '../router.ts';
import { api } from '../../network/server.ts';

async function goToRoom(typed: string) {
  // Release 2.0's links say `move`.
  const [, transfer] = /\/(?:transfer|move)#([\w-]*)/.exec(typed) ?? [];
  if (transfer !== undefined) return navigate(`transfer#${transfer}`);
  const code = parseCode(typed);
  if (!/^\w{1,32}$/.test(code)) throw new Error(t`Type the letters of the room’s code, or paste its link.`);
  const room = await api.preview(code);
  const pass = findRoomLink(typed)?.pass;
  navigate(pass ? `r/${room.code}#pass=${pass}` : `r/${room.code}`);
}

export function CodeForm() {
  const { busy, problem, attempt } = useAttempt();
  const input = useRef<HTMLInputElement>(null);
  return (
    <form
      class="code-form"
      onSubmit={(event) => {
        event.preventDefault();
        attempt(() => goToRoom(input.current?.value ?? ''));
      }}
    >
      <div class="row wrap">
        <input
          class={hidesCode.value ? 'input masked' : 'input'}
          ref={input}
          aria-label={t`Room code`}
          placeholder={t`Room code`}
          autocomplete="off"
          autocapitalize="characters"
          enterkeyhint="go"
          spellcheck={false}
          aria-invalid={!!problem}
        />
        <button class="button primary" aria-disabled={busy}>
          {t`Join`}
        </button>
      </div>
      <Problem>{problem}</Problem>
    </form>
  );
}
