import { ChevronDown } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api, queryClient, trpc } from '@/app/_kit/api/client';
import { Button } from '@/app/_kit/ui/button';
import { CopyButton } from '@/app/_kit/ui/copy-button';
import { Dialog } from '@/app/_kit/ui/dialog';
import { Field, Input } from '@/app/_kit/ui/field';
import { Form } from '@/app/_kit/ui/form';
import { Menu } from '@/app/_kit/ui/menu';
import { toast } from '@/app/_kit/ui/toast';
import { ConfirmField } from '@/app/(account)/_parts/confirm-field';
import { counted } from '@/engine/text';
import type { Role } from '@/server/modules/account';

type FormValues = (name: string) => string;

interface MemberAction {
  label: string;
  about: string;
  danger?: boolean;
  fields?: ReactNode;
  run: (field: FormValues) => Promise<unknown>;
  /** What is so afterwards. */
  done: (field: FormValues) => string;
}

const ROLES: Record<Role, string> = {
  player: 'They can no longer moderate, from this moment.',
  moderator: 'A moderator answers reports, and can rename and ban players.',
  host: 'A host can do all that you can, even to you.',
};

interface MemberMenuProps {
  name: string;
  role?: Role;
  banned?: boolean;
  guest?: boolean;
  isHost: boolean;
}

function renaming({ name }: MemberMenuProps): MemberAction {
  return {
    label: 'Rename',
    about: 'They are told the new name, and their old one still signs them in.',
    fields: (
      <Field label="New name">
        <Input name="to" autoComplete="off" />
      </Field>
    ),
    run: (field) => api.moderation.rename.mutate({ name, to: field('to') }),
    done: (field) => `${name} is now called ${field('to').trim()}.`,
  };
}

function banning({ name, banned = false }: MemberMenuProps): MemberAction {
  return {
    label: banned ? 'Let back in' : 'Ban',
    about: banned
      ? 'They can sign in again, and have their places in events back. Those who moved up keep their prizes.'
      : 'They are signed out, concede their games, and cannot sign in. They lose their places and prizes in events, past ones too, to the players below.',
    danger: !banned,
    run: () => api.moderation.ban.mutate({ name, banned: !banned }),
    done: () => (banned ? `${name} may play again.` : `${name} is banned.`),
  };
}

function hostsActs({ name, role }: MemberMenuProps, onPassword: (password: string) => void): MemberAction[] {
  // Object.keys forgets the type of the keys.
  const otherRoles = (Object.keys(ROLES) as Role[]).filter((each) => role && each !== role);
  return [
    {
      label: 'Give packs',
      about: 'They are told in their inbox.',
      fields: (
        <Field label="Packs">
          <Input name="count" type="number" min={1} defaultValue={1} />
        </Field>
      ),
      run: (field) => api.host.grantPacks.mutate({ name, count: Number(field('count')) }),
      done: (field) => `${name} has been given ${counted(Number(field('count')), 'pack')}.`,
    },
    {
      label: 'Reset the password',
      about: 'They are signed out, their recovery code stops working, and you are shown a new password to give them.',
      run: async () => onPassword((await api.host.resetPassword.mutate({ name })).password),
      done: () => `${name} has a new password.`,
    },
    ...otherRoles.map((each) => ({
      label: `Make a ${each}`,
      about: ROLES[each],
      run: () => api.host.setRole.mutate({ name, role: each }),
      done: () => `${name} is now a ${each}.`,
    })),
  ];
}

function deletion({ name }: MemberMenuProps): MemberAction {
  return {
    label: 'Delete the account',
    about: 'Their name and decks are erased, and their cards are lost. This cannot be undone.',
    danger: true,
    fields: <ConfirmField label="Your password" />,
    run: (field) => api.host.deleteAccount.mutate({ name, password: field('password') }),
    done: () => `The account of ${name} is deleted.`,
  };
}

/** What the staff can do to one player. Each act asks first. */
export function MemberMenu(props: MemberMenuProps): ReactNode {
  const { name, guest, isHost } = props;
  const [act, setAct] = useState<MemberAction>();
  const [password, setPassword] = useState<string>();
  const forMembers = [...(isHost ? hostsActs(props, setPassword) : []), renaming(props)];
  const acts = [...(guest ? [] : forMembers), banning(props), ...(isHost ? [deletion(props)] : [])];

  async function carryOut({ run, done }: MemberAction, field: FormValues): Promise<void> {
    await run(field);
    setAct(undefined);
    toast(done(field), 'good');
    await queryClient.invalidateQueries(trpc.moderation.pathFilter());
  }

  return (
    <>
      <Menu
        trigger={
          <Button size="sm" aria-label={`Manage ${name}`}>
            Manage <ChevronDown aria-hidden />
          </Button>
        }
        items={acts.map((each) => ({ label: each.label, danger: each.danger, onSelect: () => setAct(each) }))}
      />
      {act && (
        <Dialog open onOpenChange={() => setAct(undefined)} title={`${act.label}: ${name}`} description={act.about}>
          <Form
            action={act.label}
            variant={act.danger ? 'danger' : 'primary'}
            onSubmit={(field) => carryOut(act, field)}
          >
            {act.fields}
          </Form>
        </Dialog>
      )}
      {password && (
        <Dialog
          open
          onOpenChange={() => setPassword(undefined)}
          title={`The new password of ${name}`}
          description="It is shown only now."
          actions={<CopyButton text={password} />}
        >
          <code className="block text-center text-xl select-all">{password}</code>
        </Dialog>
      )}
    </>
  );
}
