'use client';
import { Check, Copy } from 'lucide-react';
import { useEffect, useState, type ComponentProps, type ReactNode } from 'react';
import { Button } from './button';
import { toast } from './toast';

/** Over plain HTTP there is no clipboard API. The field goes beside the button, since a dialog traps the focus. */
function copyBySelection(text: string, button: HTMLElement): boolean {
  const field = document.createElement('textarea');
  field.value = text;
  field.readOnly = true;
  field.className = 'sr-only';
  button.after(field);
  field.select();
  const copied = document.execCommand('copy');
  field.remove();
  button.focus();
  return copied;
}

async function copy(text: string, button: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelection(text, button);
  }
}

type CopyButtonProps = ComponentProps<typeof Button> & { text: string | (() => string) };

export function CopyButton({ text, children = 'Copy', ...rest }: CopyButtonProps): ReactNode {
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), 2000);
    return () => clearTimeout(timer);
  }, [copied]);

  async function onClick(button: HTMLElement): Promise<void> {
    if (await copy(typeof text === 'string' ? text : text(), button)) setCopied(true);
    else toast('Your browser would not copy that. Select the text and copy it yourself.', 'danger');
  }

  return (
    <Button {...rest} onClick={(event) => void onClick(event.currentTarget)}>
      {copied ? <Check aria-hidden className="text-good" /> : <Copy aria-hidden />}
      <span aria-live="polite">{copied ? 'Copied' : children}</span>
    </Button>
  );
}
