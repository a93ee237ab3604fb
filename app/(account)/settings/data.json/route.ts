import { download } from '@/app/_api/routes';

export const GET = download({
  page: '/settings',
  name: 'sorcery-account.json',
  type: 'application/json',
  body: async ({ api }) => JSON.stringify(await api.account.export()),
});
