import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

/**
 * Holds the foot of the lowest message in view still, as a phone's chat does, so a message grows upwards. The scroller is
 * reversed, so only a change below that foot needs making up for, and at the newest end there is none to make.
 */
export function useAnchor(scroller: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const box = scroller.current;
    const content = box?.firstElementChild;
    if (!box || !content) return undefined;
    const heightBelow = (message: Element): number =>
      content.getBoundingClientRect().bottom - message.getBoundingClientRect().bottom;
    let anchor: { message: Element; below: number } | undefined;

    const hold = (): void => {
      const grown = anchor?.message.isConnected ? heightBelow(anchor.message) - anchor.below : 0;
      if (grown !== 0 && box.scrollTop < -1) box.scrollTop -= grown;
      const { bottom } = box.getBoundingClientRect();
      const message = [...content.querySelectorAll('article')].findLast(
        (each) => each.getBoundingClientRect().top < bottom,
      );
      anchor = message && { message, below: heightBelow(message) };
    };
    const observer = new ResizeObserver(hold);
    observer.observe(content);
    box.addEventListener('scroll', hold);
    return () => {
      observer.disconnect();
      box.removeEventListener('scroll', hold);
    };
  }, []);
}
