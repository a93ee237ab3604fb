import { headers } from 'next/headers';
import type { ReactNode } from 'react';

/**
 * This function is sent as inline text, because under a sub-path no script loads. So it may use nothing outside itself.
 */
async function nameProxyFault(hostSeen: string | undefined): Promise<void> {
  if ('next' in window && location.host === hostSeen) return;
  try {
    // A POST carries the page's origin, as every action will.
    let answer = await fetch('/api/health', { method: 'POST' });
    if (!answer.headers.has('x-sorcery-proxy')) {
      answer = await fetch(location.href, { headers: { 'x-sorcery-sub-path': location.pathname } });
    }
    if (answer.status !== 400 && answer.status !== 403) return;
    const notice = document.createElement('p');
    notice.textContent = (await answer.json()).error.message;
    notice.role = 'alert';
    notice.style.cssText =
      'position:fixed;inset:0 0 auto;z-index:999;margin:0;padding:1em;background:#7a1f2b;color:#fff;font:16px/1.5 system-ui';
    document.body.append(notice);
  } catch {
    // The site is unreachable, which is no fault of the proxy's to report.
  }
}

/** Shows the server's verdict when a proxy rewrites the Host header, or serves the site under a sub-path. */
export async function ProxyCheck(): Promise<ReactNode> {
  const request = await headers();
  const [, nonce] = /'nonce-([^']+)'/.exec(request.get('content-security-policy') ?? '') ?? [];
  const script = `{const{host}=document.currentScript.dataset;addEventListener('load',()=>(${nameProxyFault})(host))}`;
  return (
    // A browser hides the nonce once it has read it.
    <script
      nonce={nonce}
      data-host={request.get('host')}
      dangerouslySetInnerHTML={{ __html: script }}
      suppressHydrationWarning
    />
  );
}
