import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { siteOrigin } from '@/app/_kit/api/origin';
import { buttonClass } from '@/app/_kit/ui/button';
import { Page } from '@/app/_site';
import { site } from '@/server/site';
import { Guide } from './guide';
import { Entry, Section, Shape } from './parts';

export const metadata: Metadata = { title: 'API' };

export default async function ApiPage(): Promise<ReactNode> {
  const origin = (await siteOrigin())?.origin ?? '';
  const { groups, shapes } = site().apiReference;
  return (
    <Page
      title="For programs"
      description="Write a bot, a deck tracker or a script for your club."
      actions={
        <a href="/api/openapi.json" className={buttonClass()}>
          OpenAPI document
        </a>
      }
    >
      <div className="grid grid-cols-1 items-start gap-8 lg:grid-cols-[10rem_minmax(0,1fr)] lg:gap-12">
        <nav aria-label="Sections" className="panel flex flex-wrap p-2 lg:sticky lg:top-20 lg:flex-col">
          {['start', ...groups.map(({ name }) => name), 'shapes'].map((id) => (
            <a
              key={id}
              href={`#${id}`}
              className="rounded-md px-3 py-1.5 text-sm text-muted capitalize hover:bg-ink/5 hover:text-ink"
            >
              {id}
            </a>
          ))}
        </nav>
        <div className="flex flex-col gap-10">
          <Section id="start">
            <Guide origin={origin} />
          </Section>
          {groups.map(({ name, entries }) => (
            <Section key={name} id={name}>
              {entries.map((entry) => (
                <Entry key={entry.path} {...entry} />
              ))}
            </Section>
          ))}
          <Section id="shapes">
            {shapes.map((shape) => (
              <Shape key={shape.name} {...shape} />
            ))}
          </Section>
        </div>
      </div>
    </Page>
  );
}
