'use client';
import './globals.css';
import type { ReactNode } from 'react';
import ErrorPage from './error';

/** Stands in for the root layout when that fails, as it does while the database is away. */
export default function GlobalError(): ReactNode {
  return (
    <html lang="en-GB">
      <body>
        <title>Sorcery</title>
        <ErrorPage />
      </body>
    </html>
  );
}
