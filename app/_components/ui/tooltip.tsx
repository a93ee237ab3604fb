'use client';
import { Tooltip as Primitive } from 'radix-ui';
import type { ReactNode } from 'react';

/** The child must be one element that takes the focus. A touch screen shows no tooltip, so keep essentials out of it. */
export function Tooltip({ content, children }: { content: ReactNode; children: ReactNode }): ReactNode {
  return (
    <Primitive.Provider delayDuration={200}>
      <Primitive.Root>
        <Primitive.Trigger asChild>{children}</Primitive.Trigger>
        <Primitive.Portal>
          <Primitive.Content
            sideOffset={6}
            collisionPadding={8}
            className="z-60 max-w-64 animate-appear rounded-lg border border-line-strong bg-night px-3 py-2 text-xs leading-relaxed shadow-float"
          >
            {content}
          </Primitive.Content>
        </Primitive.Portal>
      </Primitive.Root>
    </Primitive.Provider>
  );
}
