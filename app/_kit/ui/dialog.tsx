'use client';
import clsx from 'clsx';
import { X } from 'lucide-react';
import { Dialog as Primitive } from 'radix-ui';
import { useRef, type ReactNode } from 'react';
import { Button, buttonClass } from './button';

const WIDTHS = { sm: 'max-w-md', md: 'max-w-xl', lg: 'max-w-4xl' };

interface DialogProps {
  title: ReactNode;
  description?: ReactNode;
  /** With a trigger and no `open`, the dialog keeps its own state. */
  trigger?: ReactNode;
  open?: boolean;
  onOpenChange?: (open: boolean) => void;
  size?: keyof typeof WIDTHS;
  actions?: ReactNode;
  children?: ReactNode;
}

export function Dialog({
  title,
  description,
  trigger,
  size = 'sm',
  actions,
  children,
  ...state
}: DialogProps): ReactNode {
  // Radix returns the focus only to a trigger, and many of these dialogs are opened without one.
  const opener = useRef<Element>(null);
  // A click outside is too easy a slip to throw away what was typed, pasted or dropped.
  const holdsWork = useRef(false);
  return (
    <Primitive.Root {...state}>
      {trigger && <Primitive.Trigger asChild>{trigger}</Primitive.Trigger>}
      <Primitive.Portal>
        <Primitive.Overlay className="fixed inset-0 z-50 grid animate-appear grid-cols-1 place-items-center overflow-y-auto bg-black/75 p-3">
          <Primitive.Content
            {...(description ? {} : { 'aria-describedby': undefined })}
            onOpenAutoFocus={() => {
              opener.current = document.activeElement;
              holdsWork.current = false;
            }}
            onInput={() => (holdsWork.current = true)}
            onDrop={() => (holdsWork.current = true)}
            onInteractOutside={(event) => holdsWork.current && event.preventDefault()}
            onCloseAutoFocus={() => opener.current instanceof HTMLElement && opener.current.focus()}
            className={clsx(
              'panel relative w-full animate-rise border-gold-deep/70 p-5 shadow-float outline-none sm:p-6',
              WIDTHS[size],
            )}
          >
            <Primitive.Title className="pr-9 font-display text-xl font-bold wrap-anywhere text-gold-bright">
              {title}
            </Primitive.Title>
            {description && (
              <Primitive.Description className="mt-2 text-sm leading-relaxed text-muted">
                {description}
              </Primitive.Description>
            )}
            {children && <div className="mt-4">{children}</div>}
            {actions && (
              <div className="sticky -bottom-3 mt-3 -mb-3 flex flex-wrap justify-end gap-2 bg-surface py-3">
                {actions}
              </div>
            )}
            <Primitive.Close
              aria-label="Close"
              className={clsx(buttonClass({ variant: 'ghost', size: 'icon' }), 'absolute top-3 right-3')}
            >
              <X aria-hidden />
            </Primitive.Close>
          </Primitive.Content>
        </Primitive.Overlay>
      </Primitive.Portal>
    </Primitive.Root>
  );
}

interface ConfirmProps extends Omit<DialogProps, 'actions'> {
  confirmLabel: string;
  danger?: boolean;
  onConfirm: () => void;
}

/** Asks before doing something that can't be undone. Either answer closes it. */
export function Confirm({ confirmLabel, danger, onConfirm, ...dialog }: ConfirmProps): ReactNode {
  const actions = (
    <>
      <Primitive.Close asChild>
        <Button variant="ghost">Cancel</Button>
      </Primitive.Close>
      <Primitive.Close asChild>
        <Button variant={danger ? 'danger' : 'primary'} onClick={onConfirm}>
          {confirmLabel}
        </Button>
      </Primitive.Close>
    </>
  );
  return <Dialog {...dialog} actions={actions} />;
}
