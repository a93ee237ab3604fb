import { createECDH, randomBytes, randomUUID } from 'node:crypto';
import { decrypt } from 'http_ece';

/** A browser's side of a push subscription. Nothing is ever sent to its address. */
export function newBrowser() {
  const privateKey = createECDH('prime256v1');
  const keys = { p256dh: privateKey.generateKeys('base64url'), auth: randomBytes(16).toString('base64url') };
  return {
    subscription: { endpoint: `https://fcm.googleapis.com/fcm/send/${randomUUID()}`, keys },
    read: (body: Buffer) => JSON.parse(decrypt(body, { version: 'aes128gcm', privateKey, authSecret: keys.auth })),
  };
}
