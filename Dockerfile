ARG BUILDER=golang:1.26
FROM ${BUILDER} AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION=dev
RUN CGO_ENABLED=0 go build -trimpath -ldflags="-s -w -X main.release=${VERSION}" -o /out/gemfall ./cmd/gemfall \
 && mkdir /out/data

FROM scratch
ARG VERSION=dev
LABEL org.opencontainers.image.title=Gemfall org.opencontainers.image.version=${VERSION}
# For a webhook over TLS. The pattern lets a builder go without them.
COPY --from=build /out/data /etc/ssl/certs/ca-certificates.cr[t] /etc/ssl/certs/
COPY --from=build /out/gemfall /gemfall
# A new volume takes its owner from this folder.
COPY --from=build --chown=65532:65532 /out/data /data
USER 65532:65532
ENV GEMFALL_LISTEN=:2222 GEMFALL_HTTP=:8080 GEMFALL_DATA=/data
VOLUME /data
EXPOSE 2222 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s CMD ["/gemfall", "health"]
ENTRYPOINT ["/gemfall"]
CMD ["serve"]
