/**
 * Gives this page a `localStorage` and a `sessionStorage` of its own, inside the tab's. Frames would otherwise be one
 * person, and would push the author's real rooms out of the list that this address keeps.
 */
export function isolateStorage(owner: string): void {
  const real = sessionStorage;
  for (const area of ['localStorage', 'sessionStorage']) {
    const prefix = `parlour-dev/${owner}/${area}/`;
    const keys = () => Object.keys(real).filter((key) => key.startsWith(prefix));
    const value: Storage = {
      getItem: (key) => real.getItem(prefix + key),
      setItem: (key, text) => real.setItem(prefix + key, text),
      removeItem: (key) => real.removeItem(prefix + key),
      clear: () => keys().forEach((key) => real.removeItem(key)),
      key: (index) => keys()[index]?.slice(prefix.length) ?? null,
      get length() {
        return keys().length;
      },
    };
    Object.defineProperty(window, area, { value });
  }
}
