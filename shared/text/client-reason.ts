import type { Reason } from '../protocol/errors.ts';
import messages from './refusals/client.messages.ts';

/** The counterpart of `because` for code that also runs in the browser. */
export function clientReason(key: keyof typeof messages, values?: Record<string, number>): Reason {
  const message = messages[key].replace(/\{(\w+)\}/g, (_, name: string) => String(values?.[name]));
  return { message, key, ...(values && { values }) };
}
