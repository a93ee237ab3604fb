import type { UseQueryResult } from '@tanstack/react-query';
import { codeOf } from '@/app/_kit/api/client';
import { useRedraw } from '@/app/_kit/ui/use-redraw';

/** Renders the page of a card or a set again if the card or set has since been edited or deleted. */
export function useCurrent<Data, Drawn>(
  drawn: Drawn,
  { data, error, isFetchedAfterMount }: UseQueryResult<Data, unknown>,
  pick: (data: Data) => Drawn,
): void {
  const current = codeOf(error) === 'NOT_FOUND' ? null : data && pick(data);
  useRedraw(drawn, isFetchedAfterMount ? current : undefined);
}
