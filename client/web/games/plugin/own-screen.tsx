import type { ComponentType } from 'preact';
import type { GameId, PluginId } from '../../../../shared/games/catalogue.ts';
import type { Screen } from '../../../../shared/games/own-screen.ts';
import type { PluginInfo } from '../../../../shared/games/plugin.ts';
import { root } from '../../device/site-root.ts';
import { adaptScreen } from '../../kit/adapter.tsx';
import type { ScreenDefinition } from '../../kit/definition.ts';
import type { GameScreen } from '../../match/game-screen.ts';
import { loadStyles } from './own-styles.tsx';
import { supplyPageModules } from './page-modules.ts';
import { drawnBy, OrElse, OwnTable } from './own-table.tsx';

/** A screen that cannot be loaded fails when it is drawn, as any other fault of its own does. */
async function load(address: string): Promise<ScreenDefinition> {
  supplyPageModules();
  try {
    const module = (await import(/* @vite-ignore */ new URL(address, root).href)) as {
      default?: Screen | ScreenDefinition;
    };
    if (typeof module.default === 'function') return { Table: drawnBy(module.default) };
    if (module.default?.Table) return module.default;
    throw new Error('The default export of a screen is a function, or an object with a Table.');
  } catch (error) {
    return {
      Table() {
        throw error;
      },
    };
  }
}

/** A fault in a game's words must not take the page with it. */
function attempt<Result>(word: () => Result): Result | undefined {
  try {
    return word();
  } catch (error) {
    console.error(error);
    return undefined;
  }
}

const guarded = <Props extends object>(Own: ComponentType<Props> | undefined, Plain?: ComponentType<Props>) =>
  Own
    ? (props: Props) => (
        <OrElse instead={Plain && <Plain {...props} />}>
          <Own {...props} />
        </OrElse>
      )
    : Plain;

/** A plug-in's own screen. What it lacks, or fails at, is taken from the generic one. */
export async function ownScreen(
  info: PluginInfo,
  address: string,
  generic: GameScreen<PluginId>,
): Promise<GameScreen<PluginId>> {
  const [definition, styled] = await Promise.all([load(address), loadStyles(info.styles)]);
  const own = adaptScreen(info.id, definition) as Partial<GameScreen<GameId>> as GameScreen<PluginId>;
  return {
    ...generic,
    showsTimeUp: own.showsTimeUp,
    Table: styled((table) => (
      <OwnTable info={info} table={table}>
        <own.Table {...table} />
      </OwnTable>
    )),
    HowToPlay: guarded(own.HowToPlay && styled(own.HowToPlay), generic.HowToPlay) ?? generic.HowToPlay,
    Options: guarded(own.Options && styled(own.Options), generic.Options),
    Story: guarded(own.Story && styled(own.Story)),
    readAloud: own.readAloud && ((props) => attempt(() => own.readAloud?.(props)) ?? { moment: '', lines: [] }),
    duration: (event, isTimed) => attempt(() => own.duration(event, isTimed)) ?? 0,
    describe: (event, room) => attempt(() => (definition.describe ? own : generic).describe(event, room)),
    status: (room, match) => attempt(() => own.status?.(room, match)),
    verdict: (room, match) => attempt(() => own.verdict?.(room, match)),
    channelName: (channel) => attempt(() => own.channelName?.(channel)) ?? generic.channelName?.(channel),
  };
}
