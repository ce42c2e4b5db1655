import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import type { GameId } from '../../../shared/games/catalogue.ts';
import { offerFor } from '../../../shared/games/offers.ts';
import type { Scene, Table, Wording } from '../../../shared/games/own-screen.ts';
import type { Match, Room } from '../../../shared/protocol/room.ts';
import { seatName } from '../../../shared/protocol/seats.ts';
import { say } from '../language/say.ts';
import type { Send, TableProps } from '../match/game-screen.ts';
import { listNames } from '../ui/name.tsx';
import { showProblem } from '../ui/notices.tsx';
import { offersIn, seatInPlay } from './offers.ts';

/** So that a screen which sorts a hand in place spoils nothing. */
const copyOf = <Value>(value: Value) => JSON.parse(JSON.stringify(value)) as Value;

export const wordingOf = (game: GameId): Wording => ({
  language: i18n.locale,
  say: (text, values = {}) =>
    say(game, text).replace(/\{(\w+)\}/g, (braces, name: string) =>
      Object.keys(values).includes(name) ? String(values[name]) : braces,
    ),
});

export function sceneOf(room: Room, { view, events, outcome, waiting }: Match): Scene {
  return {
    ...wordingOf(room.game),
    ...copyOf({ view, events, outcome }),
    players: room.seats.map((_, seat) => seatName(room, seat)),
    nameOf: (seats) => listNames([seats].flat().map((seat) => seatName(room, seat))),
    waiting: waiting.map(({ seat }) => seat),
  };
}

function offerOf(move: object, props: TableProps<GameId>) {
  const offers = offersIn(props);
  const meant = offerFor(
    move,
    offers.map((offer) => offer.move),
  );
  return offers.find((offer) => offer.move === meant);
}

/** The published form of what the page hands its own games. */
export function tableOf(props: TableProps<GameId>): Table {
  const { room, match, isHost, tv, sound, attachment, submit } = props;
  const offers = offersIn(props);
  const sendQuietly: Send = (intent) =>
    submit(intent).then(
      () => true,
      () => false,
    );
  return {
    ...sceneOf(room, match),
    ...{ isHost, tv, sound, attachment },
    seat: seatInPlay(props),
    moves: copyOf(offers.map(({ move }) => move)),
    audienceChoice: match.audienceChoice,
    attachmentsPrivate: match.attachmentsPrivate ?? false,
    playing: props.playing,
    move(move) {
      // One that is not on offer is sent all the same, since the room's refusal says why not.
      const offer = offerOf(move, props) ?? offers[0];
      if (!offer) showProblem(t`It is not your turn.`);
      return offer?.play(move) ?? Promise.resolve(false);
    },
    moveQuietly: (move) => offerOf(move, { ...props, send: sendQuietly })?.play(move) ?? Promise.resolve(false),
  };
}
