import '@fontsource-variable/alegreya/wght.css';
import '@fontsource-variable/alegreya/wght-italic.css';
import '@fontsource-variable/cinzel/wght.css';
import '@fontsource-variable/inter/wght.css';
import './globals.css';
import type { Metadata, Viewport } from 'next';
import type { ReactNode } from 'react';
import { siteOrigin } from './_kit/api/origin';
import { aboutSite } from './_kit/api/visit';
import { ProxyCheck } from './_kit/shell/proxy-check';
import { TranslationGuard } from './_kit/shell/translation-guard';
import { TapGuard } from './_kit/ui/tap-guard';
import { Toaster } from './_kit/ui/toast';
import { Providers } from './_site/providers';

export async function generateMetadata(): Promise<Metadata> {
  const { name } = await aboutSite();
  return {
    metadataBase: await siteOrigin(),
    title: { default: name, template: `%s · ${name}` },
    description: 'A free collectible card game. After the shuffle, it is all skill.',
    appleWebApp: { title: name, statusBarStyle: 'black' },
  };
}

export const viewport: Viewport = { themeColor: '#0d0a0c', colorScheme: 'dark', viewportFit: 'cover' };

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en-GB">
      <body>
        <ProxyCheck />
        <TranslationGuard />
        <TapGuard />
        <Providers>{children}</Providers>
        <Toaster />
      </body>
    </html>
  );
}
