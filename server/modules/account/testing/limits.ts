import { PASSWORD } from '@/server/testing/client';
import { call, each, flood, fresh, given, once, outlaw, refused, times } from '@/server/testing/limits';
import { FRIEND } from '@/server/testing/limits/seed';
import { newBrowser } from '@/server/testing/push';

export default {
  ...each('account.me account.waysIn account.markRulesSeen inbox.list push.status', call()),
  'account.export': once(() => undefined),
  'account.setPrivateHistory': given({ privateHistory: false }),
  'token.create': flood(() => ({ name: 'x'.repeat(40), scopes: ['read', 'decks', 'play'] })),
  'token.list': call(),
  'token.revoke': call(async ({ me }, index) => ({ id: (await me.token.list.query())[index]!.id })),
  'inbox.markRead': given({ ids: times(100, Number) }),
  'push.subscribe': refused(() => ({ ...newBrowser().subscription, endpoint: 'https://127.0.0.1/' })),
  'push.unsubscribe': given({ endpoint: 'x'.repeat(2000) }),
  'account.signUp': flood((_, index) => fresh({ name: `flood${index}`, password: 'x'.repeat(100) })),
  'account.recover': refused(() => ({ name: FRIEND, recoveryCode: 'x'.repeat(200), password: PASSWORD })),
  'account.exportBanned': once(() => outlaw),
  'account.deleteBanned': once(() => outlaw),
  'account.newRecoveryCode': given({ password: PASSWORD }),
  'account.link': refused(() => ({ provider: 'oidc', password: PASSWORD })),
  'account.unlink': given({ provider: 'oidc', password: PASSWORD }),
  'account.signOutEverywhere': once(() => undefined),
  'account.changePassword': once(() => ({ password: PASSWORD, newPassword: PASSWORD })),
  'account.delete': once(() => ({ password: PASSWORD })),
};
