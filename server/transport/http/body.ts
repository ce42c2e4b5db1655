import { refuse } from '../../../shared/text/refuse.ts';

export function parseJson(text = ''): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return refuse('invalid', 'request-needs-json');
  }
}

/** Read apart from the rest, since a wrong password is reported before a bad body. */
export const passwordIn = (text: string | undefined) => (Object(parseJson(text)) as { password?: unknown }).password;
