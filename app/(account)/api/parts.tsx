import type { ReactNode } from 'react';
import type { ApiReference, ReferenceEntry } from '@/server/api/reference';

export function Section({ id, children }: { id: string; children: ReactNode }): ReactNode {
  return (
    <section id={id} className="flex flex-col gap-3 [&_p_code]:text-[0.9em] [&_p_code]:text-gold-bright">
      <h2 className="border-b border-line pb-2 font-display text-2xl font-bold text-gold capitalize">{id}</h2>
      {children}
    </section>
  );
}

export function Code({ label, children }: { label?: string; children: string }): ReactNode {
  return (
    <div className="min-w-0">
      {label && <p className="eyebrow mb-1">{label}</p>}
      <pre
        translate="no"
        className="rounded-lg border border-line bg-night/70 p-3 text-xs/relaxed wrap-anywhere whitespace-pre-wrap text-parchment"
      >
        {children.split(/( \/\/ .*)/).map((part, at) =>
          at % 2 ? (
            <span key={at} className="inline-block pl-3 whitespace-normal text-faint">
              {part}
            </span>
          ) : (
            part
          ),
        )}
      </pre>
    </div>
  );
}

/** A sentence in which backticks mark code. */
function Sentence({ children }: { children: string }): ReactNode {
  return (
    <p className="text-sm text-muted">
      {children.split('`').map((part, at) => (at % 2 ? <code key={at}>{part}</code> : part))}
    </p>
  );
}

function Card({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <article id={name} className="panel flex flex-col gap-2 p-4">
      <h3 translate="no" className="font-mono font-semibold text-gold-bright">
        {name}
      </h3>
      {children}
    </article>
  );
}

export function Entry({ path, summary, access, input, output }: ReferenceEntry): ReactNode {
  return (
    <Card name={path}>
      <Sentence>{summary}</Sentence>
      <p className="text-xs text-faint">{access}</p>
      <div className="grid grid-cols-1 gap-3 md:grid-cols-2">
        <Code label="Input">{input}</Code>
        {output && <Code label="Answer">{output}</Code>}
      </div>
    </Card>
  );
}

export function Shape({ name, description, type }: ApiReference['shapes'][number]): ReactNode {
  return (
    <Card name={name}>
      {description && <Sentence>{description}</Sentence>}
      <Code>{type}</Code>
    </Card>
  );
}
