import type { ReactNode } from 'react';
import { Panel } from '@/app/_kit/ui/panel';
import { describeRules, type Ruleset } from '@/engine';

export function RuleChanges({ before, after }: { before: Ruleset; after: Ruleset }): ReactNode {
  const earlier = new Map(describeRules(before).map(({ name, text }) => [name, text]));
  const changed = describeRules(after).filter(({ name, text }) => earlier.get(name) !== text);
  const dropped = [...earlier].filter(([name]) => !describeRules(after).some((rule) => rule.name === name));
  return (
    <Panel title="The rules">
      <dl className="flex flex-col gap-4">
        {changed.map(({ name, text }) => (
          <div key={name}>
            <dt className="eyebrow">{name}</dt>
            <dd className="font-serif text-lg/snug">{text}</dd>
            <dd className="mt-0.5 text-sm text-faint">
              {earlier.has(name) ? `Before: ${earlier.get(name)}` : 'This rule is new.'}
            </dd>
          </div>
        ))}
        {dropped.map(([name, text]) => (
          <div key={name}>
            <dt className="eyebrow">{name}</dt>
            <dd className="font-serif text-lg/snug">This rule has gone.</dd>
            <dd className="mt-0.5 text-sm text-faint">Before: {text}</dd>
          </div>
        ))}
      </dl>
    </Panel>
  );
}
