/** The push services of Chrome and its kin, Firefox, Safari and Edge. */
const HOSTS = [
  /^fcm\.googleapis\.com$/,
  // Chromium's channels other than stable.
  /^jmt17\.google\.com$/,
  /^updates\.push\.services\.mozilla\.com$/,
  /^([a-z\d-]+\.)+push\.apple\.com$/,
  /^([a-z\d-]+\.)+notify\.windows\.com$/,
];

/** The address comes from a client, and the server will post to it. So it must be a browser's push service. */
export function isPushService(endpoint: string): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { protocol, username, password, port, hostname } = new URL(endpoint);
  return protocol === 'https:' && !username && !password && !port && HOSTS.some((host) => host.test(hostname));
}
