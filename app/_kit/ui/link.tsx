import NextLink from 'next/link';
import type { ComponentProps, ReactNode } from 'react';

/** Every page is drawn on request, so prefetching would cost the server two requests a link and save the player nothing. */
export function Link(props: Omit<ComponentProps<typeof NextLink>, 'prefetch'>): ReactNode {
  return <NextLink prefetch={false} {...props} />;
}
