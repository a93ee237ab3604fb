import clsx from 'clsx';
import { DropdownMenu } from 'radix-ui';
import type { ReactNode } from 'react';
import { Link } from './link';

export interface MenuItem {
  label: string;
  icon?: ReactNode;
  href?: string;
  onSelect?: () => void;
  danger?: boolean;
  disabled?: boolean;
}

export interface MenuListProps {
  items: readonly (MenuItem | 'separator')[];
  align: 'start' | 'center' | 'end';
  /** The button that opened it. */
  opener: HTMLElement;
  onClose: () => void;
}

function Item({ label, icon, href, onSelect, danger, disabled }: MenuItem): ReactNode {
  const className = clsx(
    'flex h-10 cursor-pointer items-center gap-2.5 rounded-md px-3 text-sm outline-none data-disabled:opacity-45 data-highlighted:bg-gold/15 [&_svg]:size-4',
    danger && 'text-danger',
  );
  const content = (
    <>
      {icon}
      {label}
    </>
  );
  return (
    <DropdownMenu.Item asChild onSelect={onSelect} disabled={disabled} className={className}>
      {href ? <Link href={href}>{content}</Link> : <div>{content}</div>}
    </DropdownMenu.Item>
  );
}

/** An open menu. Radix places it by a trigger of its own, which lies unseen over the real button. */
export default function MenuList({ items, align, opener, onClose }: MenuListProps): ReactNode {
  return (
    <DropdownMenu.Root modal={false} open onOpenChange={onClose}>
      <DropdownMenu.Trigger asChild>
        <span aria-hidden className="pointer-events-none absolute inset-0" />
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          align={align}
          aria-labelledby={opener.id}
          onInteractOutside={(event) =>
            event.target instanceof Node && opener.contains(event.target) && event.preventDefault()
          }
          onCloseAutoFocus={() => document.activeElement === document.body && opener.focus()}
          sideOffset={6}
          collisionPadding={8}
          className="panel z-50 max-h-(--radix-dropdown-menu-content-available-height) min-w-48 animate-rise overflow-y-auto p-1 shadow-float outline-none"
        >
          {items.map((item, index) =>
            item === 'separator' ? (
              <DropdownMenu.Separator key={index} className="my-1 h-px bg-line" />
            ) : (
              <Item key={index} {...item} />
            ),
          )}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
