import type { Services } from '@/server/modules/module';

/** All that the site keeps about an account, except its password and its recovery code. */
export function exportAccount(services: Services, accountId: string): Promise<Record<string, unknown>> {
  return services.limits.inTurn('export', accountId, async () => {
    const file: Record<string, unknown> = { format: 'sorcery-account', version: 1 };
    for (const data of services.modules.flatMap(({ accountData }) => accountData)) {
      if (typeof data.export === 'string') continue;
      for (const [field, read] of Object.entries(data.export))
        file[field] = await read(services.db, accountId, services);
    }
    return file;
  });
}
