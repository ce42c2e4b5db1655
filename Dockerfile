# The full image has a compiler, for platforms where better-sqlite3 has no prebuilt binary.
FROM node:22-bookworm AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts && npm rebuild better-sqlite3
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts
# SQLite's sources and object files are not needed once it is compiled.
RUN cd node_modules/better-sqlite3 && rm -rf deps src build/Release/obj build/Release/obj.target build/Release/*.a

FROM node:22-bookworm-slim
ENV NODE_ENV=production PORT=3000 PARLOUR_DATA_DIR=/data
# A container's loopback is out of a scraper's reach. Nobody outside gets to the port unless it is published.
ENV PARLOUR_METRICS_HOST=0.0.0.0
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN ln -s /app/dist/server/cli/main.js /usr/local/bin/parlour && install -d -o node -g node -m 700 /data
USER node
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=5s --start-period=20s \
  CMD node -e "fetch('http://127.0.0.1:' + process.env.PORT + '/readyz').then((answer) => process.exit(answer.ok ? 0 : 1))"
CMD ["parlour", "serve"]
