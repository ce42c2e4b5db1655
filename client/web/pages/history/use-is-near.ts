import { useEffect, useRef, useState } from 'preact/hooks';

/** Whether the element that is given the ref is on the screen, or within a screen's height of it. */
export function useIsNear<Watched extends Element>() {
  const ref = useRef<Watched>(null);
  const [isNear, setNear] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((changes) => setNear(!!changes.at(-1)?.isIntersecting), {
      rootMargin: '100% 0px',
    });
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return [ref, isNear] as const;
}
