/** A tag with its likeliest script and region filled in, or nothing if it is no tag. */
function expandTag(tag: string): Intl.Locale | undefined {
  try {
    return new Intl.Locale(tag).maximize();
  } catch {
    return undefined;
  }
}

/** The nearest in the same language: by script, then by region, and then one that names no region. */
function nearestTo<Tag extends string>(tag: string, offered: Tag[]): Tag | undefined {
  const wanted = expandTag(tag);
  const kin = offered.filter((each) => wanted && expandTag(each)?.language === wanted.language);
  const distance = (each: string) => {
    const { script, region } = expandTag(each) ?? {};
    if (each.toLowerCase() === tag.toLowerCase()) return -1;
    return (script === wanted?.script ? 0 : 3) + (region === wanted?.region ? 0 : new Intl.Locale(each).region ? 2 : 1);
  };
  return kin.sort((one, other) => distance(one) - distance(other))[0];
}

/** What is offered for the first of `wanted` whose language is offered at all. */
export function chooseLanguage<Tag extends string>(wanted: readonly string[], offered: Tag[]): Tag | undefined {
  return wanted.map((tag) => nearestTo(tag, offered)).find((match) => match !== undefined);
}

/** The valid tags among voices' languages. Android writes `en_GB` and `zh_HK_#Hant`. */
export const voiceTags = (languages: string[]) =>
  languages.map((each) => each.replaceAll('_', '-').replace(/-*#.*/, '')).filter(expandTag);
