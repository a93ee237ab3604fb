import { type RefObject, useEffect, useRef } from 'react';

/** Scrolls back up to an element whenever it shows new `content`. On a phone, the end of a pack can look like all of it. */
export function useShownFromTop(content: unknown): RefObject<HTMLElement | null> {
  const ref = useRef<HTMLElement>(null);
  useEffect(() => {
    const element = ref.current;
    if (element && element.getBoundingClientRect().top < parseFloat(getComputedStyle(element).scrollMarginTop)) {
      element.scrollIntoView({ behavior: 'instant' });
    }
  }, [content]);
  return ref;
}
