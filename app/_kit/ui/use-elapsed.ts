import { useEffect, useState } from 'react';

/** Milliseconds since `moment`, a value of `Date.now()`. Only the difference is used, so a wrong clock does no harm. */
export function useElapsed(moment: number): number {
  const [now, setNow] = useState(moment);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(timer);
  }, []);
  return Math.max(0, now - moment);
}
