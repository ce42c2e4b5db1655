const PARLOUR = new URL('../../', import.meta.url).href;

/** Whether a stack frame's file is a plug-in's own, and not Parlour's, Node's or a package's. */
export const isPluginFile = (url: string) =>
  url.startsWith('file:') && !url.startsWith(PARLOUR) && !url.includes('/node_modules/');

/** The file and line in a plug-in that an error came from. */
export function placeOf(error: unknown): string | undefined {
  const stack = error instanceof Error ? (error.stack ?? '') : '';
  return stack.match(/file:\S+:\d+(?=:\d+)/g)?.find(isPluginFile);
}
