import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { ButtonLink } from '@/app/_kit/ui/button';
import { Page } from '@/app/_site';
import { CURRENT_RULESET } from '@/engine';
import { CHAPTERS } from './chapters';

export const metadata: Metadata = { title: 'Rules' };

export default function RulesPage(): ReactNode {
  return (
    <Page
      title="The rules"
      description={`Bring your opponent from ${CURRENT_RULESET.life} life to none. The rest fits on this page.`}
      actions={
        <ButtonLink href="/tutorial" variant="primary">
          Learn by playing
        </ButtonLink>
      }
    >
      <div className="grid items-start gap-8 lg:grid-cols-[12rem_1fr] lg:gap-12">
        <nav aria-label="Chapters" className="panel flex flex-wrap p-2 lg:sticky lg:top-20 lg:flex-col">
          {CHAPTERS.map(({ id, title }) => (
            <a
              key={id}
              href={`#${id}`}
              className="rounded-md px-3 py-2 text-sm text-muted hover:bg-ink/5 hover:text-ink"
            >
              {title}
            </a>
          ))}
        </nav>
        <div className="flex min-w-0 flex-col gap-12">
          {CHAPTERS.map(({ id, title, body }) => (
            <section
              key={id}
              id={id}
              className="flex flex-col gap-4 font-serif text-lg/relaxed text-parchment [&_b]:text-gold-bright [&>:is(ol,ul)]:pl-6 [&>:is(ol,ul)]:marker:text-gold [&>:is(p,ol,ul)]:max-w-2xl [&>ol]:list-decimal [&>ul]:list-disc"
            >
              <h2 className="border-b border-line pb-2 font-display text-2xl font-bold text-gold">{title}</h2>
              {body}
            </section>
          ))}
        </div>
      </div>
    </Page>
  );
}
