name: gemfall
version: ${VERSION}
version_schema: none
arch: ${ARCH}
section: net
priority: optional
maintainer: ${MAINTAINER}
description: |
  match-3 arcade served over SSH
  Players connect with ssh or a browser, and their key is their account.
  This package has the server and a systemd unit for it.
umask: 0o022
recommends: [ca-certificates]
contents:
  - {src: "${BUILT}/gemfall", dst: /usr/bin/gemfall, expand: true}
  - {src: cmd/gemfall/gemfall.service, dst: /usr/lib/systemd/system/gemfall.service}
  - {src: cmd/gemfall/gemfall.env, dst: /etc/gemfall/gemfall.env, type: config|noreplace, file_info: {mode: 0600}}
  - {src: README.md, dst: /usr/share/doc/gemfall/README.md}
  - {src: CHANGELOG.md, dst: /usr/share/doc/gemfall/CHANGELOG.md}
  - {src: docs, dst: /usr/share/doc/gemfall/docs, type: tree}
  - {src: README.zh.md, dst: /usr/share/doc/gemfall/README.zh.md}
  - {src: "${WORK}/changelog.gz", dst: /usr/share/doc/gemfall/changelog.gz, expand: true}
  - {src: "${WORK}/gemfall.1.gz", dst: /usr/share/man/man1/gemfall.1.gz, expand: true}
  - {src: .ci/deb/lintian-overrides, dst: /usr/share/lintian/overrides/gemfall}
  - {src: .ci/deb/sysusers.conf, dst: /usr/lib/sysusers.d/gemfall.conf}
scripts:
  postinstall: .ci/deb/postinst
  preremove: .ci/deb/prerm
  postremove: .ci/deb/postrm
