export { amendNotices } from './amend';
export { eraseNotices, listNotices, markRead, MOST_NOTICES, notify, notifyEach } from './notices';
