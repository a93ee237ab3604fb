import { signedInVisit } from '@/app/_api/visit';

export async function GET(): Promise<Response> {
  const { api } = await signedInVisit('/settings');
  return Response.json(await api.account.export(), {
    headers: { 'content-disposition': 'attachment; filename="sorcery-account.json"', 'cache-control': 'no-store' },
  });
}
