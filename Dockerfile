FROM node:24-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp

FROM node:24-bookworm-slim
COPY --from=build /tmp/sorcery-*.tgz /tmp/
RUN npm install --global /tmp/sorcery-*.tgz && npm cache clean --force && install -d -o node -g node /data /backups
USER node
ENV HOST=0.0.0.0 SORCERY_DATA_DIR=/data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=30s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT || 3000}/api/health`).then((r) => process.exit(r.ok ? 0 : 1))"]
CMD ["sorcery", "serve"]
