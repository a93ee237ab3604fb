'use client';
import { Slot } from 'radix-ui';
import { lazy, type MouseEvent, type ReactNode, Suspense, useId, useState } from 'react';
import type { MenuItem, MenuListProps } from './menu-list';
import { toast } from './toast';

export type { MenuItem };

// Most visits to a page open no menu, so its code is fetched as the pointer or the focus reaches the button.
const load = () => import('./menu-list');
export const prefetchMenu = (): void => void load().catch(() => undefined);
const MenuList = lazy(load);

interface MenuProps extends Pick<MenuListProps, 'items'>, Partial<Pick<MenuListProps, 'align'>> {
  trigger: ReactNode;
}

export function Menu({ trigger, items, align = 'end' }: MenuProps): ReactNode {
  const [opener, setOpener] = useState<HTMLElement>();
  function toggle({ currentTarget }: MouseEvent<HTMLElement>): void {
    load().then(
      () => setOpener(opener ? undefined : currentTarget),
      () => toast('The menu could not be loaded. Check your connection.', 'danger'),
    );
  }
  return (
    <span className="relative inline-flex">
      <Slot.Root
        id={useId()}
        aria-haspopup="menu"
        aria-expanded={Boolean(opener)}
        onClick={toggle}
        onPointerEnter={prefetchMenu}
        onFocus={prefetchMenu}
      >
        {trigger}
      </Slot.Root>
      <Suspense>
        {opener && <MenuList items={items} align={align} opener={opener} onClose={() => setOpener(undefined)} />}
      </Suspense>
    </span>
  );
}
