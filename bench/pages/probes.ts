// These functions run in the page, so each stands alone.

/** Compressed bytes of every script that the page has fetched so far. */
export function scriptBytes(): number {
  const resources = performance.getEntriesByType('resource') as PerformanceResourceTiming[];
  const scripts = resources.filter(({ name }) => new URL(name).pathname.endsWith('.js'));
  return scripts.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
}

export interface ClickTiming {
  /** From the click to the end of the first frame drawn after anything on the mat changed. */
  shownMs: number;
  /** From the click to the end of the first frame with the opponent's new life. */
  outcomeMs: number;
  /** From the click to the arrival of the server's answer. */
  answeredMs: number;
}

/** Times the next click, which must wound the opponent. */
export function timeNextClick(): { timing: Promise<ClickTiming> } {
  const table = document.querySelector('.game-table') as Element;
  const change = (options: MutationObserverInit, node = table): Promise<void> =>
    new Promise((resolve) => {
      new MutationObserver((_, observer) => {
        observer.disconnect();
        resolve();
      }).observe(node, options);
    });
  const frameDrawn = (): Promise<void> => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

  const timing = new Promise<ClickTiming>((resolve) => {
    const onClick = async ({ timeStamp }: Event): Promise<void> => {
      const since = (): number => performance.now() - timeStamp;
      const shown = change({ subtree: true, childList: true }, table.querySelector('.mat') as Element).then(frameDrawn);
      const answered = change({ attributeFilter: ['data-seq'] });
      const life = table.querySelector('[data-side=far] .life > b') as Element;
      const outcome = change({ subtree: true, childList: true, characterData: true }, life).then(frameDrawn);
      const [shownMs, outcomeMs, answeredMs] = await Promise.all([
        shown.then(since),
        outcome.then(since),
        answered.then(since),
      ]);
      resolve({ shownMs, outcomeMs, answeredMs });
    };
    window.addEventListener('click', onClick, { capture: true, once: true });
  });
  return { timing };
}

/** The length of each frame from the next click until the table is at rest again. */
export function timeFrames(): { frames: Promise<number[]> } {
  const table = document.querySelector('.game-table') as Element;
  const frames = new Promise<number[]>((resolve) => {
    const onClick = ({ timeStamp }: Event): void => {
      const lengths: number[] = [];
      let last = timeStamp;
      const tick = (): void => {
        const now = performance.now();
        lengths.push(now - last);
        last = now;
        if (table.hasAttribute('data-idle')) resolve(lengths);
        else requestAnimationFrame(tick);
      };
      requestAnimationFrame(tick);
    };
    window.addEventListener('click', onClick, { capture: true, once: true });
  });
  return { frames };
}

/** When the page's largest paint so far came. */
export function largestPaintMs(): Promise<number> {
  return new Promise((resolve) => {
    const observer = new PerformanceObserver((list) => resolve(list.getEntries().at(-1)?.startTime ?? NaN));
    observer.observe({ type: 'largest-contentful-paint', buffered: true });
  });
}
