//go:build unix

package main

import (
	"bufio"
	"bytes"
	"cmp"
	"crypto/ed25519"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
	"golang.org/x/crypto/ssh"
)

// TestMain puts the real program on the PATH, beside a small ssh so that the tests need Go alone.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"gemfall": main, "ssh": sshCommand})
}

// keyOf gives each name its own key, the same every time.
func keyOf(name string) ssh.Signer {
	seed := make([]byte, ed25519.SeedSize)
	copy(seed, name)
	signer, _ := ssh.NewSignerFromKey(ed25519.NewKeyFromSeed(seed))
	return signer
}

func dial(address, name string) (*ssh.Client, error) {
	auth := ssh.PublicKeys(keyOf(name))
	if name == "guest" {
		auth = ssh.KeyboardInteractive(func(string, string, []string, []bool) ([]string, error) { return nil, nil })
	}
	return ssh.Dial(
		"tcp",
		address,
		&ssh.ClientConfig{User: name, Auth: []ssh.AuthMethod{auth}, HostKeyCallback: ssh.InsecureIgnoreHostKey()},
	)
}

func remote(address, name, command string, in io.Reader, out, errOut io.Writer) error {
	client, err := dial(address, name)
	if err != nil {
		return err
	}
	defer client.Close()
	session, err := client.NewSession()
	if err != nil {
		return err
	}
	session.Stdin, session.Stdout, session.Stderr = in, out, errOut
	return session.Run(command)
}

// sshCommand is `ssh NAME COMMAND...`. It adds a failure's status to standard error, for scripts to check.
func sshCommand() {
	err := remote(os.Getenv("SSH"), os.Args[1], strings.Join(os.Args[2:], " "), os.Stdin, os.Stdout, os.Stderr)
	if exit, ok := errors.AsType[*ssh.ExitError](err); ok {
		fmt.Fprintln(os.Stderr, "status", exit.ExitStatus())
		os.Exit(exit.ExitStatus())
	} else if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(255)
	}
}

// process is a `gemfall serve` on loopback, with "admin" as its operator.
type process struct {
	*exec.Cmd
	SSH, HTTP string
	HostKey   string `json:"host_key"`
	logged    chan struct{}
}

func launch(folder string, environ []string, flags ...string) (*process, error) {
	admins := filepath.Join(folder, "admins")
	if err := os.WriteFile(admins, ssh.MarshalAuthorizedKey(keyOf("admin").PublicKey()), 0o600); err != nil {
		return nil, err
	}
	p := &process{logged: make(chan struct{})}
	p.Cmd = exec.Command(
		"gemfall",
		append(
			[]string{"serve", "--listen=127.0.0.1:0", "--http=127.0.0.1:0", "--log-format=json", "--admin-keys=admins"},
			flags...)...)
	p.Dir, p.Env = folder, environ
	log, _ := p.StderrPipe()
	if err := p.Start(); err != nil {
		return nil, err
	}
	lines := bufio.NewReader(log)
	var said []byte
	for p.SSH == "" {
		line, _ := lines.ReadBytes('\n')
		said = append(said, line...)
		if json.Unmarshal(line, p) != nil {
			break
		}
	}
	go func() {
		defer close(p.logged)
		_, _ = io.Copy(io.Discard, lines)
	}()
	if p.SSH == "" {
		return nil, errors.Join(fmt.Errorf("the server did not start: %s", said), p.stop(os.Kill))
	}
	return p, nil
}

func (p *process) stop(signal os.Signal) error {
	_ = p.Process.Signal(signal)
	<-p.logged
	return p.Wait()
}

func start(t *testing.T, folder string, flags ...string) *process {
	t.Helper()
	p, err := launch(folder, os.Environ(), flags...)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = p.stop(os.Kill) })
	return p
}

// ask runs a command that must succeed, and decodes its JSON if there is somewhere to put it.
func (p *process) ask(t *testing.T, name, command string, into any) {
	t.Helper()
	var out, errOut bytes.Buffer
	err := remote(p.SSH, name, command+" --json", nil, &out, &errOut)
	if err == nil && into != nil {
		err = json.Unmarshal(out.Bytes(), into)
	}
	if err != nil {
		t.Fatalf("%s: %v: %s", command, err, &errOut)
	}
}

func TestHangUpReloadsTheKeys(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	server := start(t, folder)
	must(t, os.WriteFile(filepath.Join(folder, "admins"), ssh.MarshalAuthorizedKey(keyOf("ada").PublicKey()), 0o600))
	must(t, server.Process.Signal(syscall.SIGHUP))
	for deadline := time.Now().Add(time.Minute); remote(server.SSH, "ada", "admin status", nil, nil, nil) != nil; {
		if time.Now().After(deadline) {
			t.Fatal("the new key never became an operator's")
		}
	}
	must(t, server.stop(syscall.SIGTERM))
}

// TestScripts adds three commands to testscript's: "serve FLAG..." starts a
// server, "sigterm" stops it and wants status 0, and "keep NAME PATTERN" puts
// the pattern's group in the last output into a variable.
func TestScripts(t *testing.T) {
	type servers struct{}
	testscript.Run(t, testscript.Params{
		Dir: "testdata/scripts",
		Setup: func(env *testscript.Env) error {
			env.Values[servers{}] = new(*process)
			source, err := filepath.Abs("../..")
			env.Setenv("SOURCE", source)
			return err
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"serve": func(ts *testscript.TestScript, _ bool, flags []string) {
				p, err := launch(
					ts.MkAbs("."),
					append(os.Environ(), "GEMFALL_NO_GUESTS="+cmp.Or(ts.Getenv("GEMFALL_NO_GUESTS"), "false")),
					flags...)
				ts.Check(err)
				*ts.Value(servers{}).(**process) = p
				ts.Defer(func() { _ = p.stop(os.Kill) })
				ts.Setenv("SSH", p.SSH)
				ts.Setenv("HTTP", p.HTTP)
			},
			"sigterm": func(ts *testscript.TestScript, _ bool, _ []string) {
				ts.Check((*ts.Value(servers{}).(**process)).stop(syscall.SIGTERM))
			},
			"keep": func(ts *testscript.TestScript, _ bool, args []string) {
				groups := regexp.MustCompile(args[1]).FindStringSubmatch(ts.ReadFile("stdout"))
				if groups == nil {
					ts.Fatalf("no %s in the output", args[1])
				}
				ts.Setenv(args[0], groups[1])
			},
		},
	})
}

func TestServerOutlivesTheReaderOfItsLog(t *testing.T) {
	t.Parallel()
	server := exec.Command(
		"gemfall",
		"serve",
		"--listen=127.0.0.1:0",
		"--http=",
		"--log-format=json",
		"--data",
		t.TempDir(),
	)
	log, _ := server.StderrPipe()
	must(t, server.Start())
	var listening process
	must(t, errors.Join(json.NewDecoder(log).Decode(&listening), log.Close()))
	err := remote(listening.SSH, "ada", "name ada", nil, nil, nil) // which is logged
	_ = server.Process.Signal(syscall.SIGTERM)
	must(t, errors.Join(err, server.Wait()))
}
