/** The global in which the page leaves, by name, the modules that a game's own screen imports and is not bundled with. */
export const PAGE_MODULES_KEY = 'parlourModules';

/** An event on `window` that has the page draw a plug-in's screen from new files. Its `detail` is the `PluginInfo`. */
export const NEW_SCREEN_EVENT = 'parlour-screen';
