import type { GameId } from '../../../shared/games/catalogue.ts';
import type { GameScreen } from '../match/game-screen.ts';
import { useTable } from '../match/table-context.ts';
import type { ScreenDefinition } from './definition.ts';
import { Frame } from './frame.tsx';
import { seatInPlay } from './offers.ts';
import { sceneOf, tableOf, wordingOf } from './table.ts';

/** A screen in its published form, as the page needs it. What it does not define is left undefined. */
export function adaptScreen(game: GameId, screen: ScreenDefinition) {
  const { Table, HowToPlay, Options, Story, showsTimeUp } = screen;
  const [readAloud, describe] = [screen.readAloud?.bind(screen), screen.describe?.bind(screen)];
  return {
    showsTimeUp,
    Table: (props) => (
      <Frame tv={props.tv}>
        <Table key={props.match.number} {...tableOf(props)} />
      </Frame>
    ),
    HowToPlay: HowToPlay && (() => <HowToPlay {...wordingOf(game)} />),
    Options:
      Options &&
      (({ room: { options }, isHost, send }) => {
        const set = (change: object) => void send({ type: 'set-options', options: { ...options, ...change } });
        return <Options {...wordingOf(game)} options={options} set={isHost ? set : undefined} />;
      }),
    Story: Story && (({ room }) => <Story {...sceneOf(room, useTable().match)} />),
    duration: (event) => screen.duration?.(event) ?? 0,
    readAloud:
      readAloud &&
      ((props) => readAloud({ ...sceneOf(props.room, props.match), seat: seatInPlay(props), tv: props.tv })),
    describe: (event, room) => (room.match ? describe?.(event, sceneOf(room, room.match)) : undefined),
    status: (room, match) => screen.status?.(sceneOf(room, match)),
    verdict: (room, match) => screen.verdict?.(sceneOf(room, match)),
    channelName: (channel) => screen.channelName?.(channel, wordingOf(game)),
  } satisfies Partial<GameScreen<GameId>>;
}
