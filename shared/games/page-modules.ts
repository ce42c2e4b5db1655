/** The global in which the page leaves, by name, the modules that a game's own screen imports and is not bundled with. */
export const PAGE_MODULES_KEY = 'parlourModules';
