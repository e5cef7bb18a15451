# This file has not been built or run yet.
FROM rust:1.95-trixie AS build
# `install` needs wasm-opt 119 or later, and this release of Debian has 120.
RUN apt-get update && apt-get install --yes --no-install-recommends binaryen
WORKDIR /source
COPY . .
RUN cargo xtask install --root /installed

FROM debian:trixie-slim
COPY --from=build /installed/bin/chess-stats /usr/local/bin/
USER nobody
ENV CHESS_STATS_LISTEN=0.0.0.0:8080
EXPOSE 8080
ENTRYPOINT ["chess-stats"]
