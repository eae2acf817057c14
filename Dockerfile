# The full image has the compiler that better-sqlite3 needs where no prebuilt binary fits.
FROM node:20-bookworm AS build
WORKDIR /nimber
COPY package.json package-lock.json ./
# Scripts stay off, as our own `prepare` needs the sources; this layer is kept while they change.
RUN npm ci --ignore-scripts && npm rebuild better-sqlite3
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:20-bookworm-slim
COPY --from=build /nimber/package.json /nimber/package.json
COPY --from=build /nimber/node_modules /nimber/node_modules
COPY --from=build /nimber/dist /nimber/dist
COPY --from=build /nimber/plans /nimber/plans
RUN ln -s /nimber/dist/bundle/nimber.cjs /usr/local/bin/nimber && install -d -o node -g node /data
USER node
WORKDIR /data
ENTRYPOINT ["nimber"]
CMD ["--help"]
