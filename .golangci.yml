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
          files: ["**/internal/term/**", "!$test"]
          deny:
            - {pkg: gemfall/arcade, desc: the terminal layer knows no game}
            - {pkg: gemfall/engine, desc: the terminal layer knows no game}
            - {pkg: gemfall/storage, desc: the terminal layer knows no game}
        runner:
          files: ["**/hall/runner/*.go", "!$test"]
          list-mode: lax
          allow: [gemfall/engine$]
          deny:
            - {pkg: gemfall, desc: a running game knows only the engine}
        services:
          files: ["**/hall/*/*.go", "!**/halltest/*.go", "!$test"]
          list-mode: lax
          allow: [gemfall/arcade/internal/cabinet$, gemfall/arcade/internal/hall/who, gemfall/arcade/internal/hall/notice, gemfall/arcade/internal/hall/result, gemfall/arcade/internal/limit, gemfall/arcade/internal/meter, gemfall/arcade/internal/usertext, gemfall/engine$, gemfall/storage, gemfall/keys, gemfall/arcade/internal/hall/runner]
          deny:
            - {pkg: gemfall, desc: services know neither each other nor a game}
        hall:
          files: ["**/internal/hall/*.go", "!$test"]
          list-mode: lax
          allow: [gemfall/arcade/internal/hall/, gemfall/arcade/internal/cabinet$, gemfall/arcade/internal/limit, gemfall/arcade/internal/meter, gemfall/arcade/internal/usertext, gemfall/engine$, gemfall/storage, gemfall/keys]
          deny:
            - {pkg: gemfall, desc: the hall knows no front end and no game}
        contract:
          files: ["**/internal/cabinet/*.go", "!$test"]
          list-mode: lax
          allow: [gemfall/engine$, gemfall/storage]
          deny:
            - {pkg: gemfall, desc: the contract knows no game and no screen}
        cabinets:
          files: ["**/internal/cabinet/*/*.go", "**/internal/cabinet/coach/*.go", "!$test"]
          list-mode: lax
          allow: [gemfall/arcade/internal/cabinet$, gemfall/arcade/internal/cabinet/coach, gemfall/engine]
          deny:
            - {pkg: gemfall, desc: the rules of a cabinet import no screen code}
        screens:
          files: ["**/internal/cabinet/*/screen/**", "**/tui/gems/*.go", "**/tui/review/*.go", "!$test"]
          list-mode: lax
          allow: [gemfall/arcade/internal/cabinet, gemfall/arcade/internal/cabinet/coach, gemfall/arcade/internal/term, gemfall/arcade/internal/tui$, gemfall/arcade/internal/tui/gems, gemfall/arcade/internal/screen/review, gemfall/engine]
          deny:
            - {pkg: gemfall, desc: the screens of a cabinet get a session and not the hall}
        tui:
          files: ["**/internal/tui/*.go", "!$test"]
          list-mode: lax
          allow: [gemfall/arcade/internal/cabinet$, gemfall/arcade/internal/hall/notice, gemfall/arcade/internal/term, gemfall/engine$]
          deny:
            - {pkg: gemfall, desc: the model knows no page and no game}
        pages:
          files: ["**/tui/page/**", "!$test"]
          list-mode: lax
          allow: [gemfall/arcade/internal/cabinet$, gemfall/arcade/internal/hall, gemfall/arcade/internal/term, gemfall/arcade/internal/tui$, gemfall/arcade/internal/tui/gems, gemfall/arcade/internal/screen/home/, gemfall/arcade/internal/usertext, gemfall/engine$]
          deny:
            - {pkg: gemfall, desc: pages go through the hall and know no game}
        command-and-web:
          files: ["**/internal/door/command/**", "**/internal/door/web/**", "!$test"]
          list-mode: lax
          allow: [gemfall/arcade/internal/cabinet$, gemfall/arcade/internal/hall, gemfall/arcade/internal/limit, gemfall/engine$]
          deny:
            - {pkg: gemfall, desc: front ends go through the hall}
        visit:
          files: ["**/internal/door/visit/**", "!$test"]
          list-mode: lax
          allow: [gemfall/arcade/internal/door/command, gemfall/arcade/internal/hall$, gemfall/arcade/internal/hall/who, gemfall/arcade/internal/limit, gemfall/arcade/internal/meter, gemfall/arcade/internal/term, gemfall/arcade/internal/tui$, gemfall/arcade/internal/screen/home]
          deny:
            - {pkg: gemfall, desc: a visit knows no way in and no game}
        ways-in:
          files: ["**/internal/door/sshd/**", "**/internal/door/browser/*.go", "!$test"]
          list-mode: lax
          allow: [gemfall/arcade/internal/hall$, gemfall/arcade/internal/hall/who, gemfall/arcade/internal/limit, gemfall/arcade/internal/meter, gemfall/arcade/internal/term, gemfall/arcade/internal/door/visit, gemfall/keys]
          deny:
            - {pkg: gemfall, desc: connections are handed on as visits}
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
