import { Bot, History, Trophy, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from '@/app/_kit/ui/link';

const WAYS = [
  { href: '/ladder', Icon: Bot, title: 'Climb the ladder', text: 'From a gentle first game to a real fight.' },
  { href: '/play', Icon: Users, title: 'Challenge a friend', text: 'Send a link, and play on any screen.' },
  { href: '/leaderboard', Icon: Trophy, title: 'Play for a rating', text: 'Ranked games against your equals.' },
  { href: '/history', Icon: History, title: 'Study your games', text: 'Replay every move and find the turning point.' },
];

export function Invitation(): ReactNode {
  return (
    <section>
      <h2 className="gilded mb-8 text-center font-display text-3xl/tight font-bold sm:text-4xl/tight">Take a seat</h2>
      <div className="grid gap-4 sm:grid-cols-2 lg:grid-cols-4">
        {WAYS.map(({ href, Icon, title, text }) => (
          <Link key={href} href={href} className="panel p-5 transition hover:-translate-y-0.5 hover:border-gold-deep">
            <Icon aria-hidden className="mb-3 size-7 text-gold" strokeWidth={1.5} />
            <h3 className="font-display font-bold text-parchment">{title}</h3>
            <p className="mt-1 text-sm text-muted">{text}</p>
          </Link>
        ))}
      </div>
    </section>
  );
}
