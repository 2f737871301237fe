version: "2"
run:
  timeout: 20m
  build-tags: [browser]
linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - gocognit
    - gocritic
    - intrange
    - modernize
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - wastedassign
  exclusions:
    presets: [std-error-handling]
  settings:
    gocognit:
      min-complexity: 30
    revive:
      rules:
        - name: exported
        - name: package-comments
        - name: error-return
        - name: error-naming
        - name: indent-error-flow
        - name: receiver-naming
        - name: superfluous-else
        - name: unused-parameter
        - name: var-naming
    # Imports run one way; docs/architecture.md has the picture.
    depguard:
      rules:
        engine:
          files: ["**/engine/**", "!$test", "!**/enginetest/**"]
          deny:
            - {pkg: gemfall/arcade, desc: the engine knows nothing of the arcade}
            - {pkg: gemfall/storage, desc: the engine knows nothing of the arcade}
            - {pkg: gemfall/keys, desc: the engine knows nothing of the arcade}
            - {pkg: os, desc: rules use no I/O}
            - {pkg: crypto/rand, desc: all luck comes from the seed}
        storage-and-keys:
          files: ["**/storage/**", "**/keys/**"]
          deny:
            - {pkg: gemfall/arcade, desc: nothing imports upward}
        term:
          files: ["**/internal/term/**"]
          deny:
            - {pkg: gemfall/arcade, desc: the terminal layer knows no game}
            - {pkg: gemfall/engine, desc: the terminal layer knows no game}
            - {pkg: gemfall/storage, desc: the terminal layer knows no game}
        room:
          files: ["**/internal/room/**", "!$test"]
          list-mode: strict
          allow: [$gostd, gemfall/engine$]
        hall:
          files: ["**/internal/hall/**", "!$test", "!**/halltest/**"]
          list-mode: lax
          allow: [gemfall/arcade/internal/room, gemfall/arcade/internal/limit, gemfall/arcade/internal/meter, gemfall/engine$]
          deny:
            - {pkg: gemfall/arcade, desc: the hall knows no front end}
            - {pkg: gemfall/engine/, desc: games are handed to the hall as cabinets}
        command-and-web:
          files: ["**/internal/command/**", "**/internal/web/**", "!$test"]
          list-mode: lax
          allow: [gemfall/arcade/internal/hall, gemfall/engine$]
          deny:
            - {pkg: gemfall, desc: front ends go through the hall}
        tui:
          files: ["**/internal/tui/**", "!$test"]
          deny:
            - {pkg: gemfall/storage, desc: screens go through the hall}
            - {pkg: gemfall/arcade/internal/sshd, desc: nothing imports upward}
            - {pkg: gemfall/arcade/internal/command, desc: front ends do not know each other}
            - {pkg: gemfall/arcade/internal/web, desc: front ends do not know each other}
        sshd:
          files: ["**/internal/sshd/**", "!$test"]
          deny:
            - {pkg: gemfall/storage, desc: connections go through the hall}
            - {pkg: gemfall/engine, desc: connections know no game}
        cmd:
          files: ["**/cmd/gemfall/**", "!$test"]
          list-mode: lax
          allow: [gemfall/arcade$, gemfall/engine$]
          deny:
            - {pkg: gemfall, desc: the program only calls arcade}
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
