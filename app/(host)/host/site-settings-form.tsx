import { useQuery } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { api, type Outputs, queryClient, trpc } from '@/app/_kit/api/client';
import { Field, Input, Select } from '@/app/_kit/ui/field';
import { Form } from '@/app/_kit/ui/form';
import { Loaded } from '@/app/_kit/ui/loaded';
import { toast } from '@/app/_kit/ui/toast';

const TEXTS = [
  { rule: 'siteName', label: 'The site’s name', hint: 'In the top bar, and in the titles of pages.' },
  { rule: 'announcement', label: 'Announcement', hint: 'At the top of every page. Leave it empty for none.' },
  {
    rule: 'inviteCode',
    label: 'Invite code',
    hint: 'Needed to sign up. Leave it empty to let anyone in, unless the site is for members only.',
  },
] as const;

const SWITCHES = [
  {
    rule: 'membersOnly',
    label: 'Who can see players and games',
    hint: 'A site for members only needs an invite code. If it has none, one is made.',
    on: 'Members only',
    off: 'Anyone',
  },
  {
    rule: 'guests',
    label: 'Guests',
    hint: 'They play unrated games without signing up. An invite code admits no new ones. Turning them off, or members only, also shuts out those who are here.',
    on: 'Welcome',
    off: 'Turned off',
  },
  {
    rule: 'gallery',
    label: 'The workshop’s gallery',
    hint: 'Where players show the cards that they have made.',
    on: 'Open',
    off: 'Closed',
  },
] as const;

function SettingsFields({ site, fixed }: Outputs['host']['settings']): ReactNode {
  const router = useRouter();
  const fixedBy = (variable: string | undefined): string | undefined =>
    variable && `Fixed by ${variable} in the server’s environment.`;

  async function save(field: (name: string) => string): Promise<void> {
    const given = [
      ...TEXTS.map(({ rule }) => [rule, field(rule)] as const),
      ...SWITCHES.map(({ rule }) => [rule, field(rule) === 'on'] as const),
    ];
    // Only what was changed here is sent, so that another host's changes stand.
    const changes = given.filter(([rule, value]) => !fixed[rule] && value !== site[rule]);
    if (changes.length > 0) await api.host.changeSettings.mutate(Object.fromEntries(changes));
    await queryClient.invalidateQueries(trpc.host.settings.queryFilter());
    // The router does not know of the tab in the address, and a refresh alone would write the address without it.
    router.replace(location.pathname + location.search, { scroll: false });
    router.refresh();
    toast('Saved.', 'good');
  }

  return (
    <Form action="Save" onSubmit={save}>
      {TEXTS.map(({ rule, label, hint }) => (
        <Field key={rule} label={label} hint={fixedBy(fixed[rule]) ?? hint}>
          <Input
            key={site[rule]}
            name={rule}
            defaultValue={site[rule]}
            disabled={Boolean(fixed[rule])}
            autoComplete="off"
          />
        </Field>
      ))}
      {SWITCHES.map(({ rule, label, hint, on, off }) => (
        <Field key={rule} label={label} hint={fixedBy(fixed[rule]) ?? hint}>
          <Select
            key={String(site[rule])}
            name={rule}
            defaultValue={site[rule] ? 'on' : 'off'}
            disabled={Boolean(fixed[rule])}
          >
            <option value="on">{on}</option>
            <option value="off">{off}</option>
          </Select>
        </Field>
      ))}
    </Form>
  );
}

export function SiteSettingsForm(): ReactNode {
  const query = useQuery(trpc.host.settings.queryOptions());
  return <Loaded query={query}>{(settings) => <SettingsFields {...settings} />}</Loaded>;
}
