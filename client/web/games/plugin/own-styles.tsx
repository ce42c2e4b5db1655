import type { ComponentType } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { root } from '../../device/site-root.ts';

type Styled = <Props extends object>(Part: ComponentType<Props>) => ComponentType<Props>;

const OFF = 'not all';

/** Fetches a screen's style sheet. It applies only while a part that was `styled` shows, so it spoils no other game. */
export async function loadStyles(address: string | undefined): Promise<Styled> {
  if (address === undefined) return (Part) => Part;
  const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href: new URL(address, root).href });
  link.media = OFF;
  // Without its styles a screen can still be played.
  await new Promise((resolve) => {
    link.onload = link.onerror = resolve;
    document.head.append(link);
  });
  let showing = 0;
  const count = (change: number) => void (link.media = (showing += change) > 0 ? 'all' : OFF);
  return (Part) => (props) => {
    useLayoutEffect(() => {
      count(1);
      return () => count(-1);
    }, []);
    return <Part {...props} />;
  };
}
