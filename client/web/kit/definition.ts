// Published as part of `parlour/kit`, so nothing here may change its meaning.
import type { ComponentType } from 'preact';
import type { AnyEvent, Scene, Table, Wording } from '../../../shared/games/own-screen.ts';

export interface OptionsProps<Options = Record<string, unknown>> extends Wording {
  /** What the host has chosen so far. */
  options: Partial<Options>;
  /** Only the host has it. */
  set: ((change: Partial<Options>) => void) | undefined;
}

/** The default export of a game's `screen`. */
export interface ScreenDefinition<
  View = unknown,
  Move = { type: string },
  Event = AnyEvent,
  Options = Record<string, unknown>,
> {
  /** Its box is a size container named `table`, which scrolls if it has to. */
  Table: ComponentType<Table<View, Move, Event>>;
  /** In place of the game's `rules`. */
  HowToPlay?: ComponentType<Wording>;
  /** In the lobby, in place of the form that is made from the game's `options`. */
  Options?: ComponentType<OptionsProps<Options>>;
  /** A finished match as a page of the history, from a watcher's last view. Without it, the history shows `Table`. */
  Story?: ComponentType<Scene<View, Event>>;
  /** What a device that reads aloud says, each time that `moment` changes. The page adds the result. */
  readAloud?(scene: Scene<View, Event> & { seat: number | null; tv: boolean }): {
    moment: string | number;
    lines: string[];
  };
  /** For how many milliseconds an event is the table's `playing`. It is cut short on a page that has fallen behind. */
  duration?(event: Event): number;
  /** A sentence for screen readers. The scene may be from before the event. */
  describe?(event: Event, scene: Scene<View, Event>): string | undefined;
  /** The line above the table, where "Your turn" or "Waiting for Ann" will not do. */
  status?(scene: Scene<View, Event>): string | undefined;
  /** The headline of the result, where "Ann wins" or "Draw" will not do. */
  verdict?(scene: Scene<View, Event>): string | undefined;
  /** What the chat calls one of the game's `channels`. */
  channelName?(channel: string, wording: Wording): string;
  /** The table itself shows that time is up, so the page names nobody for it. */
  showsTimeUp?: boolean;
}
