import { expect, test } from 'vitest';
import { readSettings } from '../platform/settings';
import { addressOf, isCrossSite } from './guards';

const request = (headers, remoteAddress = '127.0.0.1') => ({ headers, socket: { remoteAddress } });

test('a forwarded address counts only as far back as the configured proxies vouch for it', () => {
  const headers = { 'x-forwarded-for': '192.0.2.1, 192.0.2.2' };
  const proxied = readSettings({ SORCERY_TRUSTED_PROXIES: 'loopback' });
  expect(addressOf(request(headers), readSettings({}))).toBe('127.0.0.1');
  expect(addressOf(request(headers), proxied)).toBe('192.0.2.2');
  expect(addressOf(request(headers, '192.0.2.9'), proxied)).toBe('192.0.2.9');
});

test('behind a proxy that rewrites Host, the public address is our own origin', () => {
  const settings = readSettings({ NEXTAUTH_URL: 'https://cards.example' });
  expect(isCrossSite(request({ host: 'app:3000', origin: 'https://cards.example' }), settings)).toBe(false);
  expect(isCrossSite(request({ host: 'app:3000', origin: 'https://cards.example.org' }), settings)).toBe(true);
});
