import { useLayoutEffect } from 'preact/hooks';

/** Takes a file dropped anywhere on the page, which the browser would otherwise leave the page to show. */
export function useFileDrop(onFile: (file: File) => void): void {
  useLayoutEffect(() => {
    function listen(event: DragEvent) {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      const file = event.dataTransfer.files[0];
      if (file && event.type === 'drop') onFile(file);
    }
    const types = ['dragover', 'drop'] as const;
    for (const type of types) addEventListener(type, listen);
    return () => types.forEach((type) => removeEventListener(type, listen));
  });
}
