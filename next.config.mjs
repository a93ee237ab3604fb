/** @type {import('next').NextConfig} */
const config = {
  // Without this and `agentUpgrade`, `next dev` writes an instructions file into the project.
  agentRules: false,
  // Chunks that are minified whole compress better.
  experimental: { agentUpgrade: false, turbopackMinifyBeforeChunking: false },
  devIndicators: false,
  poweredByHeader: false,
  allowedDevOrigins: ['127.0.0.1'],
  images: { unoptimized: true },
  // `npm test` runs the type checker, so that starting the site does not wait for it.
  typescript: { ignoreBuildErrors: true },
};

export default config;
