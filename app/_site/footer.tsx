import type { ReactNode } from 'react';
import { Link } from '@/app/_kit/ui/link';

export function Footer(): ReactNode {
  return (
    <footer className="border-t border-line/60 px-4 py-6 text-xs leading-relaxed text-faint sm:px-6">
      <div className="mx-auto flex max-w-6xl flex-wrap justify-between gap-x-8 gap-y-2">
        <p>
          Sorcery is free, and every card is earned by playing. New here? Take the{' '}
          <Link href="/tutorial" className="link">
            three-minute lesson
          </Link>
          , or read{' '}
          <Link href="/rules" className="link">
            how to play
          </Link>
          . Programs have{' '}
          <Link href="/api" className="link">
            an API
          </Link>
          .
        </p>
        <p>
          Card subjects by Lorc, Delapouite and others at{' '}
          <a href="https://game-icons.net" rel="noreferrer" className="link">
            game-icons.net
          </a>
          , recoloured, under{' '}
          <a href="https://creativecommons.org/licenses/by/3.0/" rel="noreferrer" className="link">
            CC BY 3.0
          </a>
          .
        </p>
      </div>
    </footer>
  );
}
