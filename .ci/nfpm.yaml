name: gemfall
version: ${VERSION}
version_schema: none
arch: ${ARCH}
section: games
maintainer: The Gemfall project
description: A match-3 arcade served over SSH
recommends: [ca-certificates]
contents:
  - {src: "${BUILT}/gemfall", dst: /usr/bin/gemfall, expand: true}
  - {src: cmd/gemfall/gemfall.service, dst: /usr/lib/systemd/system/gemfall.service}
  - {src: cmd/gemfall/gemfall.env, dst: /etc/gemfall/gemfall.env, type: config|noreplace, file_info: {mode: 0600}}
  - {src: README.md, dst: /usr/share/doc/gemfall/README.md}
  - {src: CHANGELOG.md, dst: /usr/share/doc/gemfall/CHANGELOG.md}
  - {src: docs, dst: /usr/share/doc/gemfall/docs, type: tree}
