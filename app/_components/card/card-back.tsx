import './card.css';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Picture } from './picture';

export function CardBack({ className }: { className?: string }): ReactNode {
  return (
    <span className={clsx('card', className)}>
      <span className="card-face">
        <Picture path="back" />
      </span>
    </span>
  );
}
