import { apply } from 'json-merge-patch';
import { fromKeyed } from '../../shared/protocol/keyed.ts';
import type { MemberView, ViewMessage } from '../../shared/protocol/messages.ts';

interface Listener {
  /** `changed` has the fields that may differ from the last view's: all of them, after a whole view. */
  view(view: MemberView, changed: (keyof MemberView)[]): void;
  /** A patch was missed, so the server has to be asked for the whole view. */
  gap(): void;
}

/** Gives a function that follows one connection's `view` and `patch` messages. */
export function followView(listener: Listener): (message: ViewMessage) => void {
  let known = 0;
  let keyed: unknown;

  return ([name, version, body]) => {
    if (version < known) return;
    if (name === 'patch' && version > known) return listener.gap();
    keyed = name === 'patch' ? apply(keyed, body) : body;
    known = name === 'patch' ? version + 1 : version;
    const view = fromKeyed(keyed) as MemberView;
    if (view.match) view.match.decision ??= view.seq;
    listener.view(view, Object.keys(body) as (keyof MemberView)[]);
  };
}
