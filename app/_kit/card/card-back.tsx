import './card.css';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Picture } from './picture';

export function CardBack({ look, className }: { look?: string | null; className?: string }): ReactNode {
  return (
    <span className={clsx('card', className)}>
      <span className="card-face">
        <Picture path={look ? `backs/${look}` : 'back'} />
      </span>
    </span>
  );
}
