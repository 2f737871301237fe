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
    # Imports run one way; docs/maintainers/architecture.md has the picture.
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
        words:
          files: ["**/internal/words/**", "**/internal/usertext/**", "**/internal/limit/**", "**/internal/meter/**", "!$test"]
          list-mode: lax
          allow:
            - gemfall/arcade/internal/words
            - gemfall/arcade/internal/usertext
            - gemfall/arcade/internal/limit
            - gemfall/arcade/internal/meter
            - gemfall/engine/textfile
          deny:
            - {pkg: gemfall, desc: these know nothing of the arcade}
        contract:
          files: ["**/internal/cabinet/*.go", "!$test"]
          list-mode: lax
          allow:
            - gemfall/arcade/internal/words
            - gemfall/engine$
            - gemfall/storage
          deny:
            - {pkg: gemfall, desc: the contract knows no game and no screen}
        cabinets:
          files: ["**/internal/cabinet/*/*.go", "!$test"]
          list-mode: lax
          allow:
            - gemfall/arcade/internal/cabinet
            - gemfall/arcade/internal/words
            - gemfall/arcade/internal/usertext
            - gemfall/engine
          deny:
            - {pkg: gemfall, desc: a cabinet imports no service and no screen}
        runner:
          files: ["**/hall/runner/*.go", "!$test"]
          list-mode: lax
          allow:
            - gemfall/arcade/internal/words
            - gemfall/engine$
          deny:
            - {pkg: gemfall, desc: a running game knows only the engine}
        hall:
          files: ["**/internal/hall/**", "!**/halltest/*.go", "!$test"]
          list-mode: lax
          allow:
            - gemfall/arcade/internal/hall/
            - gemfall/arcade/internal/cabinet$
            - gemfall/arcade/internal/words
            - gemfall/arcade/internal/usertext
            - gemfall/arcade/internal/limit
            - gemfall/arcade/internal/meter
            - gemfall/engine$
            - gemfall/engine/textfile
            - gemfall/storage
            - gemfall/keys
          deny:
            - {pkg: gemfall, desc: the hall knows no front end and no game}
        term:
          files: ["**/internal/term/**", "!$test"]
          list-mode: lax
          allow:
            - gemfall/arcade/internal/term/vector
            - gemfall/arcade/internal/words
          deny:
            - {pkg: gemfall, desc: the terminal layer knows no game}
        tui:
          files: ["**/internal/tui/**", "!$test"]
          list-mode: lax
          allow:
            - gemfall/arcade/internal/tui
            - gemfall/arcade/internal/term
            - gemfall/arcade/internal/hall/notice
            - gemfall/arcade/internal/cabinet$
            - gemfall/arcade/internal/words
            - gemfall/engine
          deny:
            - {pkg: gemfall, desc: widgets know no page and no service}
        screens:
          files: ["**/internal/screen/**", "!**/screen/home/router.go", "!**/screentest/*.go", "!$test"]
          list-mode: lax
          allow:
            - gemfall/arcade/internal/screen
            - gemfall/arcade/internal/tui
            - gemfall/arcade/internal/term
            - gemfall/arcade/internal/hall/
            - gemfall/arcade/internal/cabinet
            - gemfall/arcade/internal/words
            - gemfall/arcade/internal/usertext
            - gemfall/arcade/internal/limit
            - gemfall/arcade/internal/meter
            - gemfall/engine
            - gemfall/keys
          deny:
            - {pkg: gemfall, desc: only the router holds a whole visit}
        doors:
          files: ["**/internal/door/**", "!$test"]
          list-mode: lax
          allow:
            - gemfall/arcade/internal/door
            - gemfall/arcade/internal/screen/home
            - gemfall/arcade/internal/tui$
            - gemfall/arcade/internal/term
            - gemfall/arcade/internal/hall
            - gemfall/arcade/internal/cabinet$
            - gemfall/arcade/internal/words
            - gemfall/arcade/internal/usertext
            - gemfall/arcade/internal/limit
            - gemfall/arcade/internal/meter
            - gemfall/engine$
            - gemfall/engine/textfile
            - gemfall/keys
          deny:
            - {pkg: gemfall, desc: a way in knows no game}
        cmd:
          files: ["**/cmd/gemfall/**", "!$test"]
          list-mode: lax
          allow: [gemfall/arcade$, gemfall/engine$]
          deny:
            - {pkg: gemfall, desc: the program only calls arcade}
formatters:
  enable: [gofmt, golines]
  settings:
    golines: {max-len: 120, tab-len: 4, reformat-tags: false, chain-split-dots: false}
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
