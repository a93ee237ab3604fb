import { type ComponentType, lazy, type ReactNode, Suspense } from 'react';
import { ErrorState, Loading } from './states';
import { useHydrated } from './use-hydrated';

function NotLoaded(): ReactNode {
  const message = 'This part of the page could not be loaded. Check your connection. Nothing is lost.';
  return <ErrorState error={{ message }} onRetry={() => location.reload()} />;
}

/** A component whose code the browser fetches when it is first shown. If that fails, the rest of the page goes on. */
export function onDemand<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  const Loaded = lazy<ComponentType<Props>>(async () => ({ default: await load().catch(() => NotLoaded) }));
  return function OnDemand(props: Props): ReactNode {
    return <Suspense fallback={<Loading />}>{useHydrated() ? <Loaded {...props} /> : <Loading />}</Suspense>;
  };
}
