# This file has not been built or run yet.
FROM rust:1-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo xtask install --root /installed

FROM debian:bookworm-slim
COPY --from=build /installed/bin/chess-stats /usr/local/bin/
USER nobody
ENV CHESS_STATS_LISTEN=0.0.0.0:8080
EXPOSE 8080
ENTRYPOINT ["chess-stats"]
