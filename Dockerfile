FROM node:24-slim AS manifest
WORKDIR /app
COPY package.json package-lock.json .npmrc ./

FROM manifest AS build
RUN npm ci
COPY . .
RUN npm run build

FROM manifest AS dependencies
# With --omit=dev alone, Prisma's command line and TypeScript would stay, as optional peers of its client.
RUN npm pkg delete devDependencies && npm ci --omit=dev --legacy-peer-deps

FROM node:24-slim
COPY --from=dependencies /app/node_modules /app/node_modules
COPY --from=build /app/package.json /app/LICENSE /app/
COPY --from=build /app/audio /app/audio
COPY --from=build /app/content /app/content
COPY --from=build /app/prisma /app/prisma
COPY --from=build /app/dist /app/dist
RUN ln -s /app/dist/src/cli/main.js /usr/local/bin/deadair && install -d -o 1000 -g 1000 /data

# The image's own `node` user, by number so that an orchestrator can tell that it is not root.
USER 1000:1000
WORKDIR /data
VOLUME /data
ENV NODE_ENV=production DATA_DIR=/data HOST=0.0.0.0 PORT=3000
# With its usual four helper threads, V8 makes presses wait for a core while it collects garbage on a small host.
ENV NODE_OPTIONS=--v8-pool-size=1
EXPOSE 3000
HEALTHCHECK --interval=30s --timeout=10s --start-period=2m \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1), () => process.exit(1))"]
ENTRYPOINT ["deadair"]
CMD ["start"]
