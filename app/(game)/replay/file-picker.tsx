'use client';
import clsx from 'clsx';
import { FileUp } from 'lucide-react';
import { type ChangeEvent, type ReactNode, use, useState } from 'react';
import { buttonClass } from '@/app/_kit/ui/button';
import { Empty } from '@/app/_kit/ui/states';
import { OpenFile } from './file-drop';

export function FilePicker(): ReactNode {
  const open = use(OpenFile);
  const [over, setOver] = useState(false);

  function onChange({ target }: ChangeEvent<HTMLInputElement>): void {
    const [file] = target.files ?? [];
    if (file) open(file);
    // Otherwise choosing the same file again, after mending it, would do nothing.
    target.value = '';
  }

  const chooser = (
    <label
      className={clsx(
        buttonClass({ variant: 'primary' }),
        'cursor-pointer outline-offset-2 outline-gold-bright has-focus-visible:outline-2',
      )}
    >
      Choose a file
      <input type="file" accept=".json,application/json" className="sr-only" onChange={onChange} />
    </label>
  );
  return (
    <div
      className={clsx(
        'panel border-2 border-dashed py-8 transition-colors',
        over ? 'border-gold' : 'border-line-strong',
      )}
      onDragOver={() => setOver(true)}
      onDragLeave={() => setOver(false)}
      onDrop={() => setOver(false)}
    >
      <Empty title="Drop a game here" icon={<FileUp />} action={chooser}>
        Every replay has a Download button. The file is read in your browser, and is not sent anywhere.
      </Empty>
    </div>
  );
}
