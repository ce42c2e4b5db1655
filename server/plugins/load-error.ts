import { placeOf, placeText, type Place } from './place.ts';

/** A plain `Error` is a sentence already. Any other is named by its kind. */
export const reasonOf = (error: unknown) =>
  error instanceof Error && error.name === 'Error' ? error.message : String(error);

export class LoadError extends Error {
  readonly place: Place | undefined;

  constructor(path: string, reason: string, place?: Place) {
    super(`The game ${path} cannot be loaded. ${reason}${place ? `\n    at ${placeText(place)}` : ''}`);
    this.place = place;
  }
}

/** Turns whatever `load` throws into a `LoadError`. */
export async function loading<Result>(path: string, load: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await load();
  } catch (error) {
    throw new LoadError(path, reasonOf(error), placeOf(error));
  }
}
